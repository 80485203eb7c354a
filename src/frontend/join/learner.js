// A learner's page once they are in: the study, or whatever the room is playing together.
/** @import { LearnerIntent, LearnerView } from "../classroom/messages.js" */
/** @import { Extras } from "../round/extras.js" */
/** @import { State } from "../round/state.js" */
/** @import { Link } from "../shared/link.js" */
/** @import { Screen } from "../shared/screen.js" */
import { createHost } from "../classroom/hosting.js";
import { drawRound } from "../round/draw.js";
import { createState } from "../round/state.js";
import { fill, h, set } from "../shared/dom.js";
import { innerLink } from "../shared/link.js";
import { createScenes, onChange } from "../shared/scenes.js";
import { isHidden } from "../shared/timing.js";
import { createStanding } from "./standing.js";
import { createUnsentNotice } from "./unsent.js";

const RETRY_MS = 2000;

/** A browser remembers a failed import, so each try has an address of its own.
 * @param {string} family @param {number} [tries] @returns {Promise<any>} What it exports. */
async function fetchFamily(family, tries = 0) {
  const sheet = h("link", { rel: "stylesheet", href: `${family}.css` });
  try {
    const styled = new Promise((onload, onerror) => document.head.append(set(sheet, { onload, onerror })));
    return (await Promise.all([import(new URL(`${family}.js?${tries}`, location.href).href), styled]))[0];
  } catch {
    sheet.remove();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return fetchFamily(family, tries + 1);
  }
}

/**
 * @param {Link<LearnerView, LearnerIntent>} link @param {Screen} screen @param {() => void} leave
 * @param {Extras | null} extras If they did not come with the page, they are fetched when a study needs them.
 */
export function drawLearner(link, screen, leave, extras) {
  const own = createState(
    innerLink(link, "round", (view) => view.round),
    screen.signal,
  );
  // Here a lost link comes back, so handed-in answers are still only waiting to be marked.
  const state = {
    ...own,
    link: { ...own.link, lost: () => false },
    canStart: () => own.canStart() && !link.view().pace.held,
  };
  const host = createHost(link, screen.signal);
  const show = createScenes(screen, screen.body);
  /** @type {Record<string, Promise<any>>} */
  const fetched = {};

  /** @param {string} family @param {Screen} scene @param {(exported: any) => void} draw */
  async function drawOnceLoaded(family, scene, draw) {
    set(scene.root, { "data-phase": null, "aria-label": null });
    fill(scene.body, h("p", {}, "Loading…"));
    fetched[family] ??= fetchFamily(family);
    const exported = await fetched[family];
    if (!scene.signal.aborted) draw(exported);
  }

  function update() {
    const { together, plain } = link.view();
    // A round that is under way is finished first.
    if (together && !state.run() && !state.isCarryingOn())
      show(together.id, (scene) => void drawOnceLoaded("together", scene, ({ APPS }) => host(APPS, scene)));
    else if (plain || extras) show("study", (scene) => drawStudy(link, state, scene, leave, extras));
    else show("loading", (scene) => void drawOnceLoaded("extras", scene, takeExtras));
  }
  /** @param {{EXTRAS: Extras}} exported */
  function takeExtras({ EXTRAS }) {
    extras = EXTRAS;
    update();
  }
  state.watch(update, screen.signal);
}

/**
 * @param {Link<LearnerView, LearnerIntent>} link @param {State} state @param {Screen} screen
 * @param {() => void} leave @param {Extras | null} extras
 */
function drawStudy(link, state, screen, leave, extras) {
  const standing = createStanding(link, screen, leave);
  const seatCode = h("p", { class: "ml-join-code" });
  const body = h("div", {});
  fill(screen.body, createUnsentNotice(link, screen.signal), seatCode, standing.element, body, standing.foot);
  set(screen.root, { "aria-label": "Memory round" });
  drawRound(state, { ...screen, body }, extras);
  const toTop = onChange(() => scrollTo(0, 0));
  let held = link.view().pace.held;

  state.watch(() => {
    const { me, pace } = link.view();
    standing.draw(link.view());
    fill(seatCode, "Your seat code is ", h("b", {}, me.name), ". Note it down.");
    seatCode.hidden = !me.coded || Boolean(state.run());
    // Start may lie below the board, and the study's clock runs whether or not the tiles are in sight.
    toTop([state.run()?.trial.id, link.view().round.stage === "review"]);
    const released = held && !pace.held && !pace.own;
    held = pace.held;
    // A locked phone is left for its learner to press Start.
    if (released && !isHidden()) queueMicrotask(state.requestStart);
  }, screen.signal);
}
