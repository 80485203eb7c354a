"""The part of a round that a study's measures need, and the choice of the rounds that count."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast

from memorylab.log.columns import FULL_BOARD
from memorylab.log.records import RoundRecord

SIMULATED_INPUT = "simulated"
TILE_COLUMNS = ("correct", "position", "old", "lure", "outcome")


class ScoredTile(NamedTuple):
    """`old` is None outside recognition, and `position` is None for a probe that was never shown."""

    correct: bool
    position: int | None = None
    old: bool | None = None
    lure: bool = False
    answered: bool = True


# A class has tens of thousands of tiles, but few different ones.
_shared_tile = lru_cache(maxsize=4096, typed=True)(ScoredTile)


class MarkedRound(NamedTuple):
    learner: str
    condition: str
    tiles: Sequence[ScoredTile]
    run_id: str | None = None
    lure_recalled: bool | None = None
    simulated: bool = False


def marked_rounds(records: Iterable[RoundRecord], study_name: str | None) -> list[MarkedRound]:
    """Return the rounds of one study, from `round` records. Practice and interrupted rounds do not count."""
    return [
        _marked(record)
        for record in records
        if record.get("study_name") == study_name
        and record.get("activity", "round") in FULL_BOARD
        and record.get("interrupted") is not True
    ]


def marked_tile(correct: bool, position: int | None, old: bool | None, lure: bool | None, outcome: str) -> ScoredTile:
    """Make a tile from its values in `TILE_COLUMNS`."""
    return _shared_tile(bool(correct), position, None if old is None else bool(old), bool(lure), outcome != "blank")


def _marked(record: RoundRecord) -> MarkedRound:
    # The log's columns fix the type of each list's values.
    tiles = cast("dict[str, list[Any]]", record["tiles"])
    missing = [None] * len(tiles["correct"])
    return MarkedRound(
        learner=record["learner"],
        condition=record.get("condition") or record["tileset"],
        tiles=list(map(marked_tile, *(tiles.get(name, missing) for name in TILE_COLUMNS))),
        run_id=record.get("run_id"),
        lure_recalled=record.get("lure_recalled"),
        simulated=record.get("input") == SIMULATED_INPUT,
    )
