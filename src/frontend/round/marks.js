// Each tile beside its answer: its verdict, and how it looks on the board where it lay.
/** @import { Board } from "../shared/board.js" */
/** @import { MarkedTile, Review } from "./messages.js" */
import { h } from "../shared/dom.js";
import { breadth, drawTile } from "../shared/tile.js";
import { say } from "../shared/words.js";

export const VERDICTS = {
  right: { sign: "✓", tally: "{count} right", sentence: "{name}. You answered “{answer}”: right." },
  misplaced: { sign: "⇄", tally: "{count} misplaced", sentence: "{name}. You answered “{answer}”: misplaced ({why})." },
  wrong: { sign: "✕", tally: "{count} wrong", sentence: "{name}. You answered “{answer}”: wrong ({why})." },
  blank: { sign: "–", tally: "{count} blank", sentence: "{name}. Left blank." },
};
const FORGIVEN = "{name}. You answered “{answer}”: right ({why}).";

/** @param {MarkedTile} tile @returns {keyof typeof VERDICTS} */
export function verdict({ outcome }) {
  if (outcome === "misplaced" || outcome === "blank") return outcome;
  return outcome === "intrusion" ? "wrong" : "right";
}

/** @param {MarkedTile} tile */
export function describe(tile) {
  const isForgiven = verdict(tile) === "right" && tile.outcome !== "exact";
  const sentence = isForgiven ? FORGIVEN : VERDICTS[verdict(tile)].sentence;
  return say(sentence, { name: tile.face.name, answer: tile.answer, why: tile.reason });
}

/** @param {Board} board @param {Review} review */
export function drawOnBoard(board, { tiles }) {
  board.draw((index) => {
    const tile = tiles[index];
    const style = `--letters: ${Math.max(breadth(tile.answer), tile.answer.length) + 2}`;
    const typed = h("span", { dir: "auto", translate: "no" }, tile.answer);
    const answer = tile.picked?.image ? h("span", { class: "ml-round-picked" }, drawTile(tile.picked)) : typed;
    const extra = h("div", { class: "ml-mark", style }, h("b", {}, VERDICTS[verdict(tile)].sign), answer);
    return { face: tile.face, extra, flip: true, state: verdict(tile), says: describe(tile) };
  });
}

/** @param {Review} review */
export function tally({ tiles }) {
  const rows = Object.entries(VERDICTS).map(([name, { sign, tally: words }]) => {
    const count = tiles.filter((tile) => verdict(tile) === name).length;
    const badge = h("b", { "aria-hidden": true }, sign);
    return count > 0 && h("li", { "data-state": name }, badge, " ", say(words, { count }));
  });
  return h("ul", { class: "ml-round-tally" }, ...rows);
}
