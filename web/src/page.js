// The page's own elements and words.
import site from "./site.js";

export const isKiosk = new URLSearchParams(location.search).has("kiosk");

/** By key. The program replaces them if a kiosk has another language. */
export const words = site.words;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

export const canvas = element("exhibit", HTMLCanvasElement);

/**
 * @param {HTMLElement} item
 * @param {number[]} rect Left, top, width and height, as on the canvas.
 */
export function place({ style }, rect) {
  [style.left, style.top, style.width, style.height] = rect.map((pixels) => `${pixels}px`);
}
