"""One learner's past rounds: what they have seen, and what they scored."""

from collections import Counter
from collections.abc import Iterable
from typing import cast

from memorylab.log.columns import FULL_BOARD
from memorylab.log.journal import Journal
from memorylab.log.records import AbandonedRecord, RoundRecord, StudiedRecord


class History:
    """`seen` counts how often each item was studied. `cut_short` has the items of the last round, if it was.

    `items` has those of each round that has ended, well or badly, by its id. `studies` has those with no test.
    """

    def __init__(self, left_out: Iterable[str] = ()) -> None:
        self.seen: Counter[str] = Counter()
        self.cut_short: set[str] = set()
        self.items: dict[str, tuple[str, ...]] = {}
        self.rounds: dict[str, RoundRecord] = {}
        self.studies: dict[str, StudiedRecord] = {}
        self._left_out = set(left_out)

    @classmethod
    def of(cls, learner: str, journal: Journal) -> "History":
        ledger = journal.ledger()
        history, records = (
            cls(ledger.left_out),
            journal.find(RoundRecord, StudiedRecord, AbandonedRecord, learner=learner),
        )
        finished = {record["round_id"] for record in records if record["kind"] != "abandoned"}
        for record in records:
            if record["kind"] == "round":
                history.add(cast(RoundRecord, ledger.with_marks(dict(record))))
            # One tab may abandon a round that another finishes.
            elif record["kind"] == "studied" or record["round_id"] not in finished:
                history.add(record)
        return history

    def add(self, record: RoundRecord | StudiedRecord | AbandonedRecord) -> None:
        if record["kind"] == "abandoned":
            items = self.cut_short = set(record["items"])
        elif record["kind"] == "studied":
            self.studies[record["round_id"]] = record
            items = set(record["items"])
            self.cut_short = items if record["interrupted"] else set()
        else:
            self.rounds[record["round_id"]] = record
            items = items_of(record)
            self.cut_short = items if record.get("interrupted") else set()
        self.items[record["round_id"]] = tuple(items)
        self.seen.update(items)

    def attempt(self, record: RoundRecord) -> int:
        """Number a round as the results table does, where one that is left out keeps its number."""
        return 1 + len(self._before(record))

    def earlier_scores(self, record: RoundRecord) -> list[int]:
        """Return the scores that can be compared with this round's, oldest first."""
        return [
            score_of(one)
            for one in self._before(record)
            if one["round_id"] not in self._left_out and len(one["tiles"]["correct"]) == len(record["tiles"]["correct"])
        ]

    def _before(self, record: RoundRecord) -> list[RoundRecord]:
        before = []
        for one in self.rounds.values():
            if one["round_id"] == record["round_id"]:
                break
            if one.get("activity", "round") in FULL_BOARD and _task_of(one) == _task_of(record):
                before.append(one)
        return before


def items_of(record: RoundRecord) -> set[str]:
    return {item for item in record["tiles"].get("item", ()) if isinstance(item, str)}


def score_of(record: RoundRecord) -> int:
    return sum(map(bool, record["tiles"]["correct"]))


def _task_of(record: RoundRecord) -> tuple[object, ...]:
    return record["tileset"], record.get("show"), record.get("test")
