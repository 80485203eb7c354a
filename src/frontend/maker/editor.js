// The maker's main page: add tiles on one side, see the board on the other, and name them below.
/** @import { Screen } from "../shared/screen.js" */
/** @import { NameTaken } from "./messages.js" */
/** @import { State } from "./state.js" */
import { bytesOf } from "../shared/base64.js";
import { createBoard, SPACES } from "../shared/board.js";
import { button, download, field, h, set, write } from "../shared/dom.js";
import { askFirst } from "../shared/question.js";
import { folderName } from "../shared/saving.js";
import { plural, say } from "../shared/words.js";
import { createAdding, menu } from "./adding.js";
import { createCards, liveBox } from "./cards.js";

/** @param {State} state @param {Screen} screen */
function createActions({ link, view }, screen) {
  const status = h("p", { class: "ml-muted", role: "status" });
  const save = button("Save", () => store());
  const share = button("Download as a zip", fetchZip);
  const play = button("Play a round", () => link.send({ type: "play" }), "primary");

  /** @param {string} [replace] The set that the user has agreed to replace. */
  async function store(replace) {
    const reply = await link.send(replace ? { type: "save", replace } : { type: "save" });
    if (!(reply.ok && reply.value)) return;
    /** @type {NameTaken} */
    const { taken } = reply.value;
    const question = say("There is already a set called “{taken}”. Save this one in its place?", { taken });
    if (await askFirst(screen, { question, yes: "Replace it" })) store(taken);
  }
  async function fetchZip() {
    const reply = await link.send({ type: "share" });
    if (!reply.ok) return;
    const bytes = bytesOf(reply.value.data);
    download(reply.value.name, bytes, "application/zip");
  }
  function draw() {
    const { cards, needed, savedAt } = view();
    const faults = cards.filter(({ fault }) => fault).length;
    for (const control of [save, share]) set(control, { "aria-disabled": !cards.length || faults > 0 });
    set(play, { "aria-disabled": needed > 0 || faults > 0 });
    const unsaved = faults ? "⚠ Fix the marked tiles below before you save or play." : "Not saved yet.";
    const saved = savedAt && say("✓ Saved in your tile sets, as “{name}”.", { name: folderName(savedAt) });
    write(status, saved || (cards.length ? unsaved : ""));
  }
  return { parts: [h("div", { class: "ml-maker-row" }, play, save, share), status], draw };
}

/** @param {State} state @param {Screen} screen @param {(id: number) => void} crop */
export function createEditor(state, screen, crop) {
  const [adding, actions, cards] = [
    createAdding(state, screen),
    createActions(state, screen),
    createCards(state, crop),
  ];
  const board = createBoard("Preview");
  const name = liveBox(state, 80, (value) => ({ type: "set", name: value }));
  const kind = menu({ tiles: "Single tiles", pairs: "Pairs" }, (value) =>
    state.link.send({ type: "set", pairs: value === "pairs" }),
  );
  const mode = menu({ type: "By typing", pick: "By tapping" }, (value) =>
    state.link.send({ type: "set", mode: value === "pick" ? "pick" : "type" }),
  );
  const careful = menu({ count: "Must be right", forgive: "Are ignored" }, (value) =>
    state.link.send({ type: "set", careful: value === "count" }),
  );
  const carefulField = field("Articles and accents", careful);
  const count = h("p", { class: "ml-maker-count", role: "status" });
  const undo = button("", () => state.link.send({ type: "undo" }), "quiet");
  const focus = h("div", { class: "ml-title", tabindex: -1 }, "Make a tile set");

  const about = h(
    "div",
    { class: "ml-maker-fields" },
    field("The set’s name", name.box),
    field("Kind", kind),
    field("Answer", mode),
    carefulField,
  );
  const sides = [
    h("div", { class: "ml-stack" }, focus, about, ...adding.parts),
    h("div", { class: "ml-stack" }, board.element, count),
  ];
  const columns = h("div", { class: "ml-maker-columns" }, ...sides);
  const element = h("div", { class: "ml-maker ml-stack" }, columns, ...actions.parts, undo, cards.list, cards.more);

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the notebook to show the photo.
    event.preventDefault();
    event.stopPropagation();
    set(element, { "data-dropping": event.type === "dragover" });
    if (event.type === "drop") state.addFiles([...event.dataTransfer.files]);
  }
  set(element, { ondragover: onDrag, ondragleave: onDrag, ondrop: onDrag });

  function countWords() {
    const { cards: all, needed } = state.view();
    const sentences = [plural(all.length, "{count} tile.", "{count} tiles.")];
    if (needed) return [...sentences, say("Add {needed} more to play.", { needed })].join(" ");
    sentences.push(all.length > SPACES ? "Each round uses sixteen of them." : "Ready to play.");
    if (all.some(({ unnamed }) => unnamed)) sentences.push("Until every photo is named, answers are by tapping.");
    return sentences.join(" ");
  }
  function draw() {
    const view = state.view();
    name.show(view.name);
    if (!state.link.waiting()) {
      mode.value = view.mode;
      kind.value = view.pairs ? "pairs" : "tiles";
      careful.value = view.careful ? "count" : "forgive";
    }
    carefulField.hidden = !view.pairs;
    board.draw((index) => (view.cards[index] ? { face: state.face(view.cards[index]) } : { empty: true }));
    write(count, countWords());
    undo.hidden = view.removed === null;
    write(undo, say("Put back “{name}”", { name: view.removed ?? "" }));
    for (const part of [adding, actions, cards]) part.draw();
  }
  return { element, focus, undo, draw };
}
