"""Read every file and table of a source into one pool, and then, if asked, what has been added to it since."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from memorylab.common.names import identity, learner_identity
from memorylab.common.notices import warn
from memorylab.common.progress import Progress
from memorylab.common.wording import some
from memorylab.log.corrections import KINDS, Ledger, is_correction
from memorylab.log.cursor import Cursor
from memorylab.log.files import Record
from memorylab.log.order import as_written
from memorylab.log.reading import has_only_grown, records_in
from memorylab.log.rounds import is_whole, latest_notes
from memorylab.log.sources import File, find_files, skipping
from memorylab.tables.batch import Batch, Gatherer, joined
from memorylab.tables.coded import Mask
from memorylab.tables.importing import read_frame, read_table
from memorylab.tables.namesakes import namesakes_in, namesakes_warning
from memorylab.tables.pooling import combined, pool


@dataclass(frozen=True)
class Gathered:
    batch: Batch
    ledger: Ledger


def gather(sources: list[object], *, day_first: bool | None = None, only: Iterable[str] | None = None) -> Gathered:
    """Return the rounds of every activity, pooled. With `only`, a log's other fields are passed over."""
    reader = RoundReader(sources, day_first=day_first, only=only)
    batch = reader.pooled()
    if doubt := reader.doubt():
        warn(doubt)
    return Gathered(batch, reader.ledger)


class RoundReader:
    """Holds every copy of every round of a source. `kinds` names the other kinds of record that it has met."""

    def __init__(self, sources: list[object], *, day_first: bool | None = None, only: Iterable[str] | None = None):
        frames = [source for source in sources if isinstance(source, pd.DataFrame)]
        files = find_files([one for one in sources if not isinstance(one, pd.DataFrame)], alone=len(sources) == 1)
        # A teacher's accepted answers are found by tile and answer.
        self._only = only and {*only, "tile", "answer"}
        self._cursors: dict[str, Cursor] = {}
        self._namesakes: dict[str, str] = {}
        self.kinds: set[str] = set()
        gatherer, remarks, tables = Gatherer(self._only), [], list[Batch]()
        with Progress("Reading results", sum(file.size for file in files)) as progress:
            for file in files:
                if file.form == "records":
                    remarks.append(self._read_log(file, gatherer, progress))
                else:
                    with skipping(file):
                        tables += read_table(file, progress, day_first)
            tables += [read_frame(frame, day_first) for frame in frames]
        in_order = as_written(remarks)
        self.ledger, self._notes = Ledger(in_order), latest_notes(in_order)
        logged, tables = gatherer.batch(), [table for table in tables if table.n_rounds]
        # A lone table keeps the order in which it was typed or exported.
        self._by_date = logged.n_rounds > 0 or len(tables) > 1
        self._logged_sets = set(logged.rounds["tileset"].values) if any(one.made_ids for one in tables) else None
        self._first, self._later = combined([logged, *tables], self.ledger), Gatherer().batch()

    def pooled(self, learners: Collection[str] | None = None) -> Batch:
        """Return each round once, corrected and numbered: everyone's, or those of learners with these identities."""
        parts = [self._first, self._later] if self._later.n_rounds else [self._first]
        if learners is not None:
            parts = [_rounds_of(learners, part).trimmed() for part in parts]
        batch = joined(parts)
        kept = {who: doubt for who, doubt in self._namesakes.items() if learners is not None and who not in learners}
        self._namesakes = kept | namesakes_in(batch, self.ledger.merged)
        return pool(batch, self.ledger, self._notes, by_date=self._by_date or len(parts) > 1)

    def doubt(self) -> str:
        """Return a warning if a name that was pooled may stand for two people."""
        return namesakes_warning(self._namesakes.values())

    def read_on(self, paths: Iterable[str]) -> set[str] | None:
        """Read the new lines of these changed files, and return the identities of the learners whom they concern.

        Return None if that is not enough and a new reader is needed: after a correction, or a file that was rewritten.
        """
        gatherer, remarks = Gatherer(self._only), list[Record]()
        with Progress("Reading results", 1) as progress:
            for path in paths:
                files = find_files([Path(path)], alone=False)
                if len(files) != 1 or not has_only_grown(files[0], self._cursors.get(path, Cursor())):
                    return None
                remarks += self._read_log(files[0], gatherer, progress)
        new = combined([gatherer.batch()], self.ledger)
        # A typed-up sheet's "Words" takes the log's spelling of that set.
        respelt = self._logged_sets is not None and not self._logged_sets.issuperset(new.rounds["tileset"].values)
        if respelt or any(map(is_correction, remarks)):
            return None
        self._notes |= latest_notes(remarks)
        if not new.n_rounds:
            return set()
        self._later = joined([self._later, new])
        return self._sharing_rounds_with(_identities(new))

    def _sharing_rounds_with(self, learners: set[str]) -> set[str]:
        """One round may have been handed in under two names, and must count once."""
        parts = self._first, self._later
        while True:
            ids = {one for part in parts for one in part.rounds["round_id"].take(_is_by(learners, part)).tolist()}
            names = (part.rounds["learner"].take(part.rounds["round_id"].isin(ids)).tolist() for part in parts)
            if (found := {identity(name) for some_names in names for name in set(some_names)}) <= learners:
                return learners
            learners = learners | found

    def _read_log(self, file: File, gatherer: Gatherer, progress: Progress) -> list[Record]:
        """Gather a file's unread rounds, and return its unread notes and corrections."""
        origin, remarks, broken = file.origin, [], []
        cursor = self._cursors.setdefault(file.label, Cursor()) if file.data is None else Cursor()
        for record in records_in(file, progress, cursor):
            if record["kind"] == "round":
                if is_whole(record):
                    gatherer.add(record, origin)
                else:
                    broken.append(f"{record.get('round_id')!s:.40}")
            elif record["kind"] == "note" or is_correction(record):
                remarks.append(record)
            elif record["kind"] in KINDS:
                warn(f"Skipped a correction ({record['kind']}) in {file.label}: a part is missing or unusable.")
            else:
                self.kinds.add(record["kind"])
        if broken:
            warn(f"Skipped round {some(broken, 3)} in {file.label}: parts are missing.")
        return remarks


def _identities(batch: Batch) -> set[str]:
    return set(map(identity, batch.rounds["learner"].tolist()))


def _is_by(learners: Collection[str], batch: Batch) -> Mask:
    return batch.rounds["learner"].where(lambda name: learner_identity(name) in learners)


def _rounds_of(learners: Collection[str], batch: Batch) -> Batch:
    return batch.keep(_is_by(learners, batch))
