/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Set attributes: `on…` adds a listener, and null, undefined or false removes (but ARIA spells out "false").
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    // A content security policy forbids the style attribute, but not this.
    else if (name === "style") /** @type {any} */ (element).style.cssText = value;
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replace an element's children. Strings become text, never markup.
 * @template {Element} E
 * @param {E} element @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);
}

/** Change text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Disable it with `aria-disabled`: a really disabled button would hand the keyboard back to the notebook.
 * @param {Child} label @param {(event: MouseEvent) => unknown} action
 * @param {"primary" | "plain" | "quiet"} [look]
 */
export function button(label, action, look = "plain") {
  const element = h("button", { type: "button", class: `ml-button ml-${look}` }, label);
  element.addEventListener("click", (event) => {
    if (element.getAttribute("aria-disabled") !== "true") action(event);
  });
  return element;
}

/** A text box that the browser neither corrects nor fills in. @param {Attributes} attributes */
export function textBox(attributes) {
  const plain = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false" };
  return h("input", { type: "text", class: "ml-input", dir: "auto", ...plain, ...attributes });
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "ml-field" }, h("span", {}, label), set(control, { "aria-label": label }));
}

/** Safari ends a composition before its Enter arrives, and marks that key with code 229 only.
 * @param {KeyboardEvent} event */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {KeyboardEvent} event */
export function isEnter(event) {
  return event.key === "Enter" && !isComposing(event);
}

/** @param {string} name @param {BlobPart} content @param {string} [type] */
export function download(name, content, type = "application/octet-stream") {
  const url = URL.createObjectURL(new Blob([content], { type }));
  // From a plain HTTP page, Chrome blocks a file whose ending it does not know to be harmless.
  const allowed = isSecureContext || !name.endsWith(".jsonl");
  h("a", { href: url, download: allowed ? name : `${name}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
