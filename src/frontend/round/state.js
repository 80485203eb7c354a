// The state that all views of one widget share: Python's view, and the run in this page if there is one.
/** @import { Link } from "../shared/link.js" */
/** @import { RoundIntent, RoundView, TrialView } from "./messages.js" */
/** @import { Run } from "./run.js" */
import { stayAwake } from "../shared/awake.js";
import { createChanges, within } from "../shared/changes.js";
import { preload } from "../shared/tile.js";
import { forgetPosition, keptPosition } from "../shared/timeline.js";
import { isHidden } from "../shared/timing.js";
import { createRun } from "./run.js";

// Moving a cell removes its view and soon draws another.
const RETURN_MS = 2000;

/** @typedef {ReturnType<typeof createState>} State */

/** @param {Link<RoundView, RoundIntent>} link @param {AbortSignal} signal */
export function createState(link, signal) {
  const changes = createChanges();
  /** @type {Run | null} */
  let run = null;
  let running = within(signal);
  /** @type {AbortController | null} */
  let awake = null;
  let starting = false;
  let loaded = { id: "", pictures: Promise.resolve(/** @type {unknown} */ (null)) };
  let abandoned = "";
  /** What the learner has filled in before Start, by the field's name. @type {Record<string, string>} */
  let typed = {};

  /** @param {TrialView} trial */
  function load({ id, layout, prompts }) {
    const faces = [...(layout ?? []).flatMap((item) => [item, item.cue]), ...prompts.map(({ face }) => face)];
    if (loaded.id !== id && layout) loaded = { id, pictures: preload(faces.flatMap((face) => face ?? [])) };
    return loaded.pictures;
  }

  /** @param {TrialView} trial */
  function begin(trial) {
    running = within(signal);
    run = createRun(link, trial, { changed: changes.notify, abandon: () => abandon(trial.id) }, running.signal);
    run.begin();
  }

  function forget() {
    running.abort();
    run = null;
    forgetPosition(link);
  }

  /** @param {boolean} on */
  function keepAwake(on) {
    if (on === Boolean(awake)) return;
    awake?.abort();
    awake = on ? within(signal) : null;
    if (awake) stayAwake(awake.signal);
  }

  /** @param {string} id */
  function abandon(id) {
    forget();
    abandoned = id;
    changes.notify();
    return link.send({ type: "abandon", id });
  }

  function resume() {
    const { trial } = link.view();
    const position = trial && keptPosition(link, trial.id);
    link.keep("left", null);
    if (!trial || !position) return;
    const { phase } = trial.steps[position.measures.length] ?? {};
    if (phase === "countdown" || phase === "study") abandon(trial.id);
    else begin(trial);
  }

  const answers = () => Object.fromEntries(link.view().ask.map(({ name, value }) => [name, typed[name] ?? value]));

  /** Get a round that nobody has seen. */
  async function freshTrial() {
    const before = link.view();
    if (before.trial && (before.stage === "playing" || before.trial.id === abandoned)) await abandon(before.trial.id);
    const { trial, ask } = link.view();
    const values = answers();
    if (trial && ask.every(({ name, value }) => values[name] === value)) return trial;
    const reply = await link.send({ type: "choose", values });
    if (reply.ok) typed = {};
    return reply.ok && reply.value.start ? link.view().trial : null;
  }

  /** Start the next round, with the answers that have been filled in. */
  async function requestStart() {
    if (starting || run || link.view().consent || link.view().stage === "review") return;
    starting = true;
    keepAwake(true);
    changes.notify();
    const trial = await freshTrial();
    if (trial?.layout) await load(trial);
    starting = false;
    if (trial?.layout && !signal.aborted) {
      link.send({ type: "start", id: trial.id });
      forgetPosition(link);
      begin(trial);
    }
    keepAwake(Boolean(run));
    changes.notify();
  }

  resume();
  link.watch(() => {
    const { trial, carryOn } = link.view();
    // After the next paint, so that decoding the pictures does not hold up the board.
    if (trial) requestAnimationFrame(() => setTimeout(() => link.view().trial?.id === trial.id && load(trial)));
    if (run && trial?.id !== run.trial.id && !link.waiting()) {
      // Only the page that finished the last trial goes straight on, and only if someone is looking at it.
      const goesOn = carryOn && run.handedIn() && !isHidden();
      forget();
      if (goesOn) requestStart();
    }
    keepAwake(starting || Boolean(run));
    changes.notify();
  }, signal);
  signal.addEventListener("abort", () => {
    const id = run?.trial.id;
    if (!id) return;
    link.keep("left", id);
    setTimeout(() => link.kept("left") === id && abandon(id), RETURN_MS);
  });

  return {
    link,
    watch: changes.watch,
    run: () => run,
    requestStart,
    answers,
    /** @param {string} name @param {string} value */
    fillIn: (name, value) => Object.assign(typed, { [name]: value }),
    canStart: () => !starting && !run && !link.lost(),
    /** The next of several brisk trials is about to begin, so there is nothing new to draw. */
    isCarryingOn: () => starting && Boolean(link.view().carryOn),
    /** Answers that are handed in, and that Python has not yet taken. */
    unsent: () => (run?.handedIn() ? { id: run.trial.id, report: run.report() } : null),
    /** The view says that a round is on, but this page knows nothing of it. */
    playingElsewhere: () => link.view().stage === "playing" && !run && link.view().trial?.id !== abandoned,
  };
}
