// A fingertip on the rear camera, with the phone's accelerometer for movement.
import { pictureGlow } from "./glow.js";
import { closeLens, isBusy, openLens, video } from "./lens.js";
import { words } from "./page.js";
import { withGesture } from "./dialog.js";

/** @import { Feed } from "./sensors.js" */
/** @typedef {(stampSeconds: number, arrivedMs: number, glow: import("./glow.js").Glow) => void} OnFrame */

const STANDARD_GRAVITY = 9.80665;
const RETRY_MS = 2000;
/** A stamp this far from its frame's arrival belongs to a clock that was reset. */
const CLOCK_JUMP_SECONDS = 2;

const hasCamera = () => Boolean(navigator.mediaDevices?.getUserMedia);
/** A browser names no lens before it is allowed one, so what is worked by finger is taken for a phone. */
export const hasRearCamera = () => hasCamera() && matchMedia("(pointer: coarse)").matches;

/**
 * @param {MediaStreamTrack} track
 * @param {OnFrame} onFrame
 * @returns {() => void} Stops reading.
 */
function readFrames(track, onFrame) {
  if (globalThis.MediaStreamTrackProcessor) {
    const { readable } = new globalThis.MediaStreamTrackProcessor({ track, maxBufferSize: 8 });
    const worker = new Worker(new URL("camera-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) =>
      onFrame(data.stampSeconds, data.arrivedMs - performance.timeOrigin, data.glow);
    worker.postMessage(readable, [readable]);
    return () => worker.terminate();
  }

  /** @type {VideoFrameRequestCallback} */
  const read = (nowMs, { captureTime, mediaTime }) => {
    onFrame(captureTime ? captureTime / 1000 : mediaTime || nowMs / 1000, nowMs, pictureGlow(video));
    request = video.requestVideoFrameCallback(read);
  };
  let request = video.requestVideoFrameCallback(read);
  return () => video.cancelVideoFrameCallback(request);
}

/**
 * Reports frames on the page's clock, keeping the spacing of their own stamps.
 * @param {Feed} feed
 * @returns {OnFrame}
 */
function frameReporter(feed) {
  let offsetSeconds = Infinity;
  return (stampSeconds, arrivedMs, glow) => {
    const lagSeconds = arrivedMs / 1000 - stampSeconds;
    // The quickest frame to arrive tells best how the two clocks stand.
    if (lagSeconds < offsetSeconds || lagSeconds > offsetSeconds + CLOCK_JUMP_SECONDS)
      offsetSeconds = lagSeconds;
    feed.report({ frame: { seconds: stampSeconds + offsetSeconds, ...glow } });
  };
}

/** @param {Feed} feed */
async function followMotion(feed) {
  const report = (/** @type {DeviceMotionEvent} */ { accelerationIncludingGravity: felt, timeStamp }) => {
    if (typeof felt?.x !== "number") return;
    const g = [felt.x, felt.y, felt.z].map((axis) => (axis ?? 0) / STANDARD_GRAVITY);
    feed.report({ motion: { seconds: timeStamp / 1000, g } });
  };
  addEventListener("devicemotion", report, { signal: feed.closed });
  /** @type {(() => Promise<string>) | undefined} */
  const ask = Reflect.get(globalThis.DeviceMotionEvent ?? {}, "requestPermission");
  // Without it the Chair still works, but can't tell that the sitter moved.
  if (ask)
    await withGesture({ text: words.allow_motion, action: words.go_on }, () =>
      ask.call(DeviceMotionEvent),
    ).catch(() => {});
}

/**
 * Films until the camera is taken away, the feed is closed, or another lens is wanted.
 * @param {Feed} feed
 */
async function film(feed) {
  const track = await openLens();
  try {
    if (feed.closed.aborted) return;
    feed.report({ connected: track.label });
    const stop = readFrames(track, frameReporter(feed));
    await Promise.race([feed.until(track, "ended"), feed.until(track, "swapped")]);
    stop();
    return track.readyState === "live";
  } finally {
    closeLens(track);
  }
}

/** @param {Feed} feed */
export async function runCamera(feed) {
  if (!hasCamera()) return feed.fault("no_camera");
  followMotion(feed);
  while (!feed.closed.aborted) {
    try {
      const isSwapped = await film(feed);
      if (isSwapped) continue;
      feed.fault("silent");
    } catch (error) {
      if (error instanceof DOMException && error.name === "NotAllowedError")
        return feed.fault("permission_refused", error);
      feed.fault("no_camera", error);
      // Only a camera that another app is using is worth waiting for.
      if (!isBusy(error)) return;
    }
    await feed.pause(RETRY_MS);
  }
}
