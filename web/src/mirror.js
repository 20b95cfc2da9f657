// The canvas's buttons and words as real elements, for screen readers and the Tab key.
import { send } from "./events.js";
import { element, mayTakeFocus, place } from "./page.js";

const buttons = element("buttons", HTMLElement);
const texts = element("texts", HTMLElement);
const spoken = element("spoken", HTMLElement);
/** @type {string | null} The button that the program last had the keyboard on. */
let programsFocus = null;

/**
 * Gives `parent` one child for each item. A child whose id is still wanted stays where it is, so
 * that it is not read out again and keeps the focus.
 * @param {HTMLElement} parent
 * @param {"p" | "button"} tag
 * @param {{ id: string, label: string }[]} wanted
 */
function fill(parent, tag, wanted) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.children]);
  const kept = wanted.map(({ id }) => {
    const at = spare.findIndex((child) => child.dataset.id === id);
    return at < 0 ? undefined : spare.splice(at, 1)[0];
  });
  for (const child of spare) child.remove();
  return kept.map((found, at) => {
    const child = found ?? document.createElement(tag);
    child.dataset.id = wanted[at].id;
    if (child.textContent !== wanted[at].label) child.textContent = wanted[at].label;
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
    return child;
  });
}

/** @param {import("./bridge.js").Controls} controls It has taken in every event sent so far. */
export function showMirror(controls) {
  const before = /** @type {HTMLElement[]} */ ([...buttons.children]);
  const focusedAt = before.findIndex((button) => button === document.activeElement);
  const after = fill(buttons, "button", controls.buttons);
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
  // When a page closes, the program gives the keyboard to the button that opened it.
  if (programsFocus !== controls.focused && mayTakeFocus())
    after.find((button) => button.dataset.id === controls.focused)?.focus({ preventScroll: true });
  programsFocus = controls.focused;
  const byText = (/** @type {string} */ label) => ({ id: label, label });
  fill(texts, "p", controls.texts.map(byText));
  fill(spoken, "p", controls.announcements.map(byText));
}

const idOf = (/** @type {Event} */ { target }) => (target instanceof HTMLElement && target.dataset.id) || "";

buttons.addEventListener("click", (event) => send({ press: idOf(event) }));
buttons.addEventListener("focusin", (event) => send({ focus: idOf(event) }));
buttons.addEventListener("focusout", () => send({ focus: null }));
