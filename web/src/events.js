// What has happened in the page, kept until the program's next frame takes it.

/**
 * @typedef {"submit" | "reel" | "recordings" | "languages" | "redraw" | { type: string } | { link: string }
 *   | { press: string } | { back: number } | { focus: string | null } | { file: string }
 *   | { tell: { key: string, blank?: string[] } } | { reduce_motion: boolean } | { recording: object }} PageEvent
 */

/** @type {PageEvent[]} */
const events = [];
/** @type {Uint8Array[]} */
const files = [];
let wake = () => {};

/** @param {() => void} wakeProgram A still exhibit draws no frames until it is woken. */
export function onEvents(wakeProgram) {
  wake = wakeProgram;
}

/** @param {PageEvent} event */
export function send(event) {
  events.push(event);
  // Later, because the program itself may have caused this event and still be running.
  queueMicrotask(wake);
}

/**
 * Has the exhibit show a passing notice.
 * @param {string} key In the `[page]` table.
 * @param {[name: string, value: string]} [blank]
 */
export const tell = (key, blank) => send({ tell: { key: `page.${key}`, blank } });

/**
 * @param {PageEvent} event
 * @param {Uint8Array} bytes
 */
export function sendWithBytes(event, bytes) {
  files.push(bytes);
  send(event);
}

/**
 * Takes back an event that the program has not seen, and says whether there was one.
 * @param {PageEvent} unwanted
 */
export function withdraw(unwanted) {
  const waiting = events.splice(0);
  return events.push(...waiting.filter((event) => event !== unwanted)) < waiting.length;
}

/** Half an emoji is no text to Rust, and would spoil every event sent with it. */
const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;

export const takeEvents = () => JSON.stringify(events.splice(0), wellFormed);

/** The bytes of the oldest event that has any. */
export const takeFile = () => files.shift() ?? new Uint8Array();
