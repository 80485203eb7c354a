"""Turn a sheet of text into rounds."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

import numpy as np

from memorylab.common.class_lists import LOST_LETTERS, has_lost_letters
from memorylab.common.names import identity, label_identity, stable_identity, visible
from memorylab.log.columns import KIND_OF, TASK_KIND_OF
from memorylab.tables.batch import ROUND_KEYS, Batch
from memorylab.tables.coded import Coded, Places
from memorylab.tables.importing import identifying
from memorylab.tables.importing.dates import date_keys, dates_of
from memorylab.tables.importing.layouts import tidied
from memorylab.tables.importing.marks import flag, is_no_value, marked
from memorylab.tables.importing.sheet import Sheet
from memorylab.tables.importing.task_words import with_tasks
from memorylab.tables.numbers import holds_ids, number, plain_number, thousands_remover, whole
from memorylab.tiles import BOARD_SIZE

_PARSERS: dict[str, Callable[[str], Any]] = {"whole": whole, "maybe-whole": whole, "number": number, "flag": flag}
_LABELS = ("tileset", "condition", "group")
_TILE_NAMES = ("tile", "item")
_KEYWORDS = ("activity", "outcome", "answer_mode", "filler", "input")
_ORDINAL = re.compile(r"(?:round|attempt|try|trial|space|r|#|no\.?)?\s*(\d+)(?:st|nd|rd|th|\.)?", re.IGNORECASE)
_SPREADSHEET_FLAGS = ("true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso")


def rounds_of(sheet: Sheet, origin: str, day_first: bool | None) -> Batch:
    sheet, marks = marked(tidied(sheet))
    learners = _commonest_spelling(sheet["learner"], identity)
    hint = "" if sheet.header_line else " pandas reads a name such as NA as missing: give memorylab the file itself."
    sheet.refuse(~learners.where(), f"the learner's name is empty.{hint}")
    sheet.refuse(~sheet.filled("tileset"), "the tileset is empty.")
    exported = identifying.has_own_ids(sheet, learners)
    identifying.remark_on_namesakes(sheet, learners, exported=exported)
    if not exported and (spoilt := learners.where(has_lost_letters)).any():
        sheet.remark(spoilt, f"{sheet.quote('learner', spoilt)} {LOST_LETTERS}")
    dates = dates_of(sheet, day_first)
    nothing = Coded.filled(None, len(sheet))
    columns = {
        **dict.fromkeys(KIND_OF, nothing),
        "utc_offset": dates.utc_offset,
        **_other_columns(sheet, exported),
        **marks,
        "learner": learners,
        "started_at": dates.started_at,
    }
    columns["activity"] = columns["activity"].map(lambda activity: activity or "round")
    _remark_on_stray_positions(sheet, columns["position"])
    if exported:
        owner = identifying.groups([columns["round_id"]])
        if (again := identifying.repeated_rows(owner, columns)).any():
            owner, columns = owner[~again], {name: column.take(~again) for name, column in columns.items()}
    else:
        labels = _labels(sheet, columns, date_keys(sheet))
        owner = identifying.paper_rounds(sheet, labels, columns)
        identifying.remark_on_split_rounds(sheet, learners, labels, columns["n_tiles"].where())
        total = sheet.total_in_ids
        hashed = columns | {"n_tiles": Coded.filled(total, len(sheet))} if total else columns
        columns["round_id"] = Coded(owner, identifying.paper_ids(owner, labels, hashed))
        columns = with_tasks(columns)
    columns["answer"] = _with_blanks(columns["answer"], columns["outcome"], owner)
    first = identifying.firsts(owner)
    rounds = {name: columns.pop(name).take(first) for name in ROUND_KEYS if name in KIND_OF}
    return Batch(rounds, columns, owner, Coded.filled(origin, len(first)), made_ids=not exported)


def _remark_on_stray_positions(sheet: Sheet, positions: Coded) -> None:
    """A list may be longer than a board, so a position past 16 is doubtful only if none comes just before it."""
    given = set(positions.compact().values)
    stray = positions.where(
        lambda place: place is not None and (place < 1 or (place > BOARD_SIZE and place - 1 not in given))
    )
    sheet.remark(
        stray, f"{sheet.quote('position', stray)} does not fit with the other positions. The mark still counts."
    )


def _labels(sheet: Sheet, columns: dict[str, Coded], dates: Coded) -> list[Coded]:
    """Return what the rows of one round share."""
    attempts = columns["attempt"]
    if not attempts.where(lambda attempt: attempt is not None).any():
        attempts = sheet["attempt"].map(stable_identity)
    if "attempt" in sheet:
        # Each tile's row may have its own time of day.
        dates = dates.map(lambda key: key.partition("T")[0])
    names = [sheet[name].map(lambda text: label_identity(text, stable_identity)) for name in (*_LABELS, "round_id")]
    return [sheet["learner"].map(stable_identity), *names, columns["activity"], attempts, dates]


def _other_columns(sheet: Sheet, exported: bool) -> dict[str, Coded]:
    """Parse every column but the names, marks and dates. Only an export's text keeps the spaces around it."""
    columns = {}
    for name, cells in sheet.without("learner", "started_at", "correct", "n_correct", "n_tiles").columns.items():
        kind = KIND_OF.get(name)
        if not exported or sheet.padded:
            cells = cells.map(str.strip)
        if name in _LABELS and not exported:
            columns[name] = _commonest_spelling(cells, label_identity).map(lambda text: text or None)
        elif name in _TILE_NAMES and not exported:
            # A Mac may save an accent as a character of its own, and the tile would then count apart from the log's.
            columns[name] = cells.map(lambda text: unicodedata.normalize("NFC", text) or None)
        elif name in _KEYWORDS:
            columns[name] = cells.map(lambda text: label_identity(text, stable_identity) or None)
        elif kind == "text" or (exported and "show" in sheet and TASK_KIND_OF.get(name) == "text"):
            columns[name] = cells.map(lambda text: text or None)
        elif holds_ids(name, cells.values):
            columns[name] = cells
        elif kind is not None:
            columns |= _parsed(sheet, name, _ordinal if name in ("attempt", "position") else _PARSERS[kind])
        elif name != "accuracy":
            columns[name] = _further(cells if exported else _as_meant(name, cells), sheet.decimal_comma)
    return columns


def _commonest_spelling(cells: Coded, same: Callable[[str], str]) -> Coded:
    chosen: dict[str, str] = {}
    for code in np.argsort(-np.bincount(cells.codes, minlength=len(cells.values)), kind="stable"):
        chosen.setdefault(same(cells.values[code]), visible(cells.values[code]))
    return cells.map(lambda cell: chosen[same(cell)])


def _parsed(sheet: Sheet, name: str, parse: Callable[[str], Any]) -> dict[str, Coded]:
    column, failed, cause = sheet.attempt(name, lambda cell: None if is_no_value(cell) else parse(cell))
    if failed.any() and not column.where(lambda value: value is not None).any():
        # The teacher means something else by this heading, such as an order of "AB".
        return {f"{name}_": sheet[name].map(str.strip)}
    sheet.refuse(failed, cause)
    return {name: column}


def _ordinal(cell: str) -> int:
    return whole(found[1] if (found := _ORDINAL.fullmatch(cell)) else cell)


def _as_meant(name: str, cells: Coded) -> Coded:
    """If a typed-up column holds numbers, drop their thousands marks. In a task's column, "n/a" is an empty cell."""
    given = cells.map(lambda cell: "" if name in TASK_KIND_OF and is_no_value(cell) else cell)
    given = given.map(thousands_remover(given.values))
    try:
        numbers = [plain_number(cell, decimal_comma=True) for cell in given.values if cell]
    except ValueError:
        return cells
    return given if numbers else cells


def _further(cells: Coded, decimal_comma: bool) -> Coded:
    """Read numbers and flags here, where the file's conventions are known."""
    given = [cell for cell in cells.values if cell]
    if given and all(cell.casefold() in _SPREADSHEET_FLAGS for cell in given):
        return cells.map(lambda cell: flag(cell) if cell else None)
    try:
        return cells.map(lambda cell: plain_number(cell, decimal_comma=decimal_comma) if cell else None)
    except ValueError:
        return cells


def _with_blanks(answers: Coded, outcomes: Coded, owner: Places) -> Coded:
    """An empty cell is a blank answer in a round whose answers were written down, and otherwise unknown."""
    given = answers.where()
    recorded = (np.bincount(owner, weights=given | outcomes.where(lambda outcome: outcome == "blank")) > 0)[owner]
    return answers.put(recorded & ~given, "")
