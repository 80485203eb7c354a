"""What a room's pages are shown, and what each may ask for. In these, a `seat` is a member's number."""

from typing import Literal, NotRequired, TypedDict

from memorylab.log.saving import Saving
from memorylab.sessions.brain.messages import PollIntent, PollView
from memorylab.sessions.game.messages import GameIntent, GameView
from memorylab.sessions.messages import SavingIntent
from memorylab.sessions.round.messages import Finish, RoundIntent, RoundView, TimeAllowance
from memorylab.sessions.statistics.messages import StatisticsIntent
from memorylab.study.messages import StudyChart


class GameOnShow(TypedDict):
    kind: Literal["game"]
    id: str
    view: GameView


class PollOnShow(TypedDict):
    kind: Literal["poll"]
    id: str
    view: PollView


ActivityView = GameOnShow | PollOnShow


class ToActivity(TypedDict):
    type: Literal["together"]
    intent: GameIntent | PollIntent


class Scale(TypedDict):
    """What a score is: the tiles right of `most`, or the longest list that was completely right, up to `most`."""

    measure: Literal["tiles", "span"]
    most: int


class Spread(TypedDict):
    """`counts[n]` learners scored n."""

    learners: int
    mean: float
    counts: list[int]


class Standing(TypedDict):
    """One learner's score in a condition, beside the class's."""

    condition: str
    score: float
    scale: Scale
    spread: Spread | None


class Me(TypedDict):
    """`coded` says that the name is a seat code. `run` names this learner's run in the log."""

    name: str
    coded: bool
    run: str


class Pace(TypedDict):
    """`held` says that the next round waits for the teacher, and `own` that learners start when they like."""

    held: bool
    own: bool


class LearnerView(TypedDict):
    """Unless the study is `plain`, the page needs the round's extras."""

    me: Me
    plain: bool
    pace: Pace
    round: RoundView
    standing: list[Standing]
    together: ActivityView | None


class ToStudy(TypedDict):
    type: Literal["round"]
    intent: RoundIntent | SavingIntent


class DownloadRows(TypedDict):
    """Ask for the learner's rows as a CSV file."""

    type: Literal["rows"]


LearnerIntent = ToStudy | ToActivity | DownloadRows


class UnsentFile(TypedDict):
    """The last line of the file that a phone saves when its answers cannot reach the room."""

    unsent: Literal[1]
    run: str
    intents: list[Finish]


class RoomSummary(TypedDict):
    """`rounds` counts the practice, if there is one."""

    id: str
    title: str
    group: str | None
    rounds: int
    practice: bool
    locked: bool
    revealed: bool
    named: bool


class Invitation(TypedDict):
    """`qr` has the QR code's rows, with a 1 for each dark square."""

    address: str
    link: str
    code: str
    qr: list[str]


class Learner(TypedDict):
    """`freed`: the teacher has let them rejoin on another device. `later`: their next round is in a later sitting."""

    seat: int
    name: str
    done: int
    playing: bool
    here: bool
    freed: bool
    later: bool


class ConditionChart(TypedDict):
    """`spaces` has the share right in each position, and `columns` is None unless those are spaces of a board."""

    condition: str
    scale: Scale
    spread: Spread | None
    spaces: list[float]
    columns: int | None
    names: list[tuple[int, list[str]]]


class Charts(TypedDict):
    """With two conditions, `paired` counts who did better in the first, the same in both, and better in the second."""

    study: StudyChart | None
    conditions: list[ConditionChart]
    paired: list[int] | None
    interrupted: int


class ProjectorView(TypedDict):
    room: RoomSummary
    invitation: Invitation
    learners: list[Learner]
    charts: Charts | None
    together: ActivityView | None


class Controls(TypedDict):
    """`projector` is the link to the projector's page. `playing` counts rounds under way, even in extra time.

    `results` and `classList` change when those do, so that the page knows when to ask for its register again.
    """

    playing: int
    results: str
    classList: str
    ownPace: bool
    nextRound: int
    projector: str
    warnings: list[str]


class OtherAddress(TypedDict):
    name: str
    ip: str


class JoiningHelp(TypedDict):
    warnings: list[str]
    checks: list[str]
    others: list[OtherAddress]


class TeacherView(ProjectorView):
    teacher: Controls
    tilesets: list[str]
    help: JoiningHelp
    saving: Saving


class UseFile(TypedDict):
    """Play the study in a file of the room's folder, or add the rounds in one to the log."""

    type: Literal["follow", "collect"]
    file: str


class StartTogether(TypedDict):
    """The page names the round, so that two presses start only one."""

    type: Literal["start"]
    round: int


class SetPace(TypedDict):
    type: Literal["pace"]
    own: bool


class SetSwitch(TypedDict):
    type: Literal["set"]
    name: Literal["locked", "revealed", "named"]
    value: bool


class ShowAddress(TypedDict):
    type: Literal["interface"]
    ip: str


class RenameLearner(TypedDict):
    type: Literal["rename"]
    seat: int
    name: str


class RemoveLearner(TypedDict):
    type: Literal["remove"]
    seat: int
    leaveOut: NotRequired[bool]


class LetRejoin(TypedDict):
    type: Literal["free"]
    seat: int


class ExtraTime(TypedDict):
    """Set a learner's allowance. With none, the answer is the one that they have."""

    type: Literal["allow"]
    seat: int
    allowance: NotRequired[TimeAllowance]


class AskRegister(TypedDict):
    """The answer is a `Register`."""

    type: Literal["register"]


class ClassListPiece(TypedDict):
    """Part of a class list as base64, from this place in that text. A whole one may not fit in a message."""

    type: Literal["piece"]
    at: int
    content: str


class UseClassList(TypedDict):
    """Read the pieces as the file called `name`. The answer is a `SlowReply`."""

    type: Literal["class-list"]
    ticket: str
    name: str


class AskStatistics(TypedDict):
    """The answer is a `SlowReply`."""

    type: Literal["statistics"]
    ticket: str
    intent: StatisticsIntent


class SlowReply(TypedDict):
    """Until it is `ready`, the page asks again with the same ticket."""

    ready: bool
    value: object


PracticalIntent = AskRegister | ClassListPiece | UseClassList | AskStatistics


class ToPractical(TypedDict):
    type: Literal["practical"]
    intent: PracticalIntent


class GameRequest(TypedDict):
    """A time is None when its box holds no number, and is then refused in words."""

    kind: Literal["game"]
    option: int
    tileset: str
    seats: list[int]
    quick: NotRequired[bool]
    mode: NotRequired[str]
    study: NotRequired[float | None]
    delay: NotRequired[float | None]
    recall: NotRequired[float | None]
    countdown: NotRequired[float | None]


class PollRequest(TypedDict):
    kind: Literal["poll"]
    positions: str


class BeginActivity(TypedDict):
    type: Literal["begin"]
    activity: GameRequest | PollRequest


class AddUnsent(TypedDict):
    """`text` is a file that a phone saved because its answers could not reach a room."""

    type: Literal["unsent"]
    text: str


class EndRoom(TypedDict):
    """With `anyway`, the room ends even if some results are not in the log."""

    type: Literal["end"]
    anyway: NotRequired[bool]


class CloseActivity(TypedDict):
    type: Literal["leave"]


_StudyControl = UseFile | StartTogether | SetPace | SetSwitch | ShowAddress | AddUnsent | EndRoom | CloseActivity
_LearnerControl = RenameLearner | RemoveLearner | LetRejoin | ExtraTime
TeacherIntent = _StudyControl | _LearnerControl | BeginActivity | ToActivity | ToPractical


class OpenRoomView(TeacherView):
    status: Literal["open"]


class ShutRoomView(TypedDict):
    status: Literal["closed", "stopped", "moved", "ended"]
    words: str


class OpenRoom(TypedDict):
    type: Literal["open"]


class AddHandIn(TypedDict):
    """`content` is a hand-in, or a zip file of them, as base64."""

    type: Literal["hand-in"]
    content: str


NotebookView = OpenRoomView | ShutRoomView
NotebookIntent = TeacherIntent | SavingIntent | OpenRoom | AddHandIn
