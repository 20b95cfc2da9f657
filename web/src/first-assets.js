// What the first frame needs besides the program. It follows that down the line, while the engine starts.
import { downloadFile, downloadPacked, patience } from "./download.js";
import { sendWithBytes } from "./events.js";

/** In the order of `FILES` in src/print/fonts.rs. */
const FONTS = ["typewriter", "typewriter-bold", "sans"];

/** @type {Uint8Array[]} */
let fonts = [];
let light = new Uint8Array();
let haveCome = false;

/** It fails only for want of a font. The program can bake its own light, and captions stand in for the speech. */
export async function fetchFirstAssets() {
  [fonts] = await Promise.all([
    Promise.all(FONTS.map((name) => downloadPacked(`${name}.bin`))),
    downloadPacked("light.bin").then((bytes) => (light = bytes), noMatter),
    downloadFile("desk.ogg", patience()).then((bytes) => sendWithBytes("reel", bytes), noMatter),
  ]);
  haveCome = true;
}

const noMatter = () => {};

export const haveFirstAssetsCome = () => haveCome;
export const fetchedLight = () => light;
export const fetchedFont = (/** @type {number} */ place) => fonts[place];
