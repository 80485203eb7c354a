// Written by write_types.py from Python's types. Do not edit.

export type ActivityView = GameOnShow | PollOnShow;

/** `content` is a hand-in, or a zip file of them, as base64. */
export type AddHandIn = {
  type: "hand-in";
  content: string;
};

/** `text` is a file that a phone saved because its answers could not reach a room. */
export type AddUnsent = {
  type: "unsent";
  text: string;
};

/** The answer is a `Register`. */
export type AskRegister = {
  type: "register";
};

/** The answer is a `SlowReply`. */
export type AskStatistics = {
  type: "statistics";
  ticket: string;
  intent: import("../statistics/messages.js").AskForTest | import("../statistics/messages.js").AskForDocument;
};

export type BeginActivity = {
  type: "begin";
  activity: GameRequest | PollRequest;
};

/** With two conditions, `paired` counts who did better in the first, the same in both, and better in the second. */
export type Charts = {
  study: import("../study/messages.js").StudyChart | null;
  conditions: ConditionChart[];
  paired: number[] | null;
  interrupted: number;
};

/** Part of a class list as base64, from this place in that text. A whole one may not fit in a message. */
export type ClassListPiece = {
  type: "piece";
  at: number;
  content: string;
};

export type CloseActivity = {
  type: "leave";
};

/** `spaces` has the share right in each position, and `columns` is None unless those are spaces of a board. */
export type ConditionChart = {
  condition: string;
  scale: Scale;
  spread: Spread | null;
  spaces: number[];
  columns: number | null;
  names: [number, string[]][];
};

/** `projector` is the link to the projector's page. `playing` counts rounds under way, even in extra time. `results` and `classList` change when those do, so that the page knows when to ask for its register again. */
export type Controls = {
  playing: number;
  results: string;
  classList: string;
  ownPace: boolean;
  nextRound: number;
  projector: string;
  warnings: string[];
};

/** Ask for the learner's rows as a CSV file. */
export type DownloadRows = {
  type: "rows";
};

/** With `anyway`, the room ends even if some results are not in the log. */
export type EndRoom = {
  type: "end";
  anyway?: boolean;
};

/** Set a learner's allowance. With none, the answer is the one that they have. */
export type ExtraTime = {
  type: "allow";
  seat: number;
  allowance?: import("../round/messages.js").TimeAllowance;
};

export type GameOnShow = {
  kind: "game";
  id: string;
  view: import("../game/messages.js").GameView;
};

/** A time is None when its box holds no number, and is then refused in words. */
export type GameRequest = {
  kind: "game";
  option: number;
  tileset: string;
  seats: number[];
  quick?: boolean;
  mode?: string;
  study?: number | null;
  delay?: number | null;
  recall?: number | null;
  countdown?: number | null;
};

/** `qr` has the QR code's rows, with a 1 for each dark square. */
export type Invitation = {
  address: string;
  link: string;
  code: string;
  qr: string[];
};

export type JoiningHelp = {
  warnings: string[];
  checks: string[];
  others: OtherAddress[];
};

/** `freed`: the teacher has let them rejoin on another device. `later`: their next round is in a later sitting. */
export type Learner = {
  seat: number;
  name: string;
  done: number;
  playing: boolean;
  here: boolean;
  freed: boolean;
  later: boolean;
};

export type LearnerIntent = ToStudy | ToActivity | DownloadRows;

/** Unless the study is `plain`, the page needs the round's extras. */
export type LearnerView = {
  me: Me;
  plain: boolean;
  pace: Pace;
  round: import("../round/messages.js").RoundView;
  standing: Standing[];
  together: GameOnShow | PollOnShow | null;
};

export type LetRejoin = {
  type: "free";
  seat: number;
};

/** `coded` says that the name is a seat code. `run` names this learner's run in the log. */
export type Me = {
  name: string;
  coded: boolean;
  run: string;
};

export type NotebookIntent = UseFile | StartTogether | SetPace | SetSwitch | ShowAddress | AddUnsent | EndRoom | CloseActivity | RenameLearner | RemoveLearner | LetRejoin | ExtraTime | BeginActivity | ToActivity | ToPractical | import("../shared/messages.js").SavingIntent | OpenRoom | AddHandIn;

export type NotebookView = OpenRoomView | ShutRoomView;

export type OpenRoom = {
  type: "open";
};

export type OpenRoomView = {
  room: RoomSummary;
  invitation: Invitation;
  learners: Learner[];
  charts: Charts | null;
  together: GameOnShow | PollOnShow | null;
  teacher: Controls;
  tilesets: string[];
  help: JoiningHelp;
  saving: import("../shared/messages.js").Saving;
  status: "open";
};

export type OtherAddress = {
  name: string;
  ip: string;
};

/** `held` says that the next round waits for the teacher, and `own` that learners start when they like. */
export type Pace = {
  held: boolean;
  own: boolean;
};

export type PollOnShow = {
  kind: "poll";
  id: string;
  view: import("../brain/messages.js").PollView;
};

export type PollRequest = {
  kind: "poll";
  positions: string;
};

export type PracticalIntent = AskRegister | ClassListPiece | UseClassList | AskStatistics;

export type ProjectorView = {
  room: RoomSummary;
  invitation: Invitation;
  learners: Learner[];
  charts: Charts | null;
  together: GameOnShow | PollOnShow | null;
};

export type RemoveLearner = {
  type: "remove";
  seat: number;
  leaveOut?: boolean;
};

export type RenameLearner = {
  type: "rename";
  seat: number;
  name: string;
};

/** `rounds` counts the practice, if there is one. */
export type RoomSummary = {
  id: string;
  title: string;
  group: string | null;
  rounds: number;
  practice: boolean;
  locked: boolean;
  revealed: boolean;
  named: boolean;
};

/** What a score is: the tiles right of `most`, or the longest list that was completely right, up to `most`. */
export type Scale = {
  measure: "tiles" | "span";
  most: number;
};

export type SetPace = {
  type: "pace";
  own: boolean;
};

export type SetSwitch = {
  type: "set";
  name: "locked" | "revealed" | "named";
  value: boolean;
};

export type ShowAddress = {
  type: "interface";
  ip: string;
};

export type ShutRoomView = {
  status: "closed" | "stopped" | "moved" | "ended";
  words: string;
};

/** Until it is `ready`, the page asks again with the same ticket. */
export type SlowReply = {
  ready: boolean;
  value: unknown;
};

/** `counts[n]` learners scored n. */
export type Spread = {
  learners: number;
  mean: number;
  counts: number[];
};

/** One learner's score in a condition, beside the class's. */
export type Standing = {
  condition: string;
  score: number;
  scale: Scale;
  spread: Spread | null;
};

/** The page names the round, so that two presses start only one. */
export type StartTogether = {
  type: "start";
  round: number;
};

export type TeacherIntent = UseFile | StartTogether | SetPace | SetSwitch | ShowAddress | AddUnsent | EndRoom | CloseActivity | RenameLearner | RemoveLearner | LetRejoin | ExtraTime | BeginActivity | ToActivity | ToPractical;

export type TeacherView = {
  room: RoomSummary;
  invitation: Invitation;
  learners: Learner[];
  charts: Charts | null;
  together: GameOnShow | PollOnShow | null;
  teacher: Controls;
  tilesets: string[];
  help: JoiningHelp;
  saving: import("../shared/messages.js").Saving;
};

export type ToActivity = {
  type: "together";
  intent: import("../game/messages.js").AskFaces | import("../game/messages.js").AskClock | import("../game/messages.js").TimeIsUp | import("../game/messages.js").StartRound | import("../game/messages.js").MoveOn | import("../game/messages.js").Overrule | import("../game/messages.js").SimpleMove | import("../game/messages.js").SealBid | import("../game/messages.js").NameTile | import("../game/messages.js").HandInSheet | import("../brain/messages.js").SendPrediction | import("../brain/messages.js").AdvancePoll | import("../brain/messages.js").ShowStep | import("../brain/messages.js").NextPosition;
};

export type ToPractical = {
  type: "practical";
  intent: AskRegister | ClassListPiece | UseClassList | AskStatistics;
};

export type ToStudy = {
  type: "round";
  intent: import("../round/messages.js").Refresh | import("../round/messages.js").GetCalendar | import("../round/messages.js").Choose | import("../round/messages.js").OnTrial | import("../round/messages.js").Finish | import("../round/messages.js").Note | import("../round/messages.js").Consent | import("../round/messages.js").Withdraw | import("../round/messages.js").Again | import("../shared/messages.js").SavingIntent;
};

/** The last line of the file that a phone saves when its answers cannot reach the room. */
export type UnsentFile = {
  unsent: 1;
  run: string;
  intents: import("../round/messages.js").Finish[];
};

/** Read the pieces as the file called `name`. The answer is a `SlowReply`. */
export type UseClassList = {
  type: "class-list";
  ticket: string;
  name: string;
};

/** Play the study in a file of the room's folder, or add the rounds in one to the log. */
export type UseFile = {
  type: "follow" | "collect";
  file: string;
};
