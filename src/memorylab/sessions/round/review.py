"""What a learner is shown of a finished round. It is made from the record alone, so it suits every test."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from memorylab.log.records import RoundRecord
from memorylab.sessions.round.history import score_of
from memorylab.sessions.round.messages import MarkedTile, Review
from memorylab.sessions.round.recording import INTRUSIONS_JOINED_BY
from memorylab.tiles import Face, Tile, TileSet
from memorylab.tiles.differences import differences

_EARLIER_SHOWN = 7


def review(record: RoundRecord, tileset: TileSet, *, title: str, earlier: Sequence[int] | None) -> Review:
    """Describe a round. It may have been played before the set was last edited."""
    tiles = _marked_tiles(record, tileset)
    predicted, intrusions = record.get("predicted"), record.get("intrusions")
    return {
        "id": record["round_id"],
        "title": title,
        "onBoard": record.get("show", "board") == "board" and record.get("test", "place") in ("place", "free"),
        "score": score_of(record),
        "named": _named(tiles, tileset),
        "predicted": predicted if isinstance(predicted, int) else None,
        "timedOut": bool(record.get("timed_out")),
        "interrupted": bool(record.get("interrupted")),
        "earlier": None if earlier is None else list(earlier[-_EARLIER_SHOWN:]),
        "roundsBefore": len(earlier or ()),
        "tiles": tiles,
        "intrusions": str(intrusions).split(INTRUSIONS_JOINED_BY) if intrusions else [],
    }


def _marked_tiles(record: RoundRecord, tileset: TileSet) -> list[MarkedTile]:
    def tile(name: str) -> Tile | str:
        return tileset[name] if name in tileset else name  # noqa: SIM401  (A set is not a dict.)

    columns, picks = record["tiles"], record.get("answer_mode") == "pick"
    texts = (map(str, columns[name]) for name in ("tile", "answer", "outcome", "reason"))
    olds = (old if isinstance(old, bool) else None for old in columns.get("old", repeat(None)))
    return [
        _marked(tile(name), answer, tile(answer) if picks and answer and old is None else None, outcome, reason, old)
        for name, answer, outcome, reason, old in zip(*texts, olds, strict=False)
    ]


# A room keeps every learner's review, and most of their tiles were answered in the same few ways.
@lru_cache(maxsize=2048)
def _marked(
    tile: Tile | str, answer: str, picked: Tile | str | None, outcome: str, reason: str, old: bool | None
) -> MarkedTile:
    """A tile that is no longer in the set is given by its name."""
    cue, letters = None, None
    if isinstance(tile, Tile) and tile.cue:
        cue = tile.cue.face()
        # A misplaced answer is another tile, so any letters that it shares are chance.
        if old is None and picked is None and outcome != "misplaced":
            letters = differences(tile, answer)
    return {
        "face": _face(tile),
        "cue": cue,
        "answer": answer,
        "picked": None if picked is None else _face(picked),
        "outcome": outcome,
        "reason": reason,
        "old": old,
        "differences": letters,
    }


def _face(tile: Tile | str) -> Face:
    return tile.face() if isinstance(tile, Tile) else {"name": tile, "text": tile}


def _named(tiles: Sequence[MarkedTile], tileset: TileSet) -> int:
    names: set[str | None] = set()
    for tile in tiles:
        name = tile["face"]["name"]
        if tile["outcome"] == "misplaced" and name in tileset:
            names.add(tileset.mark(name, tile["answer"]).matched)
        elif tile["outcome"] not in ("misplaced", "intrusion", "blank"):
            names.add(name)
    return len(names - {None})
