// After Done: each tile beside its answer, the score, earlier scores, and a note on strategy.
/** @import { Scene } from "./draw.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { Review, RoundIntent, RoundView } from "./messages.js" */
import { within } from "../shared/changes.js";
import { button, field, fill, h, set, write } from "../shared/dom.js";
import { listOf, plural, say } from "../shared/words.js";
import { describe, drawOnBoard, tally } from "./marks.js";

const MOST_TABS = 4;

/** @param {Review} review */
function remarks({ predicted, timedOut, interrupted, named, score, tiles, intrusions }) {
  const anywhere = say("You named {named} of the {size} tiles, counting those that were misplaced.", {
    named,
    size: tiles.length,
  });
  const answers = listOf(intrusions.map((answer) => `“${answer}”`));
  const [one, several] = [
    "You also said {answers}, which was not shown.",
    "You also said {answers}, which were not shown.",
  ];
  return [
    named > score && anywhere,
    intrusions.length > 0 && plural(intrusions.length, one, several, { answers }),
    predicted !== null && say("You predicted {predicted}.", { predicted }),
    timedOut && "Time ran out; what you had entered counts.",
    interrupted && "The page was hidden or it froze, so this round is marked as interrupted.",
  ];
}

/** The note is recorded when the learner leaves its box, or pauses. @param {Link<RoundView, RoundIntent>} link @param {string[]} ids */
function createNote(link, ids) {
  const key = `note/${ids[0]}`;
  const box = h("textarea", { class: "ml-input", rows: 2, maxlength: 1000, dir: "auto" }, link.kept(key));
  const status = h("p", { class: "ml-muted ml-round-noted", "aria-live": "polite" });
  let sent = "";
  let timer = 0;
  async function send() {
    clearTimeout(timer);
    if (box.value === sent) return;
    sent = box.value;
    const replies = await Promise.all(ids.map((id) => link.send({ type: "note", id, text: sent })));
    if (replies.every(({ ok }) => ok) && link.view().saving?.unwritten === 0) write(status, "Note recorded.");
  }
  function oninput() {
    link.keep(key, box.value);
    write(status, "");
    clearTimeout(timer);
    timer = setTimeout(send, 1500);
  }
  set(box, { oninput, onblur: send, placeholder: "A story, rows, saying them aloud…" });
  return { element: h("div", {}, field("What strategy did you use?", box), status), send };
}

/** Buttons for a few rounds, and a menu for many. @param {Review[]} reviews @param {(index: number) => void} show */
function createChooser(reviews, show) {
  const labels = reviews.map(({ title, score, tiles }) =>
    say("{title}: {score} of {size}", { title, score, size: tiles.length }),
  );
  if (reviews.length > MOST_TABS) {
    const menu = h("select", { class: "ml-input" }, ...labels.map((label) => h("option", {}, label)));
    return field("Round to look at", set(menu, { onchange: () => show(menu.selectedIndex) }));
  }
  const choose = (/** @type {number} */ chosen) => {
    for (const [index, tab] of tabs.entries()) set(tab, { "aria-pressed": index === chosen });
    show(chosen);
  };
  const tabs = labels.map((label, index) =>
    set(
      button(label, () => choose(index)),
      { "aria-pressed": !index },
    ),
  );
  return h("div", { class: "ml-round-tabs" }, ...tabs);
}

/** @type {Scene} */
export function reviewScene({ state, screen, extras, board, place, clock, panel }) {
  const { link } = state;
  const { reviews, final, intro, debrief, progress, saving } = link.view();
  const headline = h("p", { class: "ml-round-score", tabindex: -1 });
  const details = h("div", { class: "ml-stack" });
  const explanation = h("p", { class: "ml-muted ml-round-why", "aria-hidden": true });
  const note = createNote(
    link,
    reviews.map(({ id }) => id),
  );
  // A study is played once, so its last page must not invite another go.
  const again = button(link.view().again ?? "Play again", playAgain, progress ? "plain" : "primary");
  let showing = within(screen.signal);

  function playAgain() {
    note.send();
    link.send({ type: "again" });
  }

  /** @param {Review} review */
  function drawBoard(review) {
    const marked = board(review.tiles.length);
    drawOnBoard(marked, review);
    for (const [index, cell] of marked.cells.entries()) {
      const values = { number: index + 1, what: describe(review.tiles[index]) };
      const explain = () => write(explanation, say("Space {number}: {what}", values));
      for (const type of ["focus", "click"]) cell.addEventListener(type, explain, { signal: showing.signal });
    }
  }

  /** @param {number} index */
  function show(index) {
    const review = reviews[index];
    showing.abort();
    showing = within(screen.signal);
    if (review.onBoard) drawBoard(review);
    else if (extras) place(extras.drawRows(review));
    const [before, after] = say("{score} of {size} right", { size: review.tiles.length }).split("{score}");
    fill(headline, before, h("b", {}, String(review.score)), after);
    const said = remarks(review).filter(Boolean).join(" ");
    fill(details, tally(review), said && h("p", {}, said), extras?.earlierScores(review));
    write(explanation, "Choose a space to see how it was marked.");
    explanation.hidden = !review.onBoard;
  }

  clock.hide();
  show(0);
  const told = Boolean(debrief) && h("p", { class: "ml-round-instructions", dir: "auto", tabindex: -1 }, debrief);
  const closing = intro.length > 0 && h("div", { class: "ml-round-closing" }, ...intro.map((line) => h("p", {}, line)));
  const chooser = reviews.length > 1 && createChooser(reviews, show);
  fill(panel, closing, told, chooser, headline, details, explanation, saving && note.element, !final && again);
  // Not "Play again": a learner still typing when time ran out would press it by accident.
  return { focus: told || headline };
}
