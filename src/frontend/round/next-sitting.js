// For play that goes on over days: say when more is ready, and ask Python again when that time comes.
/** @import { Link } from "../shared/link.js" */
/** @import { RoundIntent, RoundView } from "./messages.js" */
import { dayName, daysAway, timeOfDay } from "../shared/dates.js";
import { button, download, h, write } from "../shared/dom.js";
import { say } from "../shared/words.js";

// A timer stops while a device sleeps, and another device may have added to the log.
const LONGEST_WAIT_MS = 60_000;
const MINUTE_MS = 60_000;

/** @param {import("./state.js").State} state @param {AbortSignal} signal */
export function keepUpToDate({ link, canStart }, signal) {
  let timer = 0;
  /** @type {RoundView["next"]} */
  let known;

  function refresh() {
    const { next, consent } = link.view();
    // Requests must not pile up behind a running cell.
    const isFree = canStart() && !consent && !document.hidden && !link.waiting();
    if (next !== undefined && isFree) link.send({ type: "refresh", utcOffset: 0 - new Date().getTimezoneOffset() });
    wait(LONGEST_WAIT_MS);
  }
  /** @param {number} ms */
  function wait(ms) {
    clearTimeout(timer);
    if (link.view().next !== undefined) timer = setTimeout(refresh, Math.min(ms, LONGEST_WAIT_MS));
  }

  link.watch(() => {
    const { next, stage } = link.view();
    if (next !== known && stage === "ready") wait(next ? next.seconds * 1000 + 250 : LONGEST_WAIT_MS);
    known = next;
  }, signal);
  queueMicrotask(refresh);
  document.addEventListener("visibilitychange", refresh, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** @param {string} at */
function sentence(at) {
  // Rounded up, so that nobody comes back too soon.
  const moment = new Date(Math.ceil(Date.parse(at) / MINUTE_MS) * MINUTE_MS);
  const values = { day: dayName(moment), time: timeOfDay(moment) };
  if (daysAway(moment) === 0) return say("More will be ready today at {time}.", values);
  if (daysAway(moment) === 1) return say("More will be ready tomorrow at {time}.", values);
  return say("More will be ready on {day} at {time}.", values);
}

/** @param {Link<RoundView, RoundIntent>} link */
export function createNextSitting(link) {
  const words = h("p", { role: "status" });
  const element = h("div", { class: "ml-round-next" }, words, button("Add to my calendar", fetchFile));

  async function fetchFile() {
    const reply = await link.send({ type: "calendar" });
    if (reply.ok) download(reply.value.name, reply.value.text, "text/calendar");
  }
  function draw() {
    const { next } = link.view();
    element.hidden = !next;
    if (next) write(words, sentence(next.at));
  }
  return { element, draw };
}
