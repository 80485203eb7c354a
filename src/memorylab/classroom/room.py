"""A room: who may come in, and what each of them is doing. It knows nothing of sockets."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, partial
from statistics import median_high
from typing import cast

from memorylab.classroom.activities import Activity, ActivitySnapshot
from memorylab.classroom.addresses import Addresses
from memorylab.classroom.admission import Admission
from memorylab.classroom.folder import RoomFolder
from memorylab.classroom.learner_session import LearnerSession
from memorylab.classroom.members import Member, Members
from memorylab.classroom.messages import LearnerIntent
from memorylab.classroom.options import ServerOptions, StudySetup
from memorylab.classroom.returning import unfinished_run
from memorylab.classroom.room_log import RoomLog
from memorylab.classroom.scores import ClassScores
from memorylab.classroom.state import RoomState
from memorylab.common.names import identity
from memorylab.log.corrections import key_of
from memorylab.sessions.experiment.design import Design
from memorylab.sessions.experiment.planning import RunRecord
from memorylab.sessions.protocol import perform
from memorylab.tiles import BOARD_SIZE, TileSet, available
from memorylab.transport.service import TurnedAwayError

_shipped = cache(available)


class Room:
    """Carries on from whatever its folder and the log hold. Whoever changes `state` sets `changed`."""

    def __init__(self, folder: RoomFolder, options: ServerOptions, setup_file: str) -> None:
        self.folder, self.options = folder, options
        stored = folder.read("room")
        self.state = RoomState.from_json(stored) if stored else RoomState()
        self.members = Members(self.state.seats)
        self.admission = Admission(self.state.keys)
        self.addresses = Addresses(options, self.state)
        self.log = RoomLog(options.log, self.state.id, self.state.held)
        self.changed = True
        self.ended = False
        self.folder_error = ""
        self.activity: Activity | None = None
        self._sessions: dict[Member, LearnerSession] = {}
        self._design = cache(lambda file: Design.from_json(folder.get(file)["design"]))
        self._forget_the_erased()
        self.follow(setup_file)
        if self.state.together:
            # The study matters more than a game that can no longer be replayed.
            with suppress(ValueError):
                self.begin(self.state.together)

    def follow(self, setup_file: str) -> None:
        """Take up a study. The class stays in the room; whoever is in the middle of a round finishes it first."""
        state = self.state
        self.setup, self.design = cast(StudySetup, self.folder.get(setup_file)), self._design(setup_file)
        is_new = not state.plan or self._design(state.plan).key != self.design.key
        if is_new:
            state.released, state.revealed, state.named = 0, False, False
        if is_new or self.setup["pace"] != self.folder.get(state.plan)["pace"]:
            state.own_pace = self.setup["pace"] == "own"
        state.plan, self.changed = setup_file, True
        self.log.catch_up()
        for member in self.members:
            self._move_to_present_study(member)
        self.scores = ClassScores(self.log, self.design, self.setup.get("figures"))

    def admit(self, hello: Mapping[str, object], address: str) -> Member:
        """Return the member whose token a page shows, or let a learner with the code join or rejoin."""
        if member := self.members.with_token(hello.get("token")):
            return member
        if "code" not in hello:
            raise TurnedAwayError("unknown", "")
        self.admission.admit(hello["code"], address)
        member = self.members.rejoining(str(hello.get("name"))[:200], hello["token"]) or self._newcomer(hello)
        self.changed = True
        self._move_to_present_study(member)
        return member

    def handle(self, member: Member, intent: LearnerIntent) -> object:
        if intent["type"] == "together":
            return self.open_activity().handle(member, intent["intent"])
        if intent["type"] == "rows":
            return self.session_of(member).spreadsheet()
        unsaved = dict(member.unsaved)
        result = perform(self.session_of(member), intent["intent"])
        self.changed |= member.unsaved != unsaved
        if member.study != self.state.plan:
            self.log.catch_up()
            self._move_to_present_study(member)
        return result

    def session_of(self, member: Member) -> LearnerSession:
        if member not in self._sessions:
            design = self._design(member.study)
            sizes = partial(self._group_sizes, design)
            self._sessions[member] = LearnerSession(member, design, self.options.group, self.log, sizes)
        return self._sessions[member]

    def progress_on_show(self, member: Member) -> tuple[int, bool]:
        """Return the rounds done of the present study, and whether one is under way, as others may see them."""
        done, playing = self.session_of(member).progress_on_show()
        return done if member.study == self.state.plan else 0, playing

    def is_held(self, member: Member) -> bool:
        """Say whether a learner's next round must wait for the teacher."""
        session = self.session_of(member)
        if session.is_playing or session.is_finished or session.awaits_later_sitting:
            return False
        return self.activity is not None or not (self.state.own_pace or session.done < self.state.released)

    def rounds_done_by_all(self) -> int:
        return min((self.session_of(one).done for one in self.members if one.study == self.state.plan), default=0)

    def next_round(self) -> int:
        """Return the round that "start together" would start. It may be one past the last."""
        released, done = 0 if self.state.own_pace else self.state.released, self.rounds_done_by_all()
        if self.design.is_scheduled and not released:
            # At a later sitting, someone who missed the first must not hold the class at round 1.
            each = [self.session_of(one).done for one in self.members if one.study == self.state.plan]
            done = median_high(each or [0])
        return max(released, done) + 1

    def begin(self, snapshot: ActivitySnapshot) -> None:
        # Most rooms only run a study, so the games' code is loaded when it is first wanted.
        if snapshot["kind"] == "poll":
            from memorylab.classroom.room_poll import RoomPoll

            self.activity = RoomPoll(snapshot, self.log.journal, self.options.group, self._is_saved)
        else:
            from memorylab.classroom.room_game import RoomGame

            self.activity = RoomGame(snapshot, self.log.journal, self.options.group, self._tileset(snapshot["tileset"]))

    def open_activity(self) -> Activity:
        if self.activity is None:
            raise ValueError("That activity is over.")
        return self.activity

    def tilesets(self) -> list[str]:
        """Name the sets that a game can use: the study's, which may be the teacher's own, and those that ship."""
        own = (one.tileset for one in self.design.conditions)
        return list(dict.fromkeys([*(one.name for one in own if len(one) >= BOARD_SIZE), *_shipped()]))

    def rename(self, member: Member, name: str) -> None:
        name = self.members.unused_name(name, wanted_by=member)
        if name != member.name:
            if self.activity:
                self.activity.rename(member, name)
            self.log.rename(member.name, name)
            member.name = name
            self.session_of(member).rename(name)
            if self.design.is_scheduled and not self.session_of(member).is_playing:
                # Under the mended name, they may have a first sitting to carry on from.
                del self._sessions[member]

    def remove(self, member: Member, *, leave_out: bool) -> None:
        if self.activity:
            self.activity.remove(member)
        member.removed = True
        self._sessions.pop(member, None)
        if leave_out:
            self.log.leave_out(member.number, member.name)
        self.log.catch_up()
        member.holds_name = self.log.has_results(member.name)

    def refresh(self) -> None:
        """Bring the scores up to date with the log, which another process may have corrected."""
        self.log.catch_up()
        self._note_first_records()
        self._forget_the_erased()
        self.scores.refresh()

    def save(self) -> None:
        """Write the waiting records to the log, and the room's state to its folder if that has changed."""
        self.log.commit()
        if self.changed:
            self._note_first_records()
        kept = self.log.refused, self.activity.snapshot() if self.activity else None
        if (self.changed or kept != (self.state.held, self.state.together)) and not self.ended:
            self.state.held, self.state.together = kept
            try:
                self.folder.write("room", self.state.to_json())
            except OSError as error:
                self.changed, self.folder_error = True, (error.strerror or str(error)).lower()
            else:
                self.changed, self.folder_error = False, ""

    def _group_sizes(self, design: Design) -> Counter[str | None]:
        """Count each condition's learners. Whoever declined, withdrew, or was removed with no results is in none."""
        self.log.catch_up()
        sizes: Counter[str | None] = Counter()
        for member in self.members.all:
            own = self.log.of(member.number)
            plans = (one for one in own if one["kind"] == "run" and one.get("design") == design.key)
            runs = {one["run_id"]: cast(RunRecord, one) for one in plans}
            played = (one for one in own if one["kind"] == "round" and one.get("activity") != "practice")
            if not member.removed or any(one.get("run_id") in runs and self.log.counts(one) for one in played):
                sizes.update(run["steps"][-1]["condition"] for run in runs.values())
        return sizes

    def _tileset(self, name: str) -> TileSet:
        if name not in self.tilesets():
            raise ValueError(f"Choose one of these tile sets: {', '.join(self.tilesets())}.")
        own = (one.tileset for one in self.design.conditions if one.tileset.name == name)
        return next(own, None) or TileSet.load(name)

    def _is_saved(self, name: str) -> bool:
        """Say whether a poll may save this learner's answers: not if they have said no to the room's study."""
        return not any(self.design.key in one.unsaved and one.name == name for one in self.members.all)

    def _note_first_records(self) -> None:
        if newcomers := [member for member in self.members if not member.first_record]:
            self.log.catch_up()
            for member in newcomers:
                member.first_record = next(map(key_of, self.log.of(member.number)), "")
                self.changed |= bool(member.first_record)

    def _forget_the_erased(self) -> None:
        """An erased member would still be shown by name, and their next record would put the name back in the log."""
        for member in self.members.all:
            if member.first_record in self.log.ledger.erased:
                member.name, member.first_record = "", ""
                member.removed, member.holds_name = True, False
                self._sessions.pop(member, None)
                # A game or a poll holds names too, and a game's own record has gone with theirs.
                self.activity = self.state.together = None
                self.changed = True
                self.save()

    def _newcomer(self, hello: Mapping[str, object]) -> Member:
        if self.state.locked:
            raise TurnedAwayError("locked", "This room is locked. Ask your teacher to unlock it.")
        if not self.setup["seat_codes"]:
            return self.members.add(hello.get("name"), hello["token"], self.setup["roster"])
        code = str(hello.get("name") or "")[:200].strip()
        if code and self.design.is_scheduled and not identity(code).startswith(identity(self.state.prefix)):
            if not unfinished_run(self.log.journal, self.design, self.options.group, code):
                raise TurnedAwayError("name", "That seat code is not known. Check it. If you are new, leave it empty.")
            return self.members.add(code.upper(), hello["token"], ())
        if identity(code).startswith(identity(self.state.prefix)):
            raise TurnedAwayError("name", "That seat is not free. Ask your teacher to let you rejoin.")
        return self.members.add(f"{self.state.prefix}-{self.members.next_number():02}", hello["token"], ())

    def _move_to_present_study(self, member: Member) -> None:
        """A learner with a round under way stays where they are until it is over."""
        if member.study != self.state.plan and not (member.study and self.session_of(member).is_playing):
            member.study, self.changed = self.state.plan, True
            self._sessions.pop(member, None)
        self.session_of(member)
