// All that a round may need beyond a plain board. A phone is sent this only if its room's study uses some of it,
// which `Design.is_plain` decides. So the join page does not grow with each new task.
import { consentScene } from "../experiment/consent.js";
import { studiedScene } from "../experiment/studied.js";
import { withdrawButton, withdrawnScene } from "../experiment/withdrawing.js";
import { faceDownCard } from "../tasks/card.js";
import { SHOWS, TESTS } from "../tasks/index.js";
import { earlierScores } from "./earlier.js";
import { createNextSitting, keepUpToDate } from "./next-sitting.js";
import { drawRows } from "./rows.js";
import "./extras.css";

/** @typedef {typeof EXTRAS} Extras */

export const EXTRAS = {
  SHOWS,
  TESTS,
  /** @type {Record<string, import("./draw.js").Scene>} */
  scenes: { consent: consentScene, withdrawn: withdrawnScene, studied: studiedScene },
  faceDownCard,
  drawRows,
  earlierScores,
  withdrawButton,
  createNextSitting,
  keepUpToDate,
};
