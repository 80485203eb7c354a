// Before Start: what will happen, and any questions.
/** @import { Field } from "./messages.js" */
import { progressBar } from "../experiment/progress.js";
import { button, field, fill, h, isEnter, set, textBox, write } from "../shared/dom.js";
import { onChange, refill } from "../shared/scenes.js";
import { say } from "../shared/words.js";
import { layBlank } from "./playing.js";

const ELSEWHERE =
  "You have an unfinished round, perhaps in another window. If you start here, that round will not count.";

/** @param {Field} asked @param {string} value */
function control({ options }, value) {
  if (!options) return textBox({ value, maxlength: 80 });
  const choices = options.map((option) =>
    h("option", { value: option.value, selected: option.value === value }, option.label),
  );
  return h("select", { class: "ml-input" }, ...choices);
}

/**
 * @param {import("./draw.js").Stage} stage
 * @param {{opening?: () => string, table?: HTMLElement}} [own] Words before the view's own, and what lies on the table.
 */
export function readyScene(stage, { opening = () => "", table } = {}) {
  const { state, clock, panel } = stage;
  const { ask, progress, replay } = state.link.view();
  const controls = ask.map((asked) => control(asked, state.answers()[asked.name]));
  const notice = h("p", { class: "ml-notice", role: "status" });
  const intro = h("p", { tabindex: -1 });
  const instructions = h("p", { class: "ml-round-instructions", dir: "auto" });
  const plan = h("ol", { class: "ml-round-steps" });
  const start = button("Start", begin, "primary");
  const skip = button("Go on without it", skipReplay, "quiet");
  const lay = onChange((/** @type {number} */ spaces) => (table ? stage.place(table) : layBlank(stage, spaces)));
  const nextSitting = stage.extras?.createNextSitting(state.link);
  let missing = "";

  function begin() {
    for (const [index, { name }] of ask.entries()) state.fillIn(name, controls[index].value);
    const empty = ask.findIndex(({ required }, index) => required && !controls[index].value.trim());
    missing = empty < 0 ? "" : say("Fill in “{label}” first.", { label: ask[empty].label });
    update();
    if (empty >= 0) controls[empty].focus();
    else state.requestStart();
  }
  function skipReplay() {
    const { trial } = state.link.view();
    if (trial) state.link.send({ type: "skip", id: trial.id });
  }
  for (const [index, box] of controls.entries()) {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (!isEnter(event) || box.tagName === "SELECT") return;
      event.preventDefault();
      (controls[index + 1] ?? start).focus();
    };
    const oninput = () => state.fillIn(ask[index].name, box.value);
    set(box, { onkeydown, oninput, "aria-required": ask[index].required });
  }

  function update() {
    const view = state.link.view();
    const { lines, spaces, seconds } = view.outline;
    write(notice, missing || (state.playingElsewhere() ? ELSEWHERE : view.notice));
    notice.hidden = !notice.textContent;
    write(intro, [opening(), ...view.intro].join(" ").trim() || "How many can you remember?");
    write(instructions, view.instructions ?? "");
    instructions.hidden = !view.instructions;
    refill(plan, lines, () =>
      lines.map(({ name, words }) => h("li", {}, h("span", {}, h("b", {}, `${name}. `), words))),
    );
    lay(spaces);
    plan.hidden = Boolean(view.closed);
    start.hidden = Boolean(view.closed) && !ask.length;
    write(start, view.closed ? "Continue" : "Start");
    nextSitting?.draw();
    if (seconds === null || view.closed) clock.hide();
    else clock.rest("Study", seconds);
    set(start, { "aria-disabled": !state.canStart() });
    skip.hidden = !replay || !view.trial;
  }

  const fields = ask.map(({ label }, index) => field(label, controls[index]));
  fill(panel, progressBar(progress), notice, intro, instructions, plan, ...fields, start, skip, nextSitting?.element);
  // Not Start itself: a learner still typing when the last round ended would press it by accident.
  return { focus: intro, update };
}
