// Before anything is recorded. The two answers look alike, so that neither is the one expected.
import { button, fill, h } from "../shared/dom.js";

/** @type {import("../round/draw.js").Scene} */
export function consentScene({ state: { link }, place, clock, panel }) {
  const answer = (/** @type {boolean} */ agreed) => () => link.send({ type: "consent", agreed });
  const words = h("p", { class: "ml-round-consent", dir: "auto", tabindex: -1 }, link.view().consent);
  const buttons = [button("I agree", answer(true)), button("No, thank you", answer(false))];
  clock.hide();
  place(words);
  fill(
    panel,
    h("p", { class: "ml-muted" }, "If you say no, you can still play for yourself, and nothing is saved."),
    h("div", { class: "ml-task-choices" }, ...buttons),
  );
  return { focus: words };
}
