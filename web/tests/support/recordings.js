// The real recordings beside the project, and a camera video made from one of them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** @param {string} name */
export const recording = (name) =>
  fileURLToPath(new URL(`../../../../shared/recordings/${name}`, import.meta.url));
export const hasRecordings = existsSync(recording("finger"));

const PULSE_HZ = 100;
const FRAMES_A_SECOND = 25;
const [WIDTH, HEIGHT] = [64, 48];

/**
 * @param {string} name
 * @param {number} column
 */
const numbers = (name, column) =>
  readFileSync(recording(name), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => Number(row.split(",")[column]));

/**
 * Films the resting recording as a torchlit fingertip, which dims by about 1% at each beat.
 * @param {string} path Where the Y4M file goes.
 * @returns {number[]} The true beat times, from the ECG taken with it.
 */
export function filmFingertip(path) {
  const pulse = numbers("finger/rest_100hz.csv", 1).filter(
    (_, row) => row % (PULSE_HZ / FRAMES_A_SECOND) === 0,
  );
  const sorted = [...pulse].sort((a, b) => a - b);
  const swing = sorted[Math.floor(sorted.length * 0.98)] - sorted[Math.floor(sorted.length * 0.02)];
  const pixels = WIDTH * HEIGHT;
  const frames = pulse.flatMap((value) => {
    // The light falls off across the picture, which also dithers its 8-bit levels as a real lens does.
    const luma = Buffer.alloc(pixels).map((_, at) => 82 + (12 * at) / pixels - (2 * value) / swing);
    return [Buffer.from("FRAME\n"), luma, Buffer.alloc(pixels / 4, 105), Buffer.alloc(pixels / 4, 200)];
  });
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n`;
  writeFileSync(path, Buffer.concat([Buffer.from(header), ...frames]));
  return numbers("reference/rest.beats.csv", 0);
}
