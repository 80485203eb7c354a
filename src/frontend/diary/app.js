// A diary is played as rounds are. Between them it says what is due, and shows the learner's own curve.
/** @import { Stage } from "../round/draw.js" */
/** @import { RoundIntent } from "../round/messages.js" */
/** @import { App } from "../shared/widget.js" */
/** @import { DiarySummary, DiaryView } from "./messages.js" */
import { drawRound } from "../round/draw.js";
import { EXTRAS } from "../round/extras.js";
import { readyScene } from "../round/ready.js";
import { createState } from "../round/state.js";
import { h, set } from "../shared/dom.js";
import { refill } from "../shared/scenes.js";
import { drawStudyChart } from "../shared/study-chart.js";
import { whatIsDue } from "./due.js";
import "./diary.css";

const NO_NAME = "If you have a diary already, your curve appears here when you give your name.";
const NO_TESTS = "Each tile is tested once, after one of your delays. Your curve appears here after the first test.";

/** @type {App<DiaryView, RoundIntent>} */
export function diaryApp(link, signal) {
  const state = createState(link, signal);
  return (screen) => {
    set(screen.root, { "aria-label": screen.root.getAttribute("aria-label") ?? "Memory diary" });
    drawRound(state, screen, EXTRAS, { ready: (stage) => openingScene(stage, link.view) });
  };
}

/** @param {Stage} stage @param {() => DiaryView} view */
function openingScene(stage, view) {
  const page = h("div", { class: "ml-diary ml-stack" });
  // The curve lies where a round has its face-down tiles.
  const ready = readyScene(stage, { opening: () => whatIsDue(view()), table: page });
  ready.focus.classList.add("ml-diary-due");
  function update() {
    const { diary } = view();
    ready.update();
    refill(page, diary, () => [
      diary?.curve ? drawStudyChart(diary.curve) : emptyCurve(diary ? NO_TESTS : NO_NAME),
      diary?.curve && h("p", {}, diary.sentence),
      diary && counts(diary),
    ]);
  }
  return { focus: ready.focus, update };
}

/** @param {string} words */
function emptyCurve(words) {
  return h("div", { class: "ml-diary-empty" }, h("b", {}, "Your forgetting curve"), h("p", {}, words));
}

/** @param {DiarySummary} diary */
function counts(diary) {
  const rows = Object.entries({ Tested: diary.tested, "To be tested": diary.waiting, "Not studied yet": diary.new });
  const parts = rows.map(([label, count]) => h("div", {}, h("dt", {}, label), h("dd", {}, String(count))));
  return h("dl", { class: "ml-diary-counts" }, ...parts);
}
