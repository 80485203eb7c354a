// Pieces are put in their new place at once, and then shown travelling there, so a frame is never waited for.

export const TRAVEL_MS = 620;
const EASING = "cubic-bezier(0.4, 0, 0.2, 1)";

export function mayMove() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @typedef {{x: number, y: number, scale?: number}} Pose */
/** @type {WeakMap<Element, Pose>} */
const poses = new WeakMap();
/** Asking a node for its animations would make the browser work out every style afresh. @type {WeakMap<Element, Animation>} */
const journeys = new WeakMap();

/** @param {Pose} pose */
const transform = ({ x, y, scale = 1 }) => `translate(${x}px, ${y}px) scale(${scale})`;

/**
 * Unlike a CSS transition, this survives the node being moved in the drawing order.
 * @param {SVGElement} node @param {Pose} to @param {boolean} moving
 * @param {number} [dip] How far the path sags, so that a tile can be seen passing under the others.
 */
export function put(node, to, moving, dip = 0) {
  const from = poses.get(node);
  if (from && transform(from) === transform(to)) return;
  poses.set(node, to);
  node.style.transform = transform(to);
  journeys.get(node)?.cancel();
  if (!moving) return;
  if (!from) return void journeys.set(node, node.animate({ opacity: [0, 1] }, TRAVEL_MS / 2));
  const sag = [0.15, 0.85].map((part) => ({ x: from.x + (to.x - from.x) * part, y: to.y + dip }));
  const path = [from, ...(dip ? sag : []), to].map(transform);
  journeys.set(node, node.animate({ transform: path }, { duration: TRAVEL_MS, easing: EASING }));
}

/** Turn a tile over, from one of its faces to the other. @param {SVGElement} from @param {SVGElement} to */
export function turnOver(from, to) {
  const [edgeOn, flat] = ["scaleX(0)", "scaleX(1)"];
  from.animate({ transform: [flat, edgeOn, edgeOn], visibility: ["visible", "visible", "visible"] }, TRAVEL_MS);
  to.animate({ transform: [edgeOn, edgeOn, flat] }, TRAVEL_MS);
}
