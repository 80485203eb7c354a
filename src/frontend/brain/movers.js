// The pieces that move. Each keeps its node from one scene to the next, so that it can be seen to travel.
/** @import { Layout } from "./layout.js" */
/** @import { Marks, Scene, SceneFragment } from "./messages.js" */
import { set, svg } from "../shared/dom.js";
import { createChangeCheck } from "../shared/scenes.js";
import { put, turnOver } from "./motion.js";
import { cardShape, coloursOn, fragmentShape, RADIUS, withGlow } from "./pieces.js";

/** @param {string} shows @param {Layout} layout */
function createTile(shows, { card, tile }) {
  const scoring = cardShape(shows, card.width, card.height);
  const box = { x: -tile.width / 2, y: -tile.height / 2, ...tile, rx: 14 };
  const pips = coloursOn(shows).map((colour, nth) => {
    const at = `translate(${(nth - (shows.length - 1) / 2) * 21} ${tile.height / 2 - 15}) scale(0.88)`;
    return svg("g", { transform: at }, fragmentShape(colour, { hollow: true }));
  });
  const action = svg(
    "g",
    { class: "ml-vivid-action" },
    ...withGlow(svg("rect", { class: "ml-vivid-card", ...box })),
    ...pips,
  );
  const element = svg("g", { class: "ml-vivid-tile", "data-shows": shows }, action, scoring.element);
  return { element, action, scoring, index: -1, face: "" };
}

export function createTiles() {
  const element = svg("g");
  /** @type {Map<string, ReturnType<typeof createTile>>} */
  let nodes = new Map();
  const resized = createChangeCheck();
  return {
    element,
    /** @param {Scene} scene @param {Marks} marks @param {Layout} layout @param {boolean} moving */
    draw(scene, marks, layout, moving) {
      const old = resized([layout.card, layout.tile]) ? new Map() : nodes;
      nodes = new Map();
      for (const tile of [...scene.moments, ...scene.line.toReversed()]) {
        const node = old.get(tile.id) ?? createTile(tile.shows, layout);
        const index = scene.line.indexOf(tile);
        const face = index < 0 ? "action" : "scoring";
        const lit = Boolean(marks.tiles?.includes(tile.id));
        nodes.set(tile.id, node);
        set(node.element, { "data-face": face, "data-index": "place" in tile ? Number(tile.place) : index });
        node.element.classList.toggle("ml-lit", lit);
        if (moving && node.face && node.face !== face) {
          if (index < 0) turnOver(node.scoring.element, node.action);
          else turnOver(node.action, node.scoring.element);
        }
        if ("place" in tile) put(node.element, layout.moment(Number(tile.place)), moving);
        else {
          const { x, y, strip } = layout.preference(index);
          const goesUnder = node.index >= 0 && index > node.index + 1;
          node.scoring.expose(strip);
          // A lit tile in the stack is drawn out a little, so that it shows.
          put(node.element, { x, y: y + (lit && strip < layout.card.width ? 12 : 0) }, moving, goesUnder ? 52 : 0);
        }
        Object.assign(node, { index, face });
      }
      // A node that is put back is laid out afresh, even in the same place.
      const inOrder = [...nodes.values()].map((node) => node.element);
      const isInOrder =
        inOrder.length === element.children.length && inOrder.every((one, n) => one === element.children[n]);
      if (!isInOrder) element.replaceChildren(...inOrder);
    },
  };
}

/** @param {SceneFragment} fragment */
const whereabouts = ({ colour, at, index }) => `${colour} ${at} ${index}`;

export function createFragments() {
  const element = svg("g");
  /** @type {Map<string, {node: SVGElement, lay: string}>} */
  let shown = new Map();
  return {
    element,
    /** @param {SceneFragment[]} fragments @param {Marks} marks @param {Layout} layout @param {boolean} moving */
    draw(fragments, marks, layout, moving) {
      const old = shown;
      const ids = new Set(fragments.map(({ id }) => id));
      const spare = [...old].filter(([id]) => !ids.has(id)).map(([, one]) => one);
      shown = new Map();
      for (const fragment of fragments) {
        const lay = whereabouts(fragment);
        // Scenes that were made separately give one fragment different ids.
        const twin = old.has(fragment.id) ? -1 : spare.findIndex((one) => one.lay === lay);
        const kept = old.get(fragment.id) ?? (twin < 0 ? undefined : spare.splice(twin, 1)[0]);
        const node = kept?.node ?? set(fragmentShape(fragment.colour), { class: "ml-vivid-fragment" });
        shown.set(fragment.id, { node, lay });
        if (kept?.lay !== lay) element.append(node);
        set(node, { "data-lies": lay });
        node.classList.toggle("ml-lit", Boolean(marks.fragments?.includes(fragment.id)));
        const { x, y, radius } = layout.fragment(fragment);
        put(node, { x, y, scale: radius / RADIUS }, moving);
      }
      for (const { node } of spare) node.remove();
    },
  };
}
