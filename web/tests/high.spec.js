// `high`, which a real GPU shows, against `low` at the same instant. The program's clock is the test's.
import { english, expect, test } from "./support/exhibit.js";
import { measurePicture } from "./support/pictures.js";

/** @import { Exhibit } from "./support/exhibit.js" */

test.use({ viewport: { width: 640, height: 400 } });
/** Where that window shows the stamp and the knob, and no card. */
const MACHINE = { x: 360, y: 200, width: 236, height: 110 };
/** Of 255, in the channel that differs most. */
const CLEAR_GAP = 40;
/** A still picture is taken in pieces, one to a frame. */
const SETTLING_FRAMES = 35;

/** Runs in the page: time stands still while `clock.isHeld`. */
function takeClock() {
  const trueNow = performance.now.bind(performance);
  const clock = { ms: 0, isHeld: false };
  let last = 0;
  performance.now = () => {
    const now = trueNow();
    if (!clock.isHeld) clock.ms += now - last;
    last = now;
    return clock.ms;
  };
  Object.assign(window, { clock });
}

/**
 * Moves the clock on by so much, and holds it there.
 * @param {Exhibit} exhibit
 * @param {number} seconds
 */
async function pass(exhibit, seconds) {
  await exhibit.page.evaluate((ms) => {
    const clock = Reflect.get(window, "clock");
    Object.assign(clock, { ms: clock.ms + ms, isHeld: true });
  }, 1000 * seconds);
  await exhibit.frames(3);
}

/**
 * @param {Exhibit} exhibit
 * @param {string} name
 */
async function look(exhibit, name) {
  await exhibit.frames(SETTLING_FRAMES);
  const png = await exhibit.page.screenshot({ clip: MACHINE, path: test.info().outputPath(`${name}.png`) });
  return (await measurePicture(exhibit.page, png)).levels;
}

/**
 * The pixels in which two pictures clearly differ.
 * @param {Buffer} one
 * @param {Buffer} other
 */
function differences(one, other) {
  const pixels = new Set();
  one.forEach((level, at) => Math.abs(level - other[at]) > CLEAR_GAP && pixels.add(at >> 2));
  return pixels;
}

/**
 * Plays a movement at both qualities. What moved must look the same in both, and so must the whole.
 * @param {Exhibit} exhibit
 * @param {string} fragment
 * @param {() => Promise<void>} prepare Leaves the clock held, just before the movement.
 * @param {() => Promise<void>} move Leaves it held in the middle.
 */
async function expectAlike(exhibit, fragment, prepare, move) {
  const { page } = exhibit;
  await page.addInitScript(takeClock);
  const film = async (/** @type {string} */ quality) => {
    await exhibit.open(`?quality=${quality}${fragment}`);
    expect((await exhibit.view()).isHighQuality).toBe(quality === "high");
    await prepare();
    const before = await look(exhibit, `${quality}-before`);
    await move();
    return { before, during: await look(exhibit, `${quality}-during`) };
  };
  const [low, high] = [await film("low"), await film("high")];
  const [moved, unlike] = [differences(low.before, low.during), differences(low.during, high.during)];
  const movedUnlike = [...moved].filter((pixel) => unlike.has(pixel));
  expect(moved.size).toBeGreaterThan(100);
  expect(movedUnlike.length / moved.size).toBeLessThan(0.1);
  expect(unlike.size / (low.during.length / 4)).toBeLessThan(0.02);

  // Nothing of the page may show through the canvas.
  await page.locator("#stage").evaluate((stage) => (stage.style.background = "magenta"));
  expect(differences(high.during, await look(exhibit, "on-magenta")).size).toBe(0);
  const attributes = () => document.querySelector("canvas")?.getContext("webgl2")?.getContextAttributes();
  expect(await page.evaluate(attributes)).toMatchObject({ alpha: false });
}

test("the stamp in the air is drawn in high as in low", async ({ exhibit, page }) => {
  const prepare = async () => {
    await pass(exhibit, 0);
    await exhibit.submit("Dev is based");
    await exhibit.field.waitFor({ state: "hidden" });
    // The paper stops at 10.4 s, the scores are up by 11.5, and the stamp lands at 11.9.
    for (const seconds of [10.5, 1.05]) await pass(exhibit, seconds);
  };
  await expectAlike(exhibit, "", prepare, () => pass(exhibit, 0.32));
  await expect(page.getByRole("main")).not.toContainText(english["desk.verdict.no_deception"]);
});

test("a knob that is turning is drawn in high as in low", async ({ exhibit, page }) => {
  const prepare = async () => {
    const jumpy = page.getByRole("button", { name: /the pens jumped$/ });
    await expect(jumpy).toHaveCount(2);
    for (const label of await jumpy.allTextContents()) await exhibit.press(label);
    await exhibit.press(english["examiner.how_often"]);
    await exhibit.hears(/8 of 10 spies caught/);
    // The camera comes to rest.
    for (let step = 0; step < 12; step++) await pass(exhibit, 0.25);
  };
  const turn = async () => {
    const [x, y] = [MACHINE.x + MACHINE.width / 2, MACHINE.y + MACHINE.height / 2];
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const left of [10, 50, 100]) await page.mouse.move(x - left, y).then(() => exhibit.frames(2));
    await page.mouse.up();
  };
  await expectAlike(exhibit, "#examiner", prepare, turn);
});
