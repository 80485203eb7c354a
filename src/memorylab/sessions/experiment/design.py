"""What an experiment asks of every learner. `designing.py` makes one from what a teacher writes."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from typing import Any

from memorylab.common.shapes import Json
from memorylab.sessions.experiment.schedule import ScheduledTrial
from memorylab.tasks.settings import Settings
from memorylab.tasks.task import Task
from memorylab.tiles import TileSet
from memorylab.tiles.saving import zipped
from memorylab.tiles.tileset import from_file

_LATER_KEYS = ("repeats", "grow_to", "retests", "schedule")


@dataclass(frozen=True)
class Condition:
    """A task that is played `repeats` times. With `grow_to`, its list then grows, until all tries at a length fail.

    A condition that `retests` others has no study phase: it tests the tiles that they showed. One with a `schedule`
    has a trial for each part of that, all on the same tiles, and only its last test counts.
    """

    name: str
    tileset: TileSet
    settings: Settings
    instructions: str = ""
    repeats: int = 1
    grow_to: int | None = None
    retests: tuple[str, ...] = ()
    second_list: TileSet | None = None
    schedule: tuple[ScheduledTrial, ...] = ()

    @cached_property
    def task(self) -> Task:
        return Task.of(self.tileset, self.settings, self.second_list)

    def at_length(self, length: int) -> Task:
        if length not in self._tasks:
            self._tasks[length] = Task.of(self.tileset, replace(self.settings, items=length), self.second_list)
        return self._tasks[length]

    @cached_property
    def _tasks(self) -> dict[int, Task]:
        return {self.task.size: self.task}

    @property
    def lengths(self) -> list[int]:
        """The number of tiles in each of its trials, if the learner never fails."""
        first = self.task.size
        return [length for length in range(first, (self.grow_to or first) + 1) for _ in range(self.repeats)]


@dataclass(frozen=True, kw_only=True)
class Design:
    """`questions` maps a column's name, without its `q_`, to what is asked. `ml.Experiment` describes the rest."""

    conditions: tuple[Condition, ...]
    practice: Condition | None
    predict: bool
    questions: Mapping[str, str]
    instructions: str
    order: str
    seed: int | None
    name: str = ""
    title: str = ""
    brisk: bool = False
    mixed: bool = False
    announce: bool = True
    assign: str = "within"
    consent: str = ""
    debrief: str = ""
    measure: str = "accuracy"

    @property
    def labels(self) -> dict[str, Json]:
        """What each round records of the design, for the analysis and the write-up. A default is not recorded."""
        briefing = ", ".join(name for name in ("consent", "debrief") if getattr(self, name))
        named = {"study_name": self.name, "briefing": briefing}
        return {**{key: text for key, text in named.items() if text}, **_changed(self, "assign", "measure")}

    @cached_property
    def key(self) -> str:
        """Two designs with one key can finish each other's runs. Mending an alias or a sentence keeps the key.

        Stored runs are found by it, so a later option counts only when it is not at its default.
        """
        parts = [one and _identifying(one) for one in (self.practice, *self.conditions)]
        later = _changed(self, "name", "brisk", "mixed", "assign")
        whole = [parts, self.predict, sorted(self.questions), self.order, self.seed, *([later] if later else [])]
        return sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:16]

    def condition(self, name: str | None) -> Condition:
        """Return the condition of this name, or with None the practice."""
        if name is None and self.practice:
            return self.practice
        return next(one for one in self.conditions if one.name == name)

    @property
    def is_scheduled(self) -> bool:
        return any(one.schedule for one in self.conditions)

    @cached_property
    def is_plain(self) -> bool:
        """Whether every trial is a board of single tiles and its place recall, in one sitting and with no consent."""
        return not self.consent and all(
            one.task.is_classic and not (one.tileset.has_cues or one.retests or one.schedule)
            for one in filter(None, (self.practice, *self.conditions))
        )

    def scheduled(self, trials: Sequence[str | None]) -> list[ScheduledTrial | None]:
        """Say which part of its condition's schedule each of these trials is, if it has one."""
        left = {one.name: iter(one.schedule) for one in self.conditions}
        return [None if name is None else next(left[name], None) for name in trials]

    def blocks(self, trials: list[str | None]) -> list[list[int]]:
        """Group trials, given by their conditions' names, into runs that need only one press of Start."""
        alike = len({(one.instructions, one.task.test) for one in self.conditions if not one.retests}) == 1
        parts = self.scheduled(trials)

        def block_of(place: int) -> object:
            condition = self.condition(trials[place])
            if trials[place] is None or not (self.brisk or condition.grow_to):
                return place
            if self.order == "shuffled" and not condition.retests:
                return () if alike else place
            part = parts[place]
            return condition.name, part and part.after

        return [list(places) for _, places in groupby(range(len(trials)), block_of)]

    @cached_property
    def rounds(self) -> int:
        """How many times a learner presses Start. Practice counts."""
        played = self.conditions[:1] if self.mixed or self.assign == "between" else self.conditions
        return bool(self.practice) + len(self.blocks([one.name for one in played for _ in one.schedule or one.lengths]))

    def to_json(self) -> dict[str, object]:
        """Return the design with its tile sets inside it, for another process."""
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        practice = _packed(self.practice) if self.practice else None
        return {**own, "conditions": [_packed(one) for one in self.conditions], "practice": practice}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Design":
        practice = data["practice"] and _unpacked(data["practice"])
        return cls(**{**data, "conditions": tuple(map(_unpacked, data["conditions"])), "practice": practice})


def _changed(part: Condition | Design, *names: str) -> dict[str, Json]:
    return {name: getattr(part, name) for name in names if getattr(part, name) != getattr(type(part), name)}


def _identifying(one: Condition) -> list[Json]:
    # One learner's extra time does not make it another experiment.
    settings = replace(one.settings, time_factor=1).to_json() | _changed(one, *_LATER_KEYS)
    if one.second_list is not None:
        settings["second_list"] = sorted(tile.name for tile in one.second_list)
    return [one.name, one.tileset.name, sorted(tile.name for tile in one.tileset), settings]


def _packed(one: Condition) -> dict[str, Json]:
    sets = {"tileset": one.tileset, "second_list": one.second_list}
    return {
        "name": one.name,
        "instructions": one.instructions,
        "settings": one.settings.to_json(),
        **_changed(one, *_LATER_KEYS),
        **{key: b64encode(zipped(tileset)).decode() for key, tileset in sets.items() if tileset is not None},
    }


def _unpacked(one: Mapping[str, Any]) -> Condition:
    sets = {key: from_file(b64decode(one[key]), "set.zip") for key in ("tileset", "second_list") if key in one}
    settings, retests = Settings().updated(one["settings"]), tuple(one.get("retests", ()))
    schedule = tuple(ScheduledTrial(*part) for part in one.get("schedule", ()))
    return Condition(**{**one, **sets, "settings": settings, "retests": retests, "schedule": schedule})
