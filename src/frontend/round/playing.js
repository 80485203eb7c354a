// The scenes between Start and Done. What is studied and how it is tested is left to the trial's task.
/** @import { Scene, Stage } from "./draw.js" */
/** @import { Run } from "./run.js" */
import { button, fill, h, set, write } from "../shared/dom.js";
import { rove } from "../shared/roving.js";
import { placeRecall } from "../tasks/place.js";
import { showBoard } from "../tasks/show-board.js";

/** @param {Stage} stage */
export const runOf = ({ state }) => /** @type {Run} */ (state.run());

/** Lay the table with nothing to see: a board or a card, face down. @param {Stage} stage @param {number} spaces */
export function layBlank({ board, place, extras }, spaces) {
  if (spaces) board(spaces);
  else if (extras) place(extras.faceDownCard());
}

/**
 * Run the clock, and tell the learner what to do.
 * @param {Stage} stage @param {string} label @param {string} words @param {(seconds: number) => void} [onTick]
 */
function open(stage, label, words, onTick) {
  const time = runOf(stage).phaseTime();
  const prompt = h("p", { tabindex: -1 }, words);
  fill(stage.panel, prompt);
  if (time) stage.clock.run(label, time.deadline, time.total, onTick);
  else stage.clock.hide();
  stage.screen.announce(`${label}. ${words}`);
  return prompt;
}

/** @type {Scene} */
export function countdownScene(stage) {
  const number = h("div", { class: "ml-countdown", "aria-hidden": true });
  layBlank(stage, runOf(stage).trial.spaces);
  fill(stage.overlay, number);
  return { focus: open(stage, "Get ready", "It is about to begin.", (left) => write(number, `${left || 1}`)) };
}

/** @type {Scene} */
export function studyScene(stage) {
  const run = runOf(stage);
  const show = stage.extras ? stage.extras.SHOWS[run.trial.show] : showBoard;
  const { focus, update, words = "" } = show({ ...stage, run });
  const prompt = open(stage, "Study", words);
  if (!run.phaseTime()) {
    const moveOn = () => run.step().seconds === null && run.next();
    stage.panel.append(button(run.trial.show === "board" ? "I’m ready" : "Next", moveOn, "primary"));
  }
  return { focus: focus ?? prompt, update };
}

/** @type {Scene} */
export function delayScene(stage) {
  const run = runOf(stage);
  const { sums, spaces } = run.trial;
  layBlank(stage, spaces);
  if (!sums.length) return { focus: open(stage, "Wait", "Keep them in mind.") };

  open(stage, "Sums", "Answer as many sums as you can. Recall comes next.");
  const current = () => sums[run.answers.sums.length % sums.length];
  const question = h("p", { class: "ml-round-sum", "aria-live": "polite" });
  const choices = current().choices.map((_, index) => button("", () => run.answerSum(current().choices[index])));
  rove(choices, () => choices.length);
  const keys = h("div", { "data-keypad": "" }, ...choices);
  fill(stage.overlay, h("div", { class: "ml-round-card", role: "group", "aria-label": "Sum" }, question, keys));
  function update() {
    write(question, `${current().question} = ?`);
    for (const [index, choice] of choices.entries()) write(choice, String(current().choices[index]));
  }
  return { focus: choices[0], update };
}

/** @type {Scene} */
export function predictScene(stage) {
  const run = runOf(stage);
  const { size, prompts, spaces } = run.trial;
  open(stage, "Predict", "Choose a number, or skip. Recall comes next.");
  const question = h("p", { class: "ml-title", tabindex: -1 }, "How many will you get?");
  const length = Math.max(size, prompts.length) + 1;
  const counts = Array.from({ length }, (_, count) => button(String(count), () => run.predict(count)));
  const choices = [...counts, button("Skip", () => run.predict(null), "quiet")];
  rove(choices, () => 6);
  const card = h("div", { class: "ml-round-card ml-round-guess" }, question, h("div", {}, ...choices));
  // More numbers than a board can hold need the table to themselves.
  if (spaces === 16 && size === 16) {
    layBlank(stage, spaces);
    fill(stage.overlay, card);
  } else stage.place(card);
  return { focus: question };
}

/** @type {Scene} */
export function recallScene(stage) {
  const { state, clock, panel } = stage;
  const run = runOf(stage);
  const test = stage.extras ? stage.extras.TESTS[run.trial.test] : placeRecall;
  const { focus, beside = [], words, endsItself } = test({ ...stage, run });
  const prompt = open(stage, "Recall", words ?? run.trial.instructions);
  const done = button("Done", run.done, endsItself ? "quiet" : "primary");
  fill(panel, ...beside, prompt, done);

  function update() {
    if (!run.handedIn()) return;
    clock.stop();
    const marking = state.link.lost()
      ? "They cannot be marked, because memorylab has stopped."
      : "They are waiting to be marked.";
    write(prompt, [run.timedOut() && "Time is up.", "Your answers are in.", marking].filter(Boolean).join(" "));
    set(done, { "aria-disabled": state.link.waiting() });
  }
  return { focus, update };
}
