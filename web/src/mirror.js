// The canvas's buttons and words as real elements, for screen readers and the Tab key.
import { send } from "./events.js";
import { element, place } from "./page.js";

const buttons = element("buttons", HTMLElement);
const texts = element("texts", HTMLElement);
const spoken = element("spoken", HTMLElement);

/**
 * Gives `parent` one child for each text. A child whose text is still wanted is left as it is, so
 * that it is not read out again and keeps the focus.
 * @param {HTMLElement} parent
 * @param {"p" | "button"} tag
 * @param {string[]} wanted
 */
function fill(parent, tag, wanted) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.children]);
  const kept = wanted.map((text) => {
    const at = spare.findIndex((child) => child.textContent === text);
    return at < 0 ? undefined : spare.splice(at, 1)[0];
  });
  for (const child of spare) child.remove();
  return kept.map((found, at) => {
    const child = found ?? Object.assign(document.createElement(tag), { textContent: wanted[at] });
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
    return child;
  });
}

/** @param {import("./bridge.js").Controls} controls */
export function showMirror(controls) {
  const before = /** @type {HTMLElement[]} */ ([...buttons.children]);
  const focusedAt = before.findIndex((button) => button === document.activeElement);
  const after = fill(
    buttons,
    "button",
    controls.buttons.map(({ label }) => label),
  );
  controls.buttons.forEach(({ rect, selected }, at) => {
    place(after[at], rect);
    if (selected === null) after[at].removeAttribute("aria-pressed");
    else after[at].setAttribute("aria-pressed", `${selected}`);
  });
  if (focusedAt >= 0) {
    // A switch that changed its label keeps the focus, and a new page starts from its top.
    const successor = after[after.length === before.length ? focusedAt : 0];
    (before[focusedAt].isConnected ? before[focusedAt] : successor)?.focus({ preventScroll: true });
  }
  fill(texts, "p", controls.texts);
  fill(spoken, "p", controls.announcements);
}

const labelOf = (/** @type {Event} */ { target }) =>
  (target instanceof HTMLElement && target.textContent) || "";

buttons.addEventListener("click", (event) => send({ press: labelOf(event) }));
buttons.addEventListener("focusin", (event) => send({ focus: labelOf(event) }));
buttons.addEventListener("focusout", () => send({ focus: null }));
