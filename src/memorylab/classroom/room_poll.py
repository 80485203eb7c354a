"""A room's poll on what the Brain will do."""

from collections.abc import Callable

from memorylab.classroom.activities import ONLY_SHOWS, StoredPoll, for_this_activity
from memorylab.classroom.members import Member
from memorylab.classroom.messages import ActivityView
from memorylab.log.journal import Journal
from memorylab.sessions.brain.messages import PollIntent
from memorylab.sessions.brain.poll import BrainPoll
from memorylab.sessions.brain.records import PredictionRecord
from memorylab.sessions.game.messages import GameIntent


class RoomPoll:
    def __init__(
        self, stored: StoredPoll, journal: Journal, group: str | None, is_saved: Callable[[str], bool]
    ) -> None:
        def record(prediction: PredictionRecord) -> None:
            if is_saved(prediction["learner"]):
                journal.add(prediction)

        self._id = stored["id"]
        self._views: dict[str, ActivityView] = {}
        self._stored: StoredPoll | None = None
        if "poll" in stored:
            self._poll = BrainPoll.restore(stored["poll"], record=record)
        else:
            self._poll = BrainPoll(stored["positions"], group=group, record=record)

    def view(self, member: Member | None) -> ActivityView:
        # A view counts every answer, so a hall would take seconds if those who answered alike did not share one.
        alike = str(self.snapshot()["poll"]["answers"].get(member.name)) if member else "teacher"
        if alike not in self._views:
            view = self._poll.view(member.name if member else None)
            self._views[alike] = {"kind": "poll", "id": self._id, "view": view}
        return self._views[alike]

    def projector_view(self) -> ActivityView:
        return {"kind": "poll", "id": self._id, "view": self._poll.view(None, controls=False)}

    def handle(self, member: Member | None, intent: GameIntent | PollIntent) -> None:
        self._changing().handle(member.name if member else None, for_this_activity(intent, PollIntent))

    def handle_projector(self, intent: GameIntent | PollIntent) -> object:
        raise ValueError(ONLY_SHOWS)

    def snapshot(self) -> StoredPoll:
        self._stored = self._stored or {"kind": "poll", "id": self._id, "poll": self._poll.snapshot()}
        return self._stored

    def rename(self, member: Member, name: str) -> None:
        self._changing().rename(member.name, name)

    def remove(self, member: Member) -> None:
        self._changing().remove(member.name)

    def _changing(self) -> BrainPoll:
        self._views, self._stored = {}, None
        return self._poll
