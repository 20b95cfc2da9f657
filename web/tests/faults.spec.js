import { brotliCompressSync } from "node:zlib";
import { english, expect, packedProgram, test } from "./support/exhibit.js";

/** Runs in the page. */
const loseContext = () =>
  document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();

test("no WebGL2 is said in words, and the download is dropped @both", async ({ exhibit, page, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  site.holdProgram();
  const dropped = page.waitForEvent("requestfailed", (request) => request.url().endsWith("program.bin"));
  await page.goto(site.url);
  await expect(exhibit.fault).toContainText("WebGL2 is missing");
  await dropped;
});

test("each way a download can fail is said in words, and trying again works", async ({
  exhibit,
  page,
  site,
}) => {
  const start = packedProgram().subarray(0, 1e6);
  /** @type {(typeof site.answers)[]} */
  const failures = [
    { "site.js": (response) => response.destroy() },
    { "program.bin": (response) => response.writeHead(503).end() },
    { "program.bin": (response) => response.end("<p>Sign in to use this network</p>") },
    { "program.bin": (response) => response.write(start, () => response.destroy()) },
    { "program.bin": (response) => response.end(start) },
    { "brotli.bin": (response) => response.writeHead(404).end() },
    { "program.js": (response) => response.destroy() },
    { "sans.bin": (response) => response.writeHead(404).end() },
  ];
  const devtools = await page.context().newCDPSession(page);
  for (site.answers of failures) {
    await devtools.send("Network.clearBrowserCache");
    await page.goto(site.url);
    await expect(exhibit.fault).toContainText("could not be downloaded");
  }
  site.answers = {};
  await exhibit.button("Try again").click();
  await page.locator("#stopped").waitFor({ state: "hidden" });
  await exhibit.opened();
});

test("a browser that lacks some of the program's instructions is told that it is too old", async ({
  exhibit,
  page,
  site,
}) => {
  // One function, whose one instruction no browser has.
  const program = Buffer.from("0061736d01000000010401600000030201000a05010300ff0b", "hex");
  site.answers["program.bin"] = (response) => response.end(brotliCompressSync(program));
  await page.goto(site.url);
  await expect(exhibit.fault).toContainText(english["page.old_browser"]);
});

test("a panic is said in words", async ({ exhibit, page, site }) => {
  // The engine panics if it can't find its canvas.
  await page.addInitScript(() => (document.querySelector = () => null));
  await page.goto(site.url);
  await expect(exhibit.fault).toContainText("stopped on a fault of its own");
  await expect(exhibit.fault).toContainText("panicked");
});

test("a lost context reloads the page in low, unless it keeps being lost", async ({ exhibit, page }) => {
  await page.clock.setFixedTime(1);
  await exhibit.open("?quality=high");
  expect((await exhibit.view()).isHighQuality).toBe(true);
  await Promise.all([page.waitForEvent("load"), page.evaluate(loseContext)]);
  await exhibit.opened();
  expect((await exhibit.view()).isHighQuality).toBe(false);
  await page.evaluate(loseContext);
  await expect(exhibit.fault).toContainText("keeps taking the graphics away");
});

test.describe("at a pixel ratio of 3.5", () => {
  test.use({ deviceScaleFactor: 3.5 });

  test("rotation and the keyboard leave the field in view and the canvas within bounds @phone", async ({
    exhibit,
    page,
  }) => {
    const canvasSize = () =>
      page
        .locator("canvas")
        .evaluate((canvas) => ["width", "height"].map((side) => Number(canvas.getAttribute(side))));
    await exhibit.open();
    await exhibit.field.tap();
    await page.keyboard.type("Dev is");
    // Upright, with a keyboard, on its side, on its side with a keyboard, and wider than any phone.
    for (const [width, height] of [
      [360, 640],
      [360, 330],
      [640, 360],
      [640, 170],
      [2400, 170],
    ]) {
      await page.setViewportSize({ width, height });
      const ratio = Math.min(2, 4095 / width);
      await expect.poll(canvasSize).toEqual([Math.round(width * ratio), Math.round(height * ratio)]);
      await exhibit.frames(3);
      await expect(exhibit.field).toBeInViewport({ ratio: 0.99 });
      await expect(exhibit.field).toBeFocused();
    }
    await page.setViewportSize({ width: 360, height: 640 });
    await page.keyboard.type(" based");
    await exhibit.press("Examine");
    await exhibit.hears(/No deception indicated/);
  });
});
