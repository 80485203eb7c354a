// Type or put each tile in its space.
import { h, write } from "../shared/dom.js";
import { pickAnswers } from "../shared/picking.js";
import { typeAnswers } from "../shared/typing.js";
import { say } from "../shared/words.js";

const HOW_TO_ANSWER = {
  type: "Type each tile’s name in its space. Blanks are fine.",
  pick: "Drag each tile to its space, or choose a tile and then a space. Blanks are fine.",
};

/** @type {import("./index.js").Task} */
export function placeRecall({ run, screen, board: boardOf }) {
  const { sheet, trial } = run;
  const board = boardOf(trial.size);
  const typing = trial.mode === "type";
  if (!sheet.entries.answers.length) for (const _ of board.cells) sheet.add("", null);
  const focus = typing ? typeAnswers(board, sheet, screen.signal) : board.cells[0];
  const palette = !typing && pickAnswers(board, sheet, trial.palette, screen, screen.signal);
  const count = h("p", { class: "ml-muted" });
  sheet.watch(() => {
    const answered = sheet.entries.answers.filter((answer) => answer.trim()).length;
    write(count, say("{answered} of {size} answered", { answered, size: trial.size }));
  }, screen.signal);
  // On a phone the palette must lie right under the board.
  return { focus, beside: [palette, count], words: HOW_TO_ANSWER[typing ? "type" : "pick"] };
}
