// The page that a learner's phone opens.
/** @import { LearnerIntent, LearnerView } from "../classroom/messages.js" */
/** @import { Extras } from "../round/extras.js" */
import { showCard } from "../classroom/card.js";
import { button, h } from "../shared/dom.js";
import { createScreen } from "../shared/screen.js";
import { connect } from "../transport/connection.js";
import { forgetRoom, keptToken, newToken } from "./device.js";
import { showForm } from "./form.js";
import { drawLearner } from "./learner.js";
import { drawStanding } from "./standing.js";
import { downloadButton, hasUnsent, keepingUnsent } from "./unsent.js";
import "./join.css";

const ADVICE = {
  waiting: "Sending… Not saved yet.",
  lost: "No connection. Keep this page open. Your answers are kept here until it reconnects.",
};
const UNREACHABLE = "The room cannot be reached. Check that you are on the class’s Wi-Fi. This page keeps trying.";

const el = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Extras | null} */
let extras = null;

function startOver() {
  forgetRoom();
  location.reload();
}

/** @param {string} words @param {...HTMLElement} more */
const showWords = (words, ...more) => showCard(el, h("p", { role: "alert" }, words), ...more);

/** @param {string} [words] */
function ask(words = "") {
  const say = showForm(el, (given) => enter({ token: newToken(), ...given }, say));
  say(words);
}

/** @param {{token: string}} first The first greeting. @param {(words: string, why?: string) => void} [say] */
function enter(first, say) {
  let inside = false;
  /** @type {ReturnType<typeof connect<LearnerView, LearnerIntent>>} */
  const { link, signal } = connect({
    // A freed seat is for another device, so this one must not claim it back by name.
    hello: () => (inside ? { token: first.token } : first),
    key: first.token.slice(0, 8),
    admitted() {
      inside = true;
      drawLearner(keepingUnsent(link), createScreen(el, link, ADVICE, signal), startOver, extras);
    },
    failed: (words) => inside || (say ? say(words || UNREACHABLE, "busy") : showWords(UNREACHABLE)),
    refused(why, words) {
      if (say && !inside) say(words, why);
      else if (hasUnsent() && (why === "ended" || why === "unknown")) showUnsent(why);
      else if (why === "ended") showEnd(link.view(), words);
      else if (why === "elsewhere")
        showWords(
          words,
          button("Carry on here", () => location.reload(), "primary"),
        );
      else if (why === "removed") showWords(words, button("Join again", startOver));
      else ask(words);
    },
  });
}

/** The answers stay on the device, through a reload, until the learner moves on. @param {string} why */
function showUnsent(why) {
  const words =
    why === "ended"
      ? "The room ended before your last answers were sent."
      : "Your last answers were not sent, and this room does not know this device.";
  showWords(
    words,
    h("p", {}, "Download them, and give the file to your teacher."),
    downloadButton(),
    button("Join again", startOver),
  );
}

/** A learner may still be reading their scores. @param {LearnerView | undefined} view @param {string} words */
function showEnd(view, words) {
  forgetRoom();
  showWords(`${words} You can close this page.`, ...(view?.standing ?? []).map(drawStanding));
}

/** @param {Extras | null} given What came with the page. */
export function runJoinPage(given) {
  extras = given;
  addEventListener("hashchange", () => location.reload());
  if (keptToken()) enter({ token: keptToken() });
  else ask();
}
