"""Free recall: name the tiles in any order."""

import re
from collections.abc import Iterator, Sequence

from memorylab.tasks.base import BLANK, Deal, Marked, Response, Row, Test
from memorylab.tasks.messages import Prompt
from memorylab.tasks.settings import Settings


class FreeRecall(Test):
    title = "free recall"
    uses = ("hints",)

    def instructions(self, settings: Settings) -> str:
        return "Type as many as you can, in any order. Press Enter after each."

    def prompts(self, deal: Deal) -> list[Prompt]:
        feature = deal.settings.hints
        hints = sorted({tile.features[feature] for tile in deal.tiles}) if feature else []
        return [{"face": {"name": hint, "text": hint}} for hint in hints]

    def mark(self, deal: Deal, answers: Sequence[Response]) -> Marked:
        rows = {tile.name: Row(tile, place, Response(), BLANK, None) for place, tile in enumerate(deal.tiles, start=1)}
        intrusions, named = [], set()
        for order, answer in enumerate(_one_by_one(deal, answers), start=1):
            name = _read_as(deal, answer.text)
            named.add(name)
            if name is None or name not in rows:
                intrusions.append(answer.text.strip())
            # A tile that is named again is no intrusion, and keeps its first answer.
            elif rows[name].order is None:
                rows[name] = rows[name]._replace(
                    answer=answer, mark=deal.mark(rows[name].tile, answer.text), order=order
                )
        lured = {"lure_recalled": any(lure.name in named for lure in deal.lures)} if deal.lures else {}
        return Marked(list(rows.values()), intrusions, lured)


def _read_as(deal: Deal, text: str) -> str | None:
    return deal.mark(deal.tiles[0], text).matched


def _one_by_one(deal: Deal, answers: Sequence[Response]) -> Iterator[Response]:
    """A learner may type several names before pressing Enter, with commas or only spaces between them."""
    for answer in answers:
        parts = [answer.text]
        if not answer.is_blank and _read_as(deal, answer.text) is None:
            words = answer.text.split()
            parts = re.split(r"[,;，、]", answer.text)
            if len(parts) == 1 and sum(_read_as(deal, word) is not None for word in words) > 1:
                parts = words
        yield from (answer._replace(text=part.strip() if len(parts) > 1 else part) for part in parts if part.strip())
