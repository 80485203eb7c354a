// Every way to show and every way to test, by the names in `tasks/catalogue.py`.
import { cuedRecall } from "./cued.js";
import { freeRecall } from "./free.js";
import { pathRecall } from "./path.js";
import { placeRecall } from "./place.js";
import { recognition } from "./recognition.js";
import { serialRecall } from "./serial.js";
import { showBoard } from "./show-board.js";
import { showList } from "./show-list.js";
import { showSpaces } from "./show-spaces.js";
import "./tasks.css";

/**
 * @typedef {object} TaskStage What a task draws on. It keeps no time, and sends nothing: the run does both.
 * @property {import("../round/run.js").Run} run
 * @property {import("../shared/screen.js").Screen} screen Its `signal` aborts when the phase ends.
 * @property {(spaces: number) => import("../shared/board.js").Board} board Puts the board on the table.
 * @property {(...parts: HTMLElement[]) => void} place Puts something else there.
 */
/**
 * @typedef {object} TaskScene
 * @property {HTMLElement | null} [focus]
 * @property {() => void} [update] Called at each step of the timeline, inside its frame.
 * @property {string} [words] What to do, where Python has not said.
 * @property {boolean} [endsItself] Done is then only a way to stop early, and is not the obvious next action.
 * @property {(HTMLElement | false)[]} [beside] These go first in the panel.
 */
/** @typedef {(stage: TaskStage) => TaskScene} Task */

/** @type {Record<string, Task>} */
export const SHOWS = { board: showBoard, list: showList, spaces: showSpaces };

/** @type {Record<string, Task>} */
export const TESTS = {
  place: placeRecall,
  free: freeRecall,
  serial: serialRecall,
  cued: cuedRecall,
  recognition,
  path: pathRecall,
};
