// What covers the exhibit once it has stopped: by a fault, or because a kiosk's staff closed it.
import { canvas, element, isKiosk, mayTakeFocus, say, stage } from "./page.js";

/** A second lost context this soon after a reload would only reload for ever. */
const RELOAD_GUARD_MS = 20_000;
const KIOSK_RETRY_MS = 15_000;
const KIOSK_CLOSED_MS = 60_000;

/** Whether this is the reload after a lost context. `high` takes more of the memory that was lacking. */
export const hasLostContext = Boolean(history.state?.reloadedMs);

const stopping = new AbortController();
export const stopped = stopping.signal;
const closing = new AbortController();
export const closedByStaff = closing.signal;

function stop() {
  stopping.abort();
  stage.inert = true;
}

/** @param {string[]} keys Of the title, the text and the button. */
function showCard(...keys) {
  stop();
  ["fault-title", "fault-text", "try-again"].forEach((id, at) => say(element(id, HTMLElement), keys[at]));
  element("stopped", HTMLElement).hidden = false;
  if (mayTakeFocus()) element("try-again", HTMLElement).focus();
}

/**
 * Shows the first fault only, since the rest follow from it.
 * @param {"no_webgl" | "old_browser" | "download_failed" | "crashed" | "context_lost" | "no_edition"} cause
 * @param {unknown} [detail]
 */
export function showFault(cause, detail = "") {
  if (stopped.aborted) return;
  showCard("fault", cause, "try_again");
  element("fault-detail", HTMLElement).textContent = String(detail).slice(0, 300);
  if (isKiosk) setTimeout(() => location.reload(), KIOSK_RETRY_MS);
}

function reloadWhenSeen() {
  if (document.hidden) return document.addEventListener("visibilitychange", reloadWhenSeen, { once: true });
  history.replaceState({ reloadedMs: Date.now() }, "");
  location.reload();
}

/** The engine can't rebuild what it had on the graphics adapter, so the page starts again. */
function loseContext() {
  if (stopped.aborted) return;
  if (Date.now() - history.state?.reloadedMs < RELOAD_GUARD_MS) return showFault("context_lost");
  stop();
  reloadWhenSeen();
}

/** @param {unknown} cause */
export function showCrash(cause) {
  // The program may trip over a lost context before the browser announces it.
  if (canvas.getContext("webgl2")?.isContextLost()) return loseContext();
  console.error(cause);
  showFault("crashed", cause);
}

/**
 * Unless by a fault, the exhibit closes only for a kiosk's staff. They get the browser's keys back, and
 * if they walk away it opens again as a kiosk.
 */
export function exhibitClosed() {
  if (!isKiosk || stopped.aborted) return showFault("crashed");
  closing.abort();
  showCard("closed", "reopens", "reopen");
  if (document.fullscreenElement) document.exitFullscreen();
  setTimeout(() => location.reload(), KIOSK_CLOSED_MS);
}

canvas.addEventListener("webglcontextlost", loseContext);
addEventListener("error", ({ error, filename }) => {
  const isOurs =
    error instanceof WebAssembly.RuntimeError || filename?.startsWith(new URL(".", import.meta.url).href);
  if (isOurs && !stopped.aborted) showCrash(error);
});
