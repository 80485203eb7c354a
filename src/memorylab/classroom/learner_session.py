"""One learner's run through the room's study, and what their phone may know of it."""

from typing import cast

from memorylab.classroom.downloads import spreadsheet
from memorylab.classroom.members import Member
from memorylab.classroom.returning import run_played_here, unfinished_run
from memorylab.classroom.room_log import RoomLog
from memorylab.log.saving import Download, Saving, download_of
from memorylab.sessions.experiment.assigning import GroupSizes
from memorylab.sessions.experiment.design import Design
from memorylab.sessions.experiment.session import ExperimentSession
from memorylab.sessions.round.messages import RoundIntent, RoundView, TimeAllowance
from memorylab.tasks.settings import checked_time_factor

_WAIT = "Keep this page open. Your teacher starts the round."


class LearnerSession:
    """Rebuilt from the member's log records, so it survives a restart of the server."""

    intents = RoundIntent

    def __init__(
        self, member: Member, design: Design, group: str | None, log: RoomLog, group_sizes: GroupSizes
    ) -> None:
        self._member, self._log, self._design = member, log, design
        self.journal = log.journal.tagged(member=member.number)
        self.run_id = f"{log.room_id}-{member.number}-{design.key[:8]}"
        begun = run_played_here(log.journal, design, log.of(member.number))
        if begun := begun or unfinished_run(log.journal, design, group, member.name):
            self.run_id = begun
            log.carry_on(begun, member.number)
        self._experiment = ExperimentSession(
            design,
            member.name,
            journal=self.journal,
            group=group,
            seat=member.place,
            run_id=self.run_id,
            group_sizes=group_sizes,
        )
        self._experiment.allow(member.allowance)
        if design.key in member.unsaved:
            self._experiment.keep_out(is_over=member.unsaved[design.key] >= design.rounds)
        # Now, so that a round played while the server is down still has an id that it knows.
        self._experiment.open_run()
        self._view: RoundView | None = None

    @property
    def done(self) -> int:
        """A learner who saves nothing plays from the start after a restart, but the room's count does not go back."""
        return max(self._experiment.progress()[0], self._member.unsaved.get(self._design.key, 0))

    @property
    def is_finished(self) -> bool:
        return self._experiment.is_finished

    @property
    def is_playing(self) -> bool:
        return self._experiment.is_playing

    @property
    def is_plain(self) -> bool:
        """Someone who has left a study is still told so, even if it has since stopped asking for consent."""
        return self._design.is_plain and self._design.key not in self._member.unsaved

    def progress_on_show(self) -> tuple[int, bool]:
        """A name that was still playing after everyone else's time was up would show who has extra time."""
        if self._experiment.is_in_extra_time:
            return max(self._experiment.progress()[0] + 1, self.done), False
        return self.done, self.is_playing

    def allow(self, allowance: TimeAllowance) -> None:
        checked_time_factor(allowance.get("time_factor", 1))
        known = {name: value for name, value in allowance.items() if name in TimeAllowance.__annotations__}
        self._member.allowance, self._view = cast(TimeAllowance, known), None
        self._experiment.allow(self._member.allowance)

    @property
    def awaits_later_sitting(self) -> bool:
        return self._experiment.opens_at is not None

    def rename(self, name: str) -> None:
        self._experiment.learner, self._view = name, None

    def handle(self, intent: RoundIntent) -> object:
        self._view = None
        result = self._experiment.handle(intent)
        if intent["type"] == "withdraw":
            # Otherwise the room would take this for the teacher's erasing them, and turn them out.
            self._member.first_record = ""
        if not self._experiment.is_recording:
            self._member.unsaved[self._design.key] = self.done
        return result

    def results_file(self) -> Download:
        """Return only what this member played in this room, since a name is no proof of who typed it."""
        self._log.catch_up()
        return download_of(self._member.name, map(dict, self._log.rounds(self._member.number)))

    def spreadsheet(self) -> Download:
        self._log.catch_up()
        return spreadsheet(self._member.name, self._log.rounds(self._member.number))

    def view(self, *, held: bool = False) -> RoundView:
        """While the learner is `held`, their next round is withheld, and its id with it."""
        view = self._view = self._view or self._experiment.view()
        saving: Saving = {
            "folder": "your teacher’s log",
            "unwritten": self._log.refused_by_member[self._member.number],
            "error": self._log.saving["error"],
            "mayNotLast": False,
        }
        view = {**view, "saving": view["saving"] and saving}
        return {**view, "trial": None, "notice": _WAIT} if held else view
