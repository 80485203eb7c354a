// A timed round or an experiment, with every task.
/** @import { App } from "../shared/widget.js" */
/** @import { RoundIntent, RoundView } from "./messages.js" */
import { drawRound } from "./draw.js";
import { EXTRAS } from "./extras.js";
import { createState } from "./state.js";

/** @type {App<RoundView, RoundIntent>} */
export function roundApp(link, signal) {
  const state = createState(link, signal);
  return (screen) => drawRound(state, screen, EXTRAS);
}
