// A page that only leads to others: rows of choices, and cards with links.
/** @import { App } from "../shared/widget.js" */
/** @import { AskForFile, MenuEntry, MenuFile, MenuQuestion, MenuView } from "./messages.js" */
import { bytesOf } from "../shared/base64.js";
import { button, download, field, fill, h, set, textBox, write } from "../shared/dom.js";
import { refill } from "../shared/scenes.js";
import { linkTo, replaceAddress } from "./address.js";

/** @param {MenuQuestion} question */
function drawQuestion({ label, choices }) {
  const buttons = choices.map(({ label: words, address, chosen }) =>
    set(
      button(words, () => address && replaceAddress(address)),
      { "aria-pressed": chosen, "aria-disabled": !address, "data-key": `${label}/${words}`, dir: "auto" },
    ),
  );
  const group = { class: "ml-shell-question", role: "group", "aria-label": label, "data-keypad": true };
  return h("div", group, h("b", {}, label), h("div", { class: "ml-buttons" }, ...buttons));
}

/** @param {MenuEntry} entry */
function drawEntry({ title, blurb, links }) {
  return h(
    "div",
    { class: "ml-shell-entry", role: "group", "aria-label": title },
    h("h2", { dir: "auto" }, title),
    blurb && h("p", { class: "ml-muted", dir: "auto" }, blurb),
    h("div", { class: "ml-buttons" }, ...links.map(({ label, address }) => linkTo(address, "ml-button", label))),
  );
}

/** @type {App<MenuView, AskForFile>} */
export const menuApp = (link) => (screen) => {
  const [questions, asked] = [h("div", { class: "ml-stack" }), h("div", { class: "ml-shell-box" })];
  const actions = h("div", { class: "ml-shell-actions", "data-keypad": true });
  const intro = h("p", { class: "ml-muted", dir: "auto" });
  const cards = h("div", { class: "ml-shell-cards" });
  const box = textBox({ maxlength: 80, oninput: draw });
  fill(screen.body, h("div", { class: "ml-stack" }, questions, asked, intro, actions, cards));
  set(screen.root, { "aria-label": "Choices", "data-phase": "menu" });

  /** @param {string} label */
  async function fetchFile(label) {
    if (link.waiting()) return;
    const reply = await link.send({ type: "file", label });
    /** @type {MenuFile | null} */
    const file = reply.ok ? reply.value : null;
    if (file) download(file.name, bytesOf(file.base64));
  }

  function draw() {
    const view = link.view();
    const typed =
      view.box && box.value.trim() ? `&${new URLSearchParams({ [view.box.option]: box.value.trim() })}` : "";
    refill(questions, view.questions, () => view.questions.map(drawQuestion));
    refill(asked, view.box, () => [view.box && field(view.box.label, box)]);
    refill(actions, [view.actions, view.files, typed], () => [
      ...view.actions.map(({ label, address }) => linkTo(address + typed, "ml-button ml-primary", label)),
      ...(view.files ?? []).map((label) => button(label, () => fetchFile(label), "primary")),
    ]);
    write(intro, view.intro);
    refill(cards, view.entries, () => view.entries.map(drawEntry));
    for (const part of [questions, asked, intro, actions, cards]) part.hidden = !part.firstChild;
  }
  link.watch(draw, screen.signal);
};
