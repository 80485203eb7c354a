// Leaving a study: the button with its question, and what is shown afterwards.
/** @import { RoundIntent, RoundView } from "../round/messages.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { Screen } from "../shared/screen.js" */
import { button, fill, h } from "../shared/dom.js";
import { askFirst } from "../shared/question.js";

const QUESTION = {
  question: "Withdraw from this study?",
  details: "Your results from this study will be erased, and cannot be brought back. You need not give a reason.",
  yes: "Yes, withdraw",
  no: "Stay in the study",
};

/** @param {Link<RoundView, RoundIntent>} link @param {Screen} screen */
export function withdrawButton(link, screen) {
  const ask = async () => (await askFirst(screen, QUESTION)) && link.send({ type: "withdraw" });
  return button("Withdraw from the study", ask, "quiet");
}

/** @type {import("../round/draw.js").Scene} */
export function withdrawnScene({ state: { link }, place, clock, panel }) {
  const { withdrawn = [], debrief, final } = link.view();
  const words = h("p", { class: "ml-round-consent", tabindex: -1 }, withdrawn.join(" "));
  clock.hide();
  place(words);
  fill(
    panel,
    debrief && h("p", { dir: "auto" }, debrief),
    !final && button("Start again", () => link.send({ type: "again" })),
  );
  return { focus: words };
}
