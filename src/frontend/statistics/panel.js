// Chooses a comparison and a test, shows the working, and downloads the class's scores and the write-up.
/** @import { Link } from "../shared/link.js" */
/** @import { FilterValue } from "../shared/messages.js" */
/** @import { Screen } from "../shared/screen.js" */
/** @import { AskForDocument, MadeFile, StatisticsIntent, TestShown } from "./messages.js" */
import { bytesOf } from "../shared/base64.js";
import { button, download, h, set, write } from "../shared/dom.js";
import { drawFilters } from "../shared/filters.js";
import { refill } from "../shared/scenes.js";
import { drawBlock } from "./document.js";
import "./statistics.css";

/** @type {Record<string, string>} */
const OTHER_SIDE = { a: "b", b: "a" };

/**
 * Call `refresh` while the panel is on show, with any value that changes when the results do.
 * @param {Pick<Link<unknown, StatisticsIntent>, "send" | "keep" | "kept">} link Python's `answer` replies to it.
 * @param {Pick<Screen, "announce" | "keepFocus">} screen
 */
export function drawStatistics(link, { announce, keepFocus }) {
  /** @type {Record<string, FilterValue>} */
  let choices = link.kept("choices") ?? {};
  /** @type {TestShown | undefined} */
  let shown;
  /** @type {unknown} */
  let results;
  let drawn = "";
  let fetching = false;
  let saving = false;

  const filters = drawFilters(choose);
  const sentence = h("p", { class: "ml-statistics-sentence" }, "Working it out…");
  const notes = h("ul", { class: "ml-statistics-notes", "aria-label": "Notes", hidden: true });
  const working = h("div", { class: "ml-statistics-working" });
  const scores = button("Download the scores", () => save("scores"));
  const word = button("Download the write-up", () => save("docx"), "primary");
  const page = button("Write-up as a web page", () => save("html"), "quiet");
  const files = h("div", { class: "ml-statistics-files" }, word, scores, page);
  const privacy = h("p", { class: "ml-muted" }, "The write-up names nobody. The file of scores has everyone’s name.");
  const element = h(
    "div",
    { class: "ml-statistics", role: "group", "aria-label": "Statistical test" },
    ...[filters.element, sentence, notes, files, privacy, working],
  );

  /** @param {string} name @param {FilterValue} value */
  function choose(name, value) {
    const showing = Object.fromEntries(shown?.controls.map((one) => [one.name, one.value]) ?? []);
    const now = fetching ? { ...showing, ...choices } : { ...choices, ...showing };
    // Choosing the other side's value swaps the two, so that they never are the same.
    const swap = now[OTHER_SIDE[name]] === value ? { [OTHER_SIDE[name]]: now[name] } : {};
    choices = { ...now, ...swap, [name]: value };
    link.keep("choices", choices);
    fetchTest();
  }

  const wanted = () => JSON.stringify([results, choices]);

  /** One request at a time: whatever changes meanwhile is fetched when it returns. */
  async function fetchTest() {
    if (fetching || drawn === wanted()) return;
    drawn = wanted();
    fetching = true;
    drawState();
    const reply = await link.send({ type: "test", choices });
    fetching = false;
    if (drawn !== wanted()) return void fetchTest();
    const controls = shown?.controls ?? [];
    shown = reply.ok ? reply.value : { controls, sentence: reply.error, notes: [], blocks: [], hasScores: false };
    keepFocus(() => shown && draw(shown));
    drawState();
  }

  /** @param {TestShown} test */
  function draw(test) {
    filters.show(test.controls, true);
    if (element.matches(":focus-within") && sentence.textContent !== test.sentence) announce(test.sentence);
    write(sentence, test.sentence);
    refill(notes, test.notes, () => test.notes.map((note) => h("li", {}, note)));
    notes.hidden = !test.notes.length;
    refill(working, test.blocks, () => test.blocks.map(drawBlock));
  }

  function drawState() {
    set(element, { "aria-busy": fetching || saving });
    set(scores, { "aria-disabled": saving || !shown?.hasScores });
    for (const one of [word, page]) set(one, { "aria-disabled": saving || !shown?.blocks.length });
  }

  /** @param {AskForDocument["what"]} what */
  async function save(what) {
    saving = true;
    drawState();
    const reply = await link.send({ type: "file", what, choices });
    saving = false;
    drawState();
    /** @type {MadeFile | null} */
    const file = reply.ok ? reply.value : null;
    if (file) download(file.name, bytesOf(file.content));
  }

  return {
    element,
    /** @param {unknown} version */
    refresh(version) {
      results = version;
      fetchTest();
    },
  };
}
