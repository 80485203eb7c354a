// Draws a timed round or an experiment. The board stays put; only what is on it and beside it changes.
/** @import { Scene as Drawn } from "../shared/scenes.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { Extras } from "./extras.js" */
/** @import { State } from "./state.js" */
import { createBoard } from "../shared/board.js";
import { createClock } from "../shared/clock.js";
import { fill, h, set, write } from "../shared/dom.js";
import { bringIntoView } from "../shared/in-view.js";
import { createSavingLine } from "../shared/saving.js";
import { createChangeCheck, createScenes } from "../shared/scenes.js";
import { countdownScene, delayScene, predictScene, recallScene, studyScene } from "./playing.js";
import { readyScene } from "./ready.js";
import { reviewScene } from "./review.js";
import "./round.css";

/**
 * @typedef {object} Stage What a scene draws on. Its screen's `signal` aborts when the scene ends.
 * @property {State} state
 * @property {Screen} screen
 * @property {Extras | null} extras Null on a page that only plays plain boards.
 * @property {(spaces: number) => import("../shared/board.js").Board} board Puts a face-down board on the table.
 * @property {(...parts: HTMLElement[]) => void} place Puts something else there.
 * @property {ReturnType<typeof createClock>} clock
 * @property {HTMLElement} panel Beside the table.
 * @property {HTMLElement} overlay On it.
 */
/** @typedef {(stage: Stage) => Drawn} Scene */

/** @type {Record<string, Scene>} */
const SCENES = {
  ready: readyScene,
  countdown: countdownScene,
  study: studyScene,
  delay: delayScene,
  predict: predictScene,
  recall: recallScene,
  review: reviewScene,
};

/**
 * @param {State} state @param {Screen} screen @param {Extras | null} extras
 * @param {Record<string, Scene>} [own] Scenes in place of the usual.
 */
export function drawRound(state, screen, extras, own = {}) {
  const scenes = { ...SCENES, ...extras?.scenes, ...own };
  extras?.keepUpToDate(state, screen.signal);
  const clock = createClock(screen.announce, screen.signal);
  const saving = createSavingLine(state.link);
  const unsaved = h("p", { class: "ml-muted" }, "You are playing for yourself. Nothing is saved.");
  const title = h("div", { class: "ml-title", dir: "auto" });
  const who = h("div", { class: "ml-muted" });
  const panel = h("div", { class: "ml-layout-panel ml-stack" });
  const overlay = h("div", { class: "ml-layout-overlay" });
  const surface = h("div", {});
  const head = h("div", { class: "ml-layout-head" }, h("div", {}, title, who), clock.element);
  const table = h("div", { class: "ml-layout-table" }, surface, overlay);
  const withdraw = extras?.withdrawButton(state.link, screen);
  const foot = h("div", { class: "ml-layout-foot" }, saving.element, unsaved, withdraw);
  const layout = h("div", { class: "ml-layout ml-round" }, head, table, panel, foot);
  fill(screen.body, layout);
  const show = createScenes(screen);
  const isNewPart = createChangeCheck();
  /** @type {ReturnType<typeof createBoard> | undefined} */
  let shownBoard;

  /** @param {...HTMLElement} parts */
  function place(...parts) {
    if (parts[0] !== surface.firstChild) fill(surface, ...parts);
  }
  /** @param {number} spaces */
  function board(spaces) {
    if (shownBoard?.cells.length !== spaces) shownBoard = createBoard("Board", spaces);
    shownBoard.draw(() => ({}));
    // Numbers would turn a path into a list of digits.
    set(shownBoard.element, { "data-unnumbered": state.link.view().trial?.show === "spaces" });
    place(shownBoard.element);
    return shownBoard;
  }

  state.watch(() => {
    if (state.isCarryingOn() && layout.dataset.scene) return;
    const view = state.link.view();
    const run = state.run();
    const phase = run?.handedIn() && run.step().phase === "study" ? "studied" : run?.step().phase;
    const between = view.consent ? "consent" : view.stage === "review" ? "review" : "ready";
    const name = view.withdrawn?.length ? "withdrawn" : (phase ?? between);
    const about = [view.ask.map((field) => field.name), view.progress, view.replay, view.reviews.map(({ id }) => id)];
    write(title, view.title);
    write(who, [view.learner, view.progress?.label].filter(Boolean).join(" · "));
    if (view.saving) saving.draw(view.saving, !run && (name === "review" || Boolean(view.progress?.done || view.next)));
    saving.element.hidden = !view.saving || name === "consent";
    unsaved.hidden = Boolean(view.saving) || name === "withdrawn";
    if (withdraw) withdraw.hidden = !view.mayWithdraw;
    set(screen.root, { "aria-label": screen.root.getAttribute("aria-label") ?? "Memory round" });
    const hadFocus = screen.root.matches(":focus-within");
    show([name, run?.trial.id ?? about], (sceneScreen) => {
      fill(overlay);
      // To the outside, a prediction is the last part of the delay.
      set(screen.root, { "data-phase": name === "predict" ? "delay" : name });
      set(layout, { "data-scene": name });
      return scenes[name]({ state, screen: sceneScreen, extras, board, place, clock, panel, overlay });
    });
    // Start may have been far from the board, and the clock runs whether or not the tiles are in sight.
    if (isNewPart([run?.trial.id, name === "study", name === "recall"]) && run && hadFocus) bringIntoView(head, table);
  }, screen.signal);
}
