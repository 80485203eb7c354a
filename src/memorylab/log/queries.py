"""Pick the records that a journal is asked for: once, or again and again."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

from memorylab.common.names import identity, learner_identity
from memorylab.log.corrections import KINDS, Ledger, key_of, names_in
from memorylab.log.files import Record
from memorylab.log.index import Bookmarks, Index, Wanted
from memorylab.log.order import as_written, revision_of


class Query(NamedTuple):
    """Asks for records of these kinds or any, about this learner or anyone, whose fields have the `same` values."""

    kinds: Collection[str]
    learner: str | None
    same: Mapping[str, object]


@dataclass(frozen=True)
class Holdings:
    """All that a journal has at one moment."""

    index: Index
    ledger: Ledger
    unwritten: list[Record]

    def select(self, query: Query, since: Bookmarks | None = None) -> list[Record]:
        (kinds, learner, same), ledger = query, self.ledger
        who = None if learner is None else identity(ledger.name(learner))
        names = None if who is None else frozenset(ledger.renamed if who in ledger.renamed else {who})
        written = self.index.read(Wanted(frozenset(kinds), names, _sign(same)), since or {})
        unwritten = [one for one in self.unwritten if (one["kind"] in kinds if kinds else one["kind"] not in KINDS)]
        current = ledger.current(record for record in as_written([*written, unwritten]) if matches(record, same))
        return current if who is None else _about(who, current)


class News(NamedTuple):
    """With `afresh`, these are all the records, and whatever was made of earlier news is out of date."""

    records: list[Record]
    afresh: bool


class Follower:
    """Starts afresh the first time, when the corrections change, and when a file is rewritten, cut or removed."""

    def __init__(self, query: Query, looking: Callable[[], AbstractContextManager[Holdings]]) -> None:
        self._query, self._looking = query, looking
        self._ledger: Ledger | None = None
        self._bookmarks: Bookmarks = {}
        self._given: set[tuple[str, str, int]] = set()

    def news(self) -> News:
        with self._looking() as holdings:
            ledger, bookmarks = holdings.ledger, holdings.index.bookmarks()
            afresh = ledger is not self._ledger or not self._bookmarks.keys() <= bookmarks.keys()
            if afresh:
                self._bookmarks, self._given = {}, set()
            found = holdings.select(self._query, self._bookmarks)
            self._ledger, self._bookmarks = ledger, bookmarks
            return News(list(self._not_yet_given(found)), afresh)

    def _not_yet_given(self, records: list[Record]) -> Iterable[Record]:
        """A record is met once while it waits to be written, and again on disk."""
        for record in records:
            if (key := (record["kind"], key_of(record), revision_of(record))) not in self._given:
                self._given.add(key)
                yield record


def _about(who: str, records: list[Record]) -> list[Record]:
    """Return the records that name this learner, and the notes on their rounds."""
    named = [who in map(learner_identity, names_in(record)) for record in records]
    rounds = {key_of(record) for record in compress(records, named) if record["kind"] == "round"}
    return [
        record
        for record, is_named in zip(records, named, strict=True)
        if is_named or (record["kind"] == "note" and str(record.get("round_id")) in rounds)
    ]


def matches(record: Record, same: Mapping[str, object]) -> bool:
    if "group" in same and identity(str(record.get("group") or "")) != identity(str(same["group"] or "")):
        return False
    return all(record.get(name) == value for name, value in same.items() if name != "group")


def _sign(same: Mapping[str, object]) -> bytes:
    """Return text that a matching line must hold, such as an id, so that other lines need not be parsed."""
    texts = (value for name, value in same.items() if name != "group" and isinstance(value, str))
    return max((text for text in texts if re.fullmatch(r"[\w-]+", text, re.ASCII)), key=len, default="").encode()
