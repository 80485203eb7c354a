"""A game of 16 Memories that a room plays together."""

from memorylab.classroom.activities import ONLY_SHOWS, ActivitySnapshot, StoredGame, for_this_activity
from memorylab.classroom.members import Member
from memorylab.classroom.messages import ActivityView
from memorylab.log.journal import Journal
from memorylab.sessions.brain.messages import PollIntent
from memorylab.sessions.game.messages import GameIntent
from memorylab.sessions.game.options import GameOptions, seated
from memorylab.sessions.game.session import GameSession
from memorylab.tasks.settings import Settings
from memorylab.tiles import TileSet

# No learner's name is empty, so a game takes this for somebody who is only watching.
_ONLOOKER = ""


class RoomGame:
    def __init__(self, stored: StoredGame, journal: Journal, group: str | None, tileset: TileSet) -> None:
        self._stored, self._names = stored, dict(stored["players"])
        try:
            settings = Settings().updated(stored["settings"])
        except TypeError as fault:
            raise ValueError(str(fault)) from None
        options = GameOptions(
            option=stored["option"],
            seats=seated(list(self._names.values())),
            settings=settings,
            own_devices=True,
            quick=stored["quick"],
            group=group,
        )
        resumed = GameSession.resume(stored["id"], tileset, journal)
        self._game = resumed or GameSession(options, tileset, journal, game_id=stored["id"])
        # A correction made since the game began may have renamed its players.
        self._names = dict(zip(self._names, self._game.options.people, strict=True))

    def view(self, member: Member | None) -> ActivityView:
        return {"kind": "game", "id": self._game.id, "view": self._game.view(self._viewer(member))}

    def projector_view(self) -> ActivityView:
        return self.view(None)

    def handle(self, member: Member | None, intent: GameIntent | PollIntent) -> object:
        return self._game.handle(self._viewer(member), for_this_activity(intent, GameIntent))

    def handle_projector(self, intent: GameIntent | PollIntent) -> object:
        if intent["type"] in ("faces", "clock", "time"):
            return self._game.handle(_ONLOOKER, for_this_activity(intent, GameIntent))
        # The teacher's page moves the computer's players. The projector's runs the same code, so it asks too.
        if intent["type"] != "computer":
            raise ValueError(ONLY_SHOWS)
        return None

    def snapshot(self) -> ActivitySnapshot:
        return self._stored

    def rename(self, member: Member, name: str) -> None:
        if member.number in self._names:
            self._game.rename(self._names[member.number], name)
            self._names[member.number] = name
            self._stored = {**self._stored, "players": list(self._names.items())}

    def remove(self, member: Member) -> None:
        if member.number in self._names:
            self._game.remove(self._names[member.number])

    def _viewer(self, member: Member | None) -> str | None:
        return self._names.get(member.number, _ONLOOKER) if member else None
