// Choose the spaces in the order in which they lit up.
import { set } from "../shared/dom.js";
import { createSlots } from "./serial.js";

/** @type {import("./index.js").Task} */
export function pathRecall(stage) {
  const { run, screen } = stage;
  const { answers } = run.sheet.entries;
  const board = stage.board(run.trial.spaces);
  const { list, give, buttons } = createSlots(stage);
  const pointer = matchMedia("(hover: none)").matches ? "touch" : "mouse";
  set(board.element, { "data-keypad": "" });
  screen.signal.addEventListener("abort", () => set(board.element, { "data-keypad": null }));
  board.onChoose((index, byKeyboard) => {
    // No space lights up twice running, so this is the second half of a double tap.
    if (answers.at(-1) !== String(index + 1))
      give(String(index + 1), run.sheet.elapsed(), byKeyboard ? "keyboard" : pointer);
  }, screen.signal);
  run.sheet.watch(
    () => board.draw((index) => ({ state: "open", says: "choose", selected: answers.at(-1) === String(index + 1) })),
    screen.signal,
  );
  return { focus: board.cells[0], beside: [list, buttons] };
}
