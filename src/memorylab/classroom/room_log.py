"""One room's part of the log: its records, and which member each belongs to."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from sys import intern
from typing import TypeVar, cast

from memorylab.common.names import identity
from memorylab.log.corrections import key_of, names_in
from memorylab.log.journal import Journal
from memorylab.log.records import AnyRecord, RoundRecord
from memorylab.log.rounds import corrected, is_whole

T = TypeVar("T")

# What a game writes of a player's results, and the field that holds each one's id.
_GAME_RESULTS = {"round": "round_id", "bid": "bid_id"}
# The tiles of a run's steps lie deepest. A damaged record may be nested past what Python can follow.
_DEEPEST_WORDS = 5


class RoomLog:
    """Every record is tagged with the room's id, by which a restarted server finds it again.

    Records wait for `commit`, so that a whole hall waits for the disk once. What is read here is as it stood
    at the last `catch_up`, with renames and erasures applied, whichever process made them.
    """

    def __init__(self, folder: str, room_id: str, refused: Iterable[AnyRecord]) -> None:
        """`refused` has the records that the log would not take from an earlier server of this room."""
        self.room_id = room_id
        self.journal = Journal(folder, hold=True).tagged(room=room_id)
        self.ledger = self.journal.ledger()
        # The list only grows. When corrections change what is in it, a new list takes its place.
        self.records: list[AnyRecord] = []
        self._follower = self.journal.follow(room=room_id)
        self._by_member: defaultdict[object, list[AnyRecord]] = defaultdict(list)
        self._member_of_run: dict[object, object] = {}
        self._carried_on: dict[str, int] = {}
        self.journal.add(*(record for record in refused if not self.ledger.is_erased(record)))
        self.commit()

    def commit(self) -> None:
        """Write what is waiting. What the log will not take is in `refused`, and `saving` says why."""
        written = self.journal.commit()
        self.saving = self.journal.saving()
        self.refused: list[AnyRecord] = [] if written else [*self.journal.unwritten]
        self.refused_by_member = Counter(record.get("member") for record in self.refused)

    def catch_up(self) -> None:
        """Take in what is new in the log."""
        news, afresh = self._follower.news()
        if afresh:
            self.ledger, self.records, self._by_member = self.journal.ledger(), [], defaultdict(list)
            for run_id, member in self._carried_on.items():
                self._take_in_earlier(run_id, member)
        self._member_of_run |= {one.get("run_id"): one.get("member") for one in news if one["kind"] == "run"}
        for record in _sharing_words(news):
            self.records.append(record)
            self._by_member[self._owner(record)].append(record)

    def carry_on(self, run_id: str, member: int) -> None:
        """Count as this member's the earlier sittings of a run that was begun elsewhere."""
        if run_id not in self._carried_on:
            self._take_in_earlier(run_id, member)
        self._carried_on[run_id] = self._member_of_run[run_id] = member

    def of(self, member: int) -> list[AnyRecord]:
        """Return the records of a member's studies. Those of games and polls name only the learner."""
        return self._by_member[member]

    def rounds(self, member: int | None = None) -> list[RoundRecord]:
        """Return the rounds that count, of one member's studies or of the whole room."""
        records = self.records if member is None else self.of(member)
        rounds = {one.get("round_id"): one for one in records if one["kind"] == "round"}
        return corrected(rounds.values(), records, self.ledger)

    def counts(self, record: AnyRecord) -> bool:
        return is_whole(record) and record["round_id"] not in self.ledger.left_out

    def has_results(self, name: str) -> bool:
        who = identity(self.ledger.name(name))
        return any(identity(one["learner"]) == who for one in self.rounds())

    def rename(self, old: str, new: str) -> None:
        """Move this room's records only: a Sam in another class keeps theirs."""
        self.catch_up()
        old = self.ledger.name(old)
        keys = {key_of(one) for one in self.records if identity(old) in map(identity, names_in(one))}
        if keys:
            self.journal.correct("rename", old=old, new=new, keys=sorted(keys))
            self.catch_up()

    def leave_out(self, member: int, name: str) -> None:
        """Leave out a member's rounds, and the rounds and bids that games in this room have under their name."""
        self.catch_up()
        who = identity(self.ledger.name(name))
        ids = [one["round_id"] for one in self.rounds(member)]
        for one in self.records:
            if one["kind"] in _GAME_RESULTS and "game_id" in one and who in map(identity, names_in(one)):
                ids.append(str(one.get(_GAME_RESULTS[one["kind"]])))
        for result_id in dict.fromkeys(ids):
            if result_id not in self.ledger.left_out:
                self.journal.correct("leave-out", round_id=result_id)
        self.catch_up()

    def _take_in_earlier(self, run_id: str, member: int) -> None:
        earlier = [one for one in self.journal.records(run_id=run_id) if one.get("room") != self.room_id]
        self.records += earlier
        self._by_member[member] += earlier

    def _owner(self, record: AnyRecord) -> object:
        # A round goes by its run, since one that was handed in by file may bear another room's member.
        if record["kind"] == "round":
            return self._member_of_run.get(str(record.get("run_id")))
        return record.get("member")


def _sharing_words(value: T, depth: int = _DEEPEST_WORDS) -> T:
    """Parsing gives each record its own copy of the same few words, which would be most of a room's memory."""
    shared: object = value
    if isinstance(value, dict):
        shared = dict(zip(map(intern, value), _sharing_words([*value.values()], depth), strict=True))
    elif isinstance(value, list) and depth:
        shared = [
            intern(one) if type(one) is str else _sharing_words(one, depth - 1) if type(one) in (dict, list) else one
            for one in value
        ]
    return cast(T, shared)
