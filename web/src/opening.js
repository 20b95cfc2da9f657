// The first screen, painted from a still while the program loads. Its claim field is the real one.
import { withdraw } from "./events.js";
import { input, placeField, submit } from "./field.js";
import layouts from "./layouts.js";
import { element, isKiosk, isTilesOnly, place, say, stage, words } from "./page.js";

/** As long as the dissolve in opening.css. */
const DISSOLVE_MS = 350;

const opening = element("opening", HTMLElement);
const waiting = element("waiting", HTMLElement);
const loading = new AbortController();

/**
 * The two marks that a value lies between, each with its weight.
 * @param {number[]} marks In rising order.
 * @param {number} value
 */
function between(marks, value) {
  const upper = Math.min(Math.max(marks.filter((mark) => mark <= value).length, 1), marks.length - 1);
  const share = (value - marks[upper - 1]) / (marks[upper] - marks[upper - 1]);
  return [
    [upper - 1, 1 - share],
    [upper, share],
  ];
}

/**
 * Where the program will put a part, from the table of windows that the build asked it about.
 * @param {keyof typeof layouts.parts} part
 */
function placeOf(part) {
  const { heights, aspects, parts } = layouts;
  const blend = parts[part][0][0].map(() => 0);
  for (const [row, rowWeight] of between(heights, stage.clientHeight))
    for (const [column, weight] of between(aspects, stage.clientWidth / stage.clientHeight))
      parts[part][row][column].forEach((value, at) => (blend[at] += rowWeight * weight * value));
  return blend;
}

function layOut() {
  opening.style.setProperty("--point", `${placeOf("zoom")[0]}px`);
  place(element("opening-header", HTMLElement), placeOf("header"));
  place(element("paper", HTMLElement), placeOf("strip"));
  place(element("opening-card", HTMLElement), placeOf("card"));
  const [x, y, scale] = placeOf("sight");
  const [left, top, width, height] = layouts.still.map((share) => share * scale);
  place(element("still", HTMLElement), [x + left, y + top, width, height]);
  opening.classList.add("placed");
  if (isKiosk || isTilesOnly) return;
  const [slot, whole] = [element("claim-slot", HTMLElement), stage].map((item) =>
    item.getBoundingClientRect(),
  );
  placeField([slot.x, slot.y - whole.y, slot.width, slot.height], words["overlay.field.title"]);
}

export function showOpening() {
  const { signal } = loading;
  if (isTilesOnly) element("invitation", HTMLElement).hidden = true;
  layOut();
  addEventListener("resize", layOut, { signal });
  document.fonts.addEventListener("loadingdone", layOut, { signal });
  element("examine", HTMLElement).addEventListener("click", submit);
  input.addEventListener("submit", showWaiting, { signal });
  // A claim that is being changed is no longer ready.
  const takeBack = () => withdraw("submit") && say(waiting, "tagline");
  input.addEventListener("input", takeBack, { signal });
}

/** A claim is in hand, and will run as soon as it can. */
export const showWaiting = () => say(waiting, "waiting");

/** @param {number} share Of the download, from 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
  element("paper", HTMLElement).style.setProperty("--share", `${share}`);
  element("percent", HTMLElement).textContent = `${Math.floor(Math.min(share, 1) * 100)}%`;
  if (share >= 1) say(element("step", HTMLElement), "starting");
}

export function finishOpening() {
  if (loading.signal.aborted) return;
  loading.abort();
  performance.mark("first-frame");
  opening.inert = true;
  opening.classList.add("leaving");
  setTimeout(() => opening.remove(), DISSOLVE_MS);
}
