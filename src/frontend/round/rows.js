// Each tile beside its answer in rows, for a round that had no board.
/** @import { Face } from "../shared/tile.js" */
/** @import { MarkedTile, Review } from "./messages.js" */
import { h } from "../shared/dom.js";
import { drawTile } from "../shared/tile.js";
import { VERDICTS, verdict } from "./marks.js";

/** @param {Face} face */
function small(face) {
  const name = h("span", { dir: "auto", translate: "no" }, face.name);
  return face.image ? [h("span", { class: "ml-round-thumb" }, drawTile(face)), name] : [name];
}

/** @param {{text: string, differs: boolean}[]} parts */
const withDifferences = (parts) =>
  h("span", { dir: "auto" }, ...parts.map((p) => (p.differs ? h("mark", {}, p.text) : p.text)));

/** @param {MarkedTile} tile @param {number} index */
function row(tile, index) {
  const { cue, face, answer, old, reason, differences } = tile;
  const explains = verdict(tile) !== "blank" && (old !== null || tile.outcome !== "exact");
  const name = differences ? [withDifferences(differences.right)] : small(face);
  const given = differences ? withDifferences(differences.given) : answer;
  const sign = VERDICTS[verdict(tile)].sign;
  return h(
    "li",
    { "data-state": verdict(tile) },
    h("span", { class: "ml-muted" }, old === false ? "" : String(index + 1)),
    h("span", {}, ...(cue ? [...small(cue), "→"] : []), ...name, old === false && h("small", {}, "not shown")),
    h("span", { dir: "auto" }, given, explains && h("small", {}, reason)),
    h("b", { role: "img", "aria-label": verdict(tile) }, sign),
  );
}

/** @param {Review} review */
export function drawRows({ tiles }) {
  const heading = h(
    "li",
    { class: "ml-muted", "aria-hidden": true },
    ...["", "Tile", "You said"].map((t) => h("span", {}, t)),
  );
  const attributes = { class: "ml-round-rows ml-scrolls", tabindex: 0, "aria-label": "Each tile, and your answer" };
  return h("ul", attributes, heading, ...tiles.map(row));
}
