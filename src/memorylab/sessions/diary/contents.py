"""What one diary holds: the tiles that await their test, those that are still new, and the marks so far."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from hashlib import sha256
from typing import cast

from memorylab.log.journal import Journal
from memorylab.log.records import AbandonedRecord, RoundRecord, moment_of
from memorylab.sessions.diary.days import Days
from memorylab.sessions.diary.records import DiaryEntryRecord, DiaryStudyRecord
from memorylab.study.forgetting import CurvePoint, own_curve
from memorylab.tasks.delays import MAX_DELAY
from memorylab.tasks.task import Task
from memorylab.tiles import Tile

ACTIVITY = "diary"
_NUMBER = int | float


@dataclass(frozen=True)
class PlannedTest:
    """The tiles of one sitting that were given to one delay."""

    study: DiaryStudyRecord
    delay: float
    due: datetime
    tiles: list[str]

    @property
    def round_id(self) -> str:
        """The same on every device, so that a test which was taken on two of them counts once."""
        return sha256("\n".join([self.study["run_id"], *sorted(self.tiles)]).encode()).hexdigest()[:32]


class DiaryContents:
    """A diary is one learner's, for one tile set and one kind of test. It is read afresh from the journal each time."""

    def __init__(self, journal: Journal, learner: str, task: Task) -> None:
        own, test = {"activity": ACTIVITY, "tileset": task.tileset.name}, task.settings.test
        self._task, self._ledger = task, journal.ledger()
        self.days = Days(journal.find(DiaryEntryRecord, learner=learner))
        studies = journal.find(DiaryStudyRecord, learner=learner, test=test, **own)
        self.studies = sorted(filter(_is_sound, studies), key=lambda study: study["entry"])
        rounds = journal.find(RoundRecord, learner=learner, **own)
        self.rounds = [one for one in rounds if one.get("test", "place") == test and "tile" in one["tiles"]]
        abandoned = journal.find(AbandonedRecord, learner=learner, tileset=task.tileset.name)
        self.glimpsed = Counter(item for record in abandoned for item in record["items"])
        self.times_studied = Counter(name for study in self.studies for name in study["tiles"])
        self._tested = {str(name) for one in self.rounds for name in one["tiles"]["tile"]}
        self.planned = sorted(self._planned(), key=lambda one: one.due)

    @cached_property
    def new_tiles(self) -> list[Tile]:
        """The tiles that this diary has neither shown nor asked about."""
        return [
            tile for tile in self._task.pool if tile.name not in self.times_studied and tile.name not in self._tested
        ]

    def curve(self) -> list[CurvePoint]:
        """Only a tile's first test counts, and only if its delay can be trusted."""
        counted: set[object] = set()
        tests = []
        for record in self.rounds:
            tiles, retention = self._ledger.with_marks(record)["tiles"], record.get("retention")
            marks = tiles["correct"]
            if not counted.isdisjoint(tiles["tile"]):
                marks = [mark for name, mark in zip(tiles["tile"], marks, strict=True) if name not in counted]
            counted.update(tiles["tile"])
            doubtful = record.get("interrupted") or record.get("clock_went_back")
            if isinstance(retention, _NUMBER) and not doubtful and record["round_id"] not in self._ledger.left_out:
                tests.append((retention, marks))
        return own_curve(tests)

    def _planned(self) -> Iterator[PlannedTest]:
        """A tile that was studied on two devices is tested once, counting from its later study."""
        settled = set(self._tested)
        for study in reversed(self.studies):
            shares: defaultdict[float, list[str]] = defaultdict(list)
            for name, delay in zip(study["tiles"], study["retests"], strict=True):
                if name not in settled and name in self._task.tileset:
                    shares[delay].append(name)
            settled.update(study["tiles"])
            for delay, names in shares.items():
                yield PlannedTest(
                    study, delay, cast(datetime, moment_of(study["at"])) + timedelta(seconds=delay), names
                )


def _is_sound(study: DiaryStudyRecord) -> bool:
    delays = study["retests"]
    return (
        len(delays) == len(study["tiles"])
        and all(0 <= one <= MAX_DELAY for one in delays)
        and bool(moment_of(study["at"]))
    )
