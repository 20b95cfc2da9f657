// What src/exhibit/platform/web/bridge.rs calls.
import { stopped } from "./faults.js";
import { showField } from "./field.js";
import { showTrail } from "./history.js";
import { fetchWanted } from "./later.js";
import { guardResults } from "./leaving.js";
import { showLens } from "./lens.js";
import { showMirror } from "./mirror.js";
import { finishOpening } from "./opening.js";
import { isKiosk, speak, words } from "./page.js";
import { keepScreenOn } from "./wake-lock.js";

export { pickRecording } from "./arrivals.js";
export { exhibitClosed, showCrash } from "./faults.js";
export { takeEvents, takeFile } from "./events.js";
export { copyLink, download } from "./export.js";
export { fetchedFont, fetchedLight, haveFirstAssetsCome } from "./first-assets.js";
export { publicAddress } from "./page.js";
export { request, siteFile } from "./site-files.js";
export { pollAudible } from "./sound.js";

/**
 * @typedef {object} Control
 * @property {string} id
 * @property {string} label
 * @property {[number, number, number, number]} rect Left, top, width and height.
 * @property {boolean} visible
 * @property {boolean} is_ready False until it has been on screen long enough to take a press.
 * @property {boolean | null} selected
 *
 * @typedef {object} Controls
 * @property {Control[]} buttons
 * @property {Control | null} field
 * @property {number[] | null} lens The room that a card leaves for the view through the camera.
 * @property {string[]} texts
 * @property {string[]} announcements
 * @property {string | null} focused The id of whatever has the keyboard.
 * @property {{ rect: number[], hidden: number[] }[]} scrollers With how much each hides above and below.
 *
 * @typedef {object} View
 * @property {Controls} controls
 * @property {import("./field.js").Entry} entry
 * @property {import("./history.js").Trail} trail
 * @property {import("./later.js").Wants} wants
 * @property {boolean} isHighQuality
 * @property {boolean} isSitting
 * @property {string[]} holdings The names of the results that would go with the page.
 */

/**
 * What the last frame showed. The tests read it too, to see what scrolls.
 * @type {View}
 */
export let view;

/** @param {string} json */
export function showView(json) {
  if (stopped.aborted) return;
  view = JSON.parse(json);
  finishOpening();
  showMirror(view.controls);
  showField(view.controls, view.entry);
  showLens(view.controls.lens);
  fetchWanted(view.wants);
  if (isKiosk) return;
  showTrail(view.trail);
  guardResults(view.holdings);
  // A sitter keeps still for minutes, and the screen must not lock on them.
  keepScreenOn(view.isSitting);
}

stopped.addEventListener("abort", () => keepScreenOn(isKiosk));

export const isHidden = () => document.hidden;

export const wordKeys = () => Object.keys(words).map((key) => (key.includes(".") ? key : `page.${key}`));

/**
 * @param {string} language
 * @param {string[]} translations In the order of `wordKeys`.
 */
export function translate(language, translations) {
  speak(language, Object.fromEntries(Object.keys(words).map((key, at) => [key, translations[at]])));
}
