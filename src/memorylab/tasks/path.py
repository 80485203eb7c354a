"""Tap the spaces in the order in which they lit up. The page answers with each space's number."""

from collections.abc import Sequence

from memorylab.tasks.base import Deal, Marked, Response
from memorylab.tasks.serial import SerialRecall
from memorylab.tasks.settings import Settings


class PathRecall(SerialRecall):
    title = "path recall"
    shows = ("spaces",)
    modes = ("pick",)

    def instructions(self, settings: Settings) -> str:
        return "Choose the same spaces, in the same order."

    def mark(self, deal: Deal, answers: Sequence[Response]) -> Marked:
        names = {str(number): tile.name for number, tile in enumerate(deal.tileset.tiles, start=1)}
        return super().mark(deal, [answer._replace(text=names.get(answer.text, "")) for answer in answers])
