// A trial with no test is over. Its tiles go at once, however long Python takes to answer.
import { layBlank, runOf } from "../round/playing.js";
import { button, fill, h, set } from "../shared/dom.js";

/** @type {import("../round/draw.js").Scene} */
export function studiedScene(stage) {
  const run = runOf(stage);
  const words = h("p", { tabindex: -1 }, "That was all of them. They are waiting to be saved.");
  const again = button("Try again", run.done);
  layBlank(stage, run.trial.spaces);
  stage.clock.hide();
  fill(stage.panel, words, again);
  return { focus: words, update: () => set(again, { hidden: stage.state.link.waiting() }) };
}
