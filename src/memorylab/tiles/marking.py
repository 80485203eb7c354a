"""Marking a typed answer.

An answer is first matched to the closest tile of the set, whichever tile was wanted. If two tiles are equally close,
it matches neither. So no answer is ever right for two tiles.
"""

from collections.abc import Collection, Sequence
from functools import cache

from memorylab.tiles.characters import tidy
from memorylab.tiles.contents import SpellingRule
from memorylab.tiles.limits import MAX_ANSWER
from memorylab.tiles.mark import Mark, Outcome
from memorylab.tiles.readings import AnswerReader, Forgiven
from memorylab.tiles.tile import Tile

_IGNORED = {
    Forgiven.FORMS: "character forms",
    Forgiven.CASE: "case",
    Forgiven.PUNCTUATION: "punctuation",
    Forgiven.SPACING: "spacing",
    Forgiven.ACCENTS: "accents",
    Forgiven.ARTICLE: "the article",
    Forgiven.WRITTEN_OUT: "a letter written as two",
}
_CARELESS = {
    Forgiven.ARTICLE: "the article differs",
    Forgiven.ACCENTS: "an accent differs",
    Forgiven.ARTICLE | Forgiven.ACCENTS: "the article and an accent differ",
}


class Marker:
    """Marks answers against the tiles of one set."""

    def __init__(self, tiles: Sequence[Tile], rule: SpellingRule) -> None:
        self._names = {tile.name for tile in tiles}
        self._reader = AnswerReader(tiles, words=rule != "exact")
        self._counts = Forgiven.ARTICLE | Forgiven.ACCENTS if rule == "careful" else Forgiven.NOTHING

    def mark(self, wanted: str, answer: str, *, strict: bool, board: Collection[str] | None) -> Mark:
        answer = answer if answer in self._names else tidy(answer)
        if not answer:
            return Mark(False, "blank", "no answer", None)
        if answer in self._names:
            readings = {answer: Forgiven.NOTHING}
        elif strict or len(answer) > MAX_ANSWER:
            readings = {}
        else:
            readings = self._reader.closest(answer, avoiding=self._counts)
        if not readings:
            reason = "not exactly a tile's name (strict marking)" if strict else "not a tile of this set"
            return Mark(False, "intrusion", reason, None)
        if len(readings) > 1:
            return Mark(False, "intrusion", "as close to one tile as to another", None)
        [(name, forgiven)] = readings.items()
        if forgiven and (fault := forgiven & self._counts):
            return Mark(False, "intrusion", _CARELESS[fault] if name == wanted else "not a tile of this set", None)
        if name == wanted:
            return Mark(True, *_explain(forgiven), name)
        if board is None or name in board:
            return Mark(False, "misplaced", "a tile from another space", name)
        return Mark(False, "intrusion", "a tile that was not on the board", name)


@cache
def _explain(forgiven: Forgiven) -> tuple[Outcome, str]:
    if Forgiven.SLIP in forgiven:
        return "typo", "one slip forgiven"
    another_name = forgiven & (Forgiven.ALIAS | Forgiven.PART)
    what = "another name for it" if another_name else "its name"
    if Forgiven.PLURAL in forgiven:
        what = f"the plural of {what}"
    ignored = ", ".join(words for flag, words in _IGNORED.items() if flag in forgiven)
    outcome: Outcome = "alias" if another_name or Forgiven.PLURAL in forgiven else "exact"
    return outcome, f"{what}, ignoring {ignored}" if ignored else what
