// A real input over the claim field, for the phone's keyboard, paste and input methods.
import { send } from "./events.js";
import { element, isKiosk, place } from "./page.js";

/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string} hint
 * @property {boolean} refused
 * @property {number} clearings How many times the program has emptied the field.
 */

/** Of the field's height. */
const TYPE_SHARE = 18 / 44;
/** Safari reports the Enter that ends a composition with this code, and as if it were over. */
const COMPOSING_KEY_CODE = 229;

export const input = element("claim", HTMLInputElement);
const isTouchScreen = matchMedia("(pointer: coarse)");
let submitted = "";
/** @type {number | undefined} */
let clearings;

/**
 * @param {import("./bridge.js").Control | null} field
 * @param {Entry} entry It has taken in every event sent so far.
 */
export function showField(field, entry) {
  // The kiosk has a keyboard of its own.
  if (isKiosk) return;
  const isFirst = clearings === undefined;
  const wasTaken = !isFirst && clearings !== entry.clearings;
  clearings = entry.clearings;

  let { text } = entry;
  // On a slow frame, the next claim may have been begun behind the one just taken.
  if (wasTaken && text && text.startsWith(submitted)) send({ type: (text = text.slice(submitted.length)) });
  if (input.value !== text) input.value = text;
  // The keyboard would hide the test.
  if (wasTaken && !text && isTouchScreen.matches) input.blur();

  input.hidden = !field;
  if (!field) return;
  input.placeholder = entry.hint;
  input.setAttribute("aria-label", field.label);
  input.setAttribute("aria-invalid", `${entry.refused}`);
  input.classList.toggle("scrolled-away", !field.visible);
  const [left, top, width, height] = field.rect;
  // Whatever a keyboard does to the layout, what is being typed stays on screen.
  place(input, [left, Math.max(0, Math.min(top, innerHeight - height)), width, height]);
  input.style.setProperty("--type-size", `${height * TYPE_SHARE}px`);
  if (isFirst && !isTouchScreen.matches) input.focus();
}

input.addEventListener("input", () => send({ type: input.value }));
input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === COMPOSING_KEY_CODE || event.repeat)
    return;
  submitted = input.value;
  send("submit");
});
