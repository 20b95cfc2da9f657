// Shares the keyboard between the browser, the real elements and the canvas.
import { input } from "./field.js";
import { canvas, element, isKiosk } from "./page.js";

const stage = element("stage", HTMLElement);

/** Keys that belong to the browser, which winit would swallow. */
const isBrowsers = (/** @type {KeyboardEvent} */ { key, ctrlKey, metaKey, altKey }) =>
  key === "Tab" || /^F\d/.test(key) || ctrlKey || metaKey || altKey;

/** @param {KeyboardEvent} event */
function fromCanvas(event) {
  const isPaste = event.code === "KeyV" && (event.ctrlKey || event.metaKey);
  const isTyping = /^\S$/u.test(event.key) && !isBrowsers(event);
  if (!input.hidden && (isPaste || isTyping)) input.focus();
  if (isBrowsers(event) || document.activeElement === input) event.stopPropagation();
}

/**
 * Knobs, pages and the kiosk's chord take their keys from the canvas.
 * @param {KeyboardEvent} event
 */
function fromButton(event) {
  if (["Tab", "Enter", " "].includes(event.key) || (isBrowsers(event) && !isKiosk)) return;
  event.preventDefault();
  canvas.dispatchEvent(new KeyboardEvent(event.type, event));
}

export function shareKeys() {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    element("buttons", HTMLElement).addEventListener(type, fromButton);
    if (!isKiosk)
      stage.addEventListener(type, (event) => event.target === canvas && fromCanvas(event), {
        capture: true,
      });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // To the exhibit, the elements laid over it are part of its window.
  const keepFocus = (/** @type {FocusEvent} */ event) => {
    if (event.relatedTarget instanceof Node && stage.contains(event.relatedTarget)) event.stopPropagation();
  };
  stage.addEventListener("blur", keepFocus, { capture: true });
  stage.addEventListener("focusin", ({ target }) => {
    if (target !== canvas) queueMicrotask(() => canvas.dispatchEvent(new FocusEvent("focus")));
  });
}
