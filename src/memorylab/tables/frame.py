"""Give each column its type, and make the results table."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from memorylab.common.cells import spelt
from memorylab.common.notices import warn
from memorylab.common.wording import some
from memorylab.log.columns import COLUMNS, KIND_OF, SCORE_COLUMNS, TASK_COLUMNS, TASK_KIND_OF, Kind
from memorylab.log.records import RoundRecord
from memorylab.tables.batch import Batch, Gatherer
from memorylab.tables.coded import Coded, Places
from memorylab.tables.numbers import holds_ids, plain_number
from memorylab.tables.pooling import in_one_spelling, moments, numbered
from memorylab.tables.task_columns import task_column

# `str` in pandas 3 and `object` before it; both keep a missing value missing.
TEXT = pd.Series([""]).dtype
_DTYPES: dict[Kind, Any] = {"text": TEXT, "whole": "int64", "maybe-whole": "Int64", "number": "float64", "flag": bool}


def rounds_frame(rounds: Sequence[RoundRecord]) -> pd.DataFrame:
    """Return a row for each tile of these whole rounds, which come oldest first."""
    gatherer = Gatherer()
    for record in rounds:
        gatherer.add(dict(record))
    return frame_of(numbered(in_one_spelling(gatherer.batch()), np.arange(len(rounds))))


def frame_of(batch: Batch, only: Iterable[str] | None = None) -> pd.DataFrame:
    """Return the results table, or only these columns of it."""
    scores = "n_tiles" in batch.names and bool(batch.by_row("n_tiles").where().any())
    together = bool((batch.owner[1:] >= batch.owner[:-1]).all())
    sizes = np.bincount(batch.owner, minlength=batch.n_rounds) if together else None
    wanted = set(batch.names | KIND_OF.keys() if only is None else only)
    table = {}
    for name, kind, *_ in (*COLUMNS, *(SCORE_COLUMNS if scores else ())):
        if name in wanted:
            # Repeating each round's value is quicker than looking it up for each row.
            repeats = None if name in batch.rows else sizes
            read = batch.by_row if repeats is None else batch.by_round
            column = _condition(read) if name == "condition" else read(name)
            marks = name == "correct" and scores
            values = pd.Series(column.values, dtype="boolean") if marks else typed(column.values, kind, name)
            table[name] = _spread(values, column, repeats)
    for name, kind, *_ in TASK_COLUMNS:
        if name in wanted and (found := task_column(batch, name)) is not None:
            table[name] = _spread(typed(found.values, kind, name), found)
    further = {further_name(name): name for name in (wanted & batch.names) - KIND_OF.keys() - table.keys()}
    for shown in sorted(further):
        column = batch.by_row(further[shown]).map(lambda value: None if value == "" else value).compact()
        # A question that only a practice round or an erased learner answered leaves no empty column behind.
        kept_empty = further[shown] in batch.rows and (batch.made_ids or shown not in TASK_KIND_OF)
        if kept_empty or any(value is not None for value in column.values):
            values = typed(column.values, "text") if holds_ids(shown, column.values) else _guessed(column.values)
            table[shown] = _spread(values, column)
    return pd.DataFrame(table, copy=False)


def further_name(name: str) -> str:
    """Return a further column's name. One called `size` or `count` could not be reached as `table.size`."""
    return f"{name}_" if hasattr(pd.DataFrame, name) else name


def _spread(values: "pd.Series[Any]", column: Coded, repeats: Places | None = None) -> "pd.Series[Any]":
    spread = values.array.take(column.codes)
    return pd.Series(spread if repeats is None else spread.repeat(repeats), dtype=values.dtype, copy=False)


def _condition(read: Callable[[str], Coded]) -> Coded:
    given = read("condition")
    return given.replaced(~given.where(), read("tileset"))


def typed(values: list[Any], kind: Kind, name: str = "") -> "pd.Series[Any]":
    """Return values as a column of this kind. One that does not fit is left empty, with a warning."""
    if kind == "time":
        return moments(values)
    if kind == "flag":
        return pd.Series([value in (True,) for value in values], dtype=bool)
    if kind == "maybe-flag":
        return pd.Series(values, dtype="boolean")
    if kind == "text":
        # A blank answer is an answer, and no intrusions a finding. Elsewhere a file could not tell empty from none.
        blank = "" if name in ("answer", "intrusions") else None
        texts = [value if value is None or type(value) is str else spelt(value) for value in values]
        return pd.Series([blank if text == "" else text for text in texts], dtype=TEXT)
    try:
        return pd.Series(np.fromiter(values, float) if kind == "number" else values, dtype=_DTYPES[kind])
    except (TypeError, ValueError, OverflowError):
        fit = (int, float) if kind == "number" else (int,)
        sound = [value if type(value) in fit and abs(value) < 2**63 else None for value in values]
        odd = [f"{value!r:.40}" for value, kept in zip(values, sound, strict=True) if value is not kept]
        warn(f"The column {name} holds numbers, so these values were left out of it: {some(odd, 3)}.")
        return pd.Series(sound, dtype="float64" if kind == "number" else "Int64")


def _guessed(values: list[Any]) -> "pd.Series[Any]":
    """Return numbers if all the values are numbers, flags if all are flags, and otherwise text."""
    if {type(value) for value in values} - {type(None)} == {bool}:
        return pd.Series(values, dtype="boolean")
    texts = [spelt(value) for value in values]
    try:
        return pd.Series([plain_number(text) if text.strip() else None for text in texts], dtype="float64")
    except ValueError:
        return pd.Series([text or None for text in texts], dtype=TEXT)
