// One large tile by itself: an item of a list, a cue or a probe.
/** @import { Face } from "../shared/tile.js" */
import { fill, h, set } from "../shared/dom.js";
import { commonBreadth, drawTile } from "../shared/tile.js";

/** @param {(Face | undefined)[]} faces All that may come to lie here, so that all are set in one size of type. */
export function createCard(faces = []) {
  const element = h("div", { class: "ml-task-card", tabindex: -1 });
  const common = Math.max(3, commonBreadth(faces));
  /** @param {Face} face @param {boolean} isItem */
  const drawn = (face, isItem) =>
    set(drawTile(face, common), { "data-item": isItem && "", role: "img", "aria-label": face.name });
  return {
    element,
    /** With no face, it is blank. @param {Face} [face] @param {Face} [cue] Lies beside it. */
    draw(face, cue) {
      fill(element, cue && h("div", {}, drawn(cue, false)), face && h("div", {}, drawn(face, true)));
    },
  };
}

/** What lies on the table before a list begins, just where its first tile will. */
export function faceDownCard() {
  const card = fill(createCard().element, h("div", {}, drawTile()));
  return h("div", { class: "ml-task" }, h("p", { class: "ml-task-question" }), card);
}
