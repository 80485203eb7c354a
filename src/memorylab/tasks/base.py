"""What every way to show and every way to test is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple, Protocol, cast

from memorylab.tasks.messages import Prompt, Shown, TimedStep
from memorylab.tasks.settings import Settings
from memorylab.tiles import Tile, TileSet
from memorylab.tiles.mark import Mark

BLANK = Mark(False, "blank", "no answer", None)

Value = str | float | bool | None


@dataclass(frozen=True, kw_only=True)
class Deal:
    """The tiles of one round, in the order of their positions.

    `new` tiles and `lures` are never shown, and a test may offer them. `second` is a list studied after the first.
    `questions` names the study question of each tile that has one.
    """

    tileset: TileSet
    settings: Settings
    seed: int
    tiles: Sequence[Tile]
    new: Sequence[Tile] = ()
    lures: Sequence[Tile] = ()
    second: Sequence[Tile] = ()
    questions: Mapping[str, str] = field(default_factory=dict)

    def chance(self, purpose: str) -> Random:
        return Random(f"{purpose} {self.seed}")

    def mark(self, tile: Tile, answer: str) -> Mark:
        strict = self.settings.strict or self.settings.mode == "pick"
        return self.tileset.mark(tile.name, answer, strict=strict, board=self._names)

    @cached_property
    def _names(self) -> frozenset[str]:
        return frozenset(tile.name for tile in self.tiles)


class Response(NamedTuple):
    """`time` is in seconds. `rating` is the learner's confidence, if they were asked."""

    text: str = ""
    time: float | None = None
    rating: int | None = None

    @property
    def is_blank(self) -> bool:
        return not self.text.strip()


class Row(NamedTuple):
    """How one tile fared. A tile that was not studied has no `position`. `more` holds further columns."""

    tile: Tile
    position: int | None
    answer: Response
    mark: Mark
    order: int | None
    more: Mapping[str, Value] = {}


class Marked(NamedTuple):
    """`intrusions` are answers that belong to no row. `more` holds further columns for the whole round."""

    rows: Sequence[Row]
    intrusions: Sequence[str] | None = None
    more: Mapping[str, Value] = {}


class Show(Protocol):
    """A way to show tiles. `sizes` are the numbers of tiles that it can show, and `uses` the settings that it heeds."""

    sizes: range
    uses: tuple[str, ...]
    usual_test: str

    def shown(self, deal: Deal) -> list[Shown]:
        """Return what is on show, in order."""

    def steps(self, deal: Deal) -> list[TimedStep]:
        """Return the steps of the study phase."""

    def describe(self, settings: Settings) -> str:
        """Tell the learner, before Start, what they will see."""


class Test(Protocol):
    """A way to test tiles. Subclass it to get the defaults.

    `title` goes in a condition's default name. `shows` and `modes` are the ways to show and to answer that it suits.
    """

    title: str
    shows: tuple[str, ...] = ("board", "list")
    modes: tuple[str, ...] = ("type",)
    uses: tuple[str, ...] = ()
    needs_new_tiles: bool = False
    needs_cues: bool = False
    allows_repeats: bool = False

    def instructions(self, settings: Settings) -> str:
        """Tell the learner what to do, in whole sentences."""

    def prompts(self, deal: Deal) -> list[Prompt]:
        """Return what the page asks, and never the key."""

    def mark(self, deal: Deal, answers: Sequence[Response]) -> Marked:
        """Return a row for each tile, and any intrusions."""


def with_cue(tile: Tile) -> Shown:
    return cast(Shown, {**tile.face(), "cue": tile.cue.face()} if tile.cue else tile.face())


def one_each(answers: Sequence[Response], count: int) -> list[Response]:
    """Return an answer for each prompt. Those that the learner did not reach are blank."""
    if len(answers) > count:
        raise ValueError(f"The page sent {len(answers)} answers for {count} questions.")
    return [*answers, *[Response()] * (count - len(answers))]


def in_turn(answers: Sequence[Response]) -> list[int | None]:
    """Return 1 for the first answer that is not blank, 2 for the next, and so on."""
    return by_time([None if answer.is_blank else index for index, answer in enumerate(answers)])


def by_time(times: Sequence[float | None]) -> list[int | None]:
    """Return 1 for the answer begun first, 2 for the next, and so on."""
    timed = sorted((time, index) for index, time in enumerate(times) if time is not None)
    places = {index: place for place, (_, index) in enumerate(timed, start=1)}
    return list(map(places.get, range(len(times))))
