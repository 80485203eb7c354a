// A round's score beside the learner's earlier ones. A room never shows these, since a name is no proof of who typed it.
/** @import { Review } from "./messages.js" */
import { h } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @param {Review} review */
export function earlierScores({ earlier, roundsBefore, score, tiles }) {
  if (!earlier) return null;
  if (!earlier.length) return h("p", { class: "ml-muted" }, "This was your first round with this set and this task.");
  const bars = [...earlier, score].map((value) => h("span", { style: `--share: ${value / tiles.length}` }, `${value}`));
  const label = say("Earlier scores on this set: {earlier}. This round: {score}.", {
    earlier: earlier.join(", "),
    score,
  });
  const chart = h("div", { class: "ml-round-bars", role: "img", "aria-label": label }, ...bars);
  const some = say("Your last {count} scores on this set, and this one", { count: earlier.length });
  const heading = roundsBefore > earlier.length ? some : "Your earlier scores on this set, and this one";
  return h("div", {}, h("p", { class: "ml-muted" }, heading), chart);
}
