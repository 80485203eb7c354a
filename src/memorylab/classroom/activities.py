"""What the whole room plays at once: a game of 16 Memories, or a poll on what the Brain will do."""

from typing import Any, Literal, NotRequired, Protocol, TypedDict
from uuid import uuid4

from memorylab.classroom.members import Member, Members
from memorylab.classroom.messages import ActivityView, GameRequest, PollRequest
from memorylab.common.shapes import fits
from memorylab.sessions.brain.messages import PollIntent
from memorylab.sessions.brain.records import PollSnapshot
from memorylab.sessions.game.messages import GameIntent
from memorylab.sixteen.state import MOST_ON_OWN_DEVICES

ONLY_SHOWS = "The projector’s page only shows the room. Use the teacher’s controls."
_SETTINGS = ("study", "delay", "recall", "countdown", "mode")


class StoredGame(TypedDict):
    """How a game was set up. Its moves are in the log. `players` has each one's member number and name."""

    kind: Literal["game"]
    id: str
    option: int
    tileset: str
    players: list[tuple[int, str]]
    quick: bool
    settings: dict[str, object]


class StoredPoll(TypedDict):
    """A poll has `positions` until it has begun, and `poll` from then on."""

    kind: Literal["poll"]
    id: str
    positions: NotRequired[list[str] | None]
    poll: NotRequired[PollSnapshot]


ActivitySnapshot = StoredGame | StoredPoll


class Activity(Protocol):
    """A member of None is the teacher."""

    def view(self, member: Member | None) -> ActivityView: ...

    def projector_view(self) -> ActivityView: ...

    def handle(self, member: Member | None, intent: GameIntent | PollIntent) -> object: ...

    def handle_projector(self, intent: GameIntent | PollIntent) -> object:
        """Answer the projector's page, which may ask but not act."""

    def snapshot(self) -> ActivitySnapshot:
        """Return what `Room.begin` needs to carry on."""

    def rename(self, member: Member, name: str) -> None: ...

    def remove(self, member: Member) -> None: ...


def first_snapshot(asked: GameRequest | PollRequest, members: Members) -> ActivitySnapshot:
    if asked["kind"] == "poll":
        positions = [line.strip() for line in asked["positions"].splitlines() if line.strip()]
        return {"kind": "poll", "id": uuid4().hex[:16], "positions": positions or None}
    if len(asked["seats"]) > MOST_ON_OWN_DEVICES:
        raise ValueError(f"A game has at most {MOST_ON_OWN_DEVICES} players. The others can watch.")
    return {
        "kind": "game",
        "id": uuid4().hex[:16],
        "option": asked["option"],
        "tileset": asked["tileset"],
        "players": [(member.number, member.name) for member in map(members.numbered, asked["seats"])],
        "quick": asked.get("quick", False),
        "settings": {"delay": 60, "mode": "pick", **{name: one for name, one in asked.items() if name in _SETTINGS}},
    }


def for_this_activity(intent: GameIntent | PollIntent, shape: object) -> Any:
    """A phone that was offline may send a move for the game after the teacher has begun a poll."""
    if not fits(intent, shape):
        raise ValueError("That activity is over.")
    return intent
