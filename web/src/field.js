// A real input over the claim field, for the phone's keyboard, paste and input methods.
import { send } from "./events.js";
import { canvas, element, isKiosk, isTilesOnly, mayTakeFocus, place, stage } from "./page.js";

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {boolean} refused
 * @property {number} clearings How many times the program has emptied the field.
 * @property {boolean} takesTyping Whether a letter typed now goes to the field, even one that is out of sight.
 */

/** Of the field's height. */
const TYPE_SHARE = 18 / 48;
/** The room that a refusal needs under the field, in the field's heights. */
const REFUSAL_HEIGHTS = 1.3;
/** Safari reports the Enter that ends a composition with this code, and as if it were over. */
const COMPOSING_KEY_CODE = 229;

export const input = element("claim", HTMLInputElement);
const isTouchScreen = matchMedia("(pointer: coarse)");
let submitted = "";
let clearings = 0;
let takesTyping = !isKiosk && !isTilesOnly;
/** Whether there is a field on screen for the input to lie over. */
let isOnCard = false;

// The engine would take the focus as it starts, in the middle of a word.
export const focusCanvas = canvas.focus.bind(canvas, { preventScroll: true });
canvas.focus = () => {};

/** A phone's keyboard covers the page without resizing it, so the whole stage slides up, card and all. */
function clearKeyboard() {
  let lift = 0;
  if (isOnCard && document.activeElement === input && visualViewport?.scale === 1) {
    const { offsetTop, height } = visualViewport;
    const bottom = input.offsetTop + input.offsetHeight * (1 + REFUSAL_HEIGHTS);
    lift = Math.min(Math.min(bottom, stage.offsetHeight) - offsetTop - height, input.offsetTop - offsetTop);
  }
  stage.style.translate = lift > 0 ? `0 ${-lift}px` : "";
}

/**
 * @param {number[]} rect
 * @param {string} label
 * @param {boolean} [isFocusFree] Not when a page has closed, and its button has the keyboard again.
 */
export function placeField(rect, label, isFocusFree = true) {
  input.hidden = false;
  input.classList.remove("unseen");
  input.placeholder = label;
  input.setAttribute("aria-label", label);
  place(input, rect);
  input.style.setProperty("--type-size", `${rect[3] * TYPE_SHARE}px`);
  // On a touch screen the keyboard would come up unasked.
  if (!isOnCard && isFocusFree && !isTouchScreen.matches && mayTakeFocus())
    input.focus({ preventScroll: true });
  isOnCard = true;
  clearKeyboard();
}

/**
 * @param {import("./bridge.js").Controls} controls
 * @param {Entry} entry It has taken in every event sent so far.
 */
export function showField({ field, buttons, focused }, entry) {
  // The kiosk has a keyboard of its own.
  if (isKiosk) return;
  const wasTaken = clearings !== entry.clearings;
  let { text } = entry;
  ({ clearings, takesTyping } = entry);
  // On a slow frame, the next claim may have been begun behind the one just taken.
  if (wasTaken && text && text.startsWith(submitted)) send({ type: (text = text.slice(submitted.length)) });
  if (input.value !== text) input.value = text;
  input.setAttribute("aria-invalid", `${entry.refused}`);

  const isFocusFree = buttons.every(({ id }) => id !== focused);
  if (field?.visible) return placeField(field.rect, field.label, isFocusFree);
  // An input that was called back by a key stays for that key's letter.
  if (!isOnCard && takesTyping && document.activeElement === input) return;
  if (document.activeElement === input) focusCanvas();
  [input.hidden, isOnCard] = [true, false];
  clearKeyboard();
}

/** Gives the input the key that is being pressed, which brings the field back, and says whether it did. */
export function catchTyping() {
  if (!takesTyping) return false;
  input.classList.toggle("unseen", !isOnCard);
  input.hidden = false;
  input.focus({ preventScroll: true });
  return true;
}

export function submit() {
  submitted = input.value;
  send("submit");
  input.dispatchEvent(new Event("submit"));
}

input.addEventListener("input", () => send({ type: input.value }));
input.addEventListener("keydown", ({ key, isComposing, keyCode, repeat }) => {
  if (key === "Enter" && !isComposing && keyCode !== COMPOSING_KEY_CODE && !repeat) submit();
});
for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, clearKeyboard);
