// Reads every camera frame off the page's thread, so that slow drawing loses none of them.
import { frameGlow } from "./glow.js";

onmessage = async (/** @type {MessageEvent<ReadableStream<VideoFrame>>} */ { data: frames }) => {
  const reader = frames.getReader();
  for (let frame; (frame = (await reader.read()).value); frame.close()) {
    const arrivedMs = performance.timeOrigin + performance.now();
    postMessage({ stampSeconds: frame.timestamp / 1e6, arrivedMs, glow: await frameGlow(frame) });
  }
};
