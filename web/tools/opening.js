// What the page needs to paint the first screen before the program is there, taken from the program itself:
// a still of the P-7, and where that screen's parts go in windows of every shape. It also gives its baked light.
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { CONSTANTS } from "./constants.js";
import { listen, sendFile } from "./server.js";

const PARTS = /** @type {const} */ (["header", "stage", "strip", "card", "sight", "zoom"]);
/** A window whose stage shows the whole desk, with room above and below. */
const VIEWPORT = { width: 1200, height: 1040 };
const STILL_QUALITY = 62;
const { ROOMY_ABOVE, WIDE_FROM } = CONSTANTS;
const rising = (/** @type {number[]} */ marks) => marks.sort((a, b) => a - b);
/** Between these the page interpolates. They are closest where the layout changes its plan. */
const HEIGHTS = rising([240, 320, 390, 480, 576, 640, 720, 850, 1060, 1440, 2160, ROOMY_ABOVE, ROOMY_ABOVE + 1]);
const ASPECTS = rising([0.4, 0.5, 0.566, 0.75, 1, 1.44, 1.667, 1.778, 2.2, 3, WIDE_FROM - 1e-3, WIDE_FROM + 1e-3]);

/**
 * @typedef {Record<(typeof PARTS)[number], number[]>} Layout As `openingLayout` gives it.
 *
 * @typedef {object} Opening
 * @property {number[]} heights
 * @property {number[]} aspects
 * @property {Record<keyof Layout, number[][][]>} parts By height, then by aspect.
 * @property {number[]} still Its left, top, width and height, in sides of `sight` from that square's corner.
 */

/**
 * @param {Layout[][]} layouts
 * @param {number[]} still
 */
function asModule(layouts, still) {
  const parts = Object.fromEntries(
    PARTS.map((part) => [part, layouts.map((row) => row.map((one) => one[part]))]),
  );
  const rounded = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "number" ? Number(value.toFixed(4)) : value;
  return `export default ${JSON.stringify({ heights: HEIGHTS, aspects: ASPECTS, parts, still }, rounded)};\n`;
}

const NOWHERE = /** @type {Layout} */ (Object.fromEntries(PARTS.map((part) => [part, [0, 0, 0, 0]])));
/** Enough for a draft of the site to open. */
export const BLANK_OPENING = {
  "layouts.js": asModule(
    HEIGHTS.map(() => ASPECTS.map(() => NOWHERE)),
    [0, 0, 0, 0],
  ),
  "still.webp": "",
};

/** @param {string} draft A folder with the site in it. */
export async function takeOpening(draft) {
  const browser = await chromium.launch(launchOptions);
  const server = await listen(0, (request, response) => sendFile(draft, request.url ?? "/", response));
  try {
    const page = await browser.newPage({
      viewport: VIEWPORT,
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    await page.goto(`${server.origin}/?lang=en`);
    await page
      .locator("#stage:not(:has(#opening)), #stopped:not([hidden])")
      .first()
      .waitFor({ timeout: 600_000 });
    const [fault] = await page.getByRole("alert").allInnerTexts();
    if (fault) throw new Error(`The exhibit did not open in Chromium. ${fault}`);

    /** @type {(windows: number[][]) => Promise<Layout[]>} */
    const ask = (windows) =>
      page.evaluate(async (sizes) => {
        const { openingLayout } = await import(new URL("program.js", document.scripts[0].src).href);
        return sizes.map((size) => JSON.parse(openingLayout(...size)));
      }, windows);
    const layouts = await Promise.all(
      HEIGHTS.map((tall) => ask(ASPECTS.map((aspect) => [aspect * tall, tall]))),
    );
    const [{ stage, sight }] = await ask([[VIEWPORT.width, VIEWPORT.height]]);
    const [x, y, width, height] = stage;
    const devtools = await page.context().newCDPSession(page);
    const { data } = await devtools.send("Page.captureScreenshot", {
      format: "webp",
      quality: STILL_QUALITY,
      clip: { x, y, width, height, scale: 1 },
    });
    const still = [x - sight[0], y - sight[1], width, height].map((pixels) => pixels / sight[2]);
    const light = await page.evaluate(async () =>
      (await import(new URL("program.js", document.scripts[0].src).href)).bakeLight(),
    );
    return {
      "layouts.js": asModule(layouts, still),
      "still.webp": Buffer.from(data, "base64"),
      light: Buffer.from(light),
    };
  } finally {
    server.close();
    await browser.close();
  }
}
