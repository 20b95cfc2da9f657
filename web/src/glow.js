// Reduces a video frame to its mean colour and its evenness, which is all the Chair sees of it.

/** @typedef {{ mean: number[], spread: number }} Glow On a scale of 0 to 255. */

/** Enough points a side to average away the sensor's noise. */
const SIDE_POINTS = 64;

/**
 * @param {(column: number, row: number) => ArrayLike<number>} colourAt Red, green and blue at a point.
 * @returns {Glow}
 */
function glowOf(colourAt) {
  const count = SIDE_POINTS ** 2;
  const mean = [0, 0, 0];
  let meanSquare = 0;
  for (let point = 0; point < count; point++) {
    const colour = colourAt(point % SIDE_POINTS, Math.floor(point / SIDE_POINTS));
    for (let channel = 0; channel < 3; channel++) mean[channel] += colour[channel] / count;
    meanSquare += ((colour[0] + colour[1] + colour[2]) / 3) ** 2 / count;
  }
  const brightness = (mean[0] + mean[1] + mean[2]) / 3;
  return { mean, spread: Math.sqrt(Math.max(0, meanSquare - brightness ** 2)) };
}

/** @type {OffscreenCanvasRenderingContext2D | null} */
let scratch = null;

/** @param {CanvasImageSource} picture */
export function pictureGlow(picture) {
  scratch ??= new OffscreenCanvas(SIDE_POINTS, SIDE_POINTS).getContext("2d", { willReadFrequently: true });
  if (!scratch) throw new Error("This browser can't read a video's frames.");
  scratch.drawImage(picture, 0, 0, SIDE_POINTS, SIDE_POINTS);
  const { data } = scratch.getImageData(0, 0, SIDE_POINTS, SIDE_POINTS);
  return glowOf((column, row) => data.subarray((row * SIDE_POINTS + column) * 4));
}

/** @param {number} level */
const clamp = (level) => Math.min(255, Math.max(0, level));

/**
 * Reads the planes that cameras deliver, because drawing a frame can wait on the page's thread.
 * @param {VideoFrame} frame
 */
export async function frameGlow(frame) {
  const { format, visibleRect, colorSpace } = frame;
  if (!visibleRect || (format !== "I420" && format !== "NV12")) return pictureGlow(frame);
  const bytes = new Uint8Array(frame.allocationSize());
  const [luma, u, v = { ...u, offset: u.offset + 1 }] = await frame.copyTo(bytes);
  const chromaBytes = format === "NV12" ? 2 : 1;
  const [black, lumaGain, chromaGain] = colorSpace.fullRange ? [0, 1, 1] : [16, 255 / 219, 255 / 224];
  return glowOf((column, row) => {
    const x = Math.floor((column * visibleRect.width) / SIDE_POINTS);
    const y = Math.floor((row * visibleRect.height) / SIDE_POINTS);
    const chroma = (/** @type {PlaneLayout} */ { offset, stride }) =>
      (bytes[offset + (y >> 1) * stride + (x >> 1) * chromaBytes] - 128) * chromaGain;
    const grey = (bytes[luma.offset + y * luma.stride + x] - black) * lumaGain;
    const [blue, red] = [chroma(u), chroma(v)];
    // ITU-R BT.601, which small pictures use.
    return [clamp(grey + 1.402 * red), clamp(grey - 0.344 * blue - 0.714 * red), clamp(grey + 1.772 * blue)];
  });
}
