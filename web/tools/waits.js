// Times what a visitor waits for once the exhibit is open, on a phone's connection and with no GPU.
// [SITE=FOLDER] [RUNS=3] node web/tools/waits.js
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect as baseExpect } from "@playwright/test";
import { Exhibit, SUB_PATH, Site, english, spanish } from "../tests/support/exhibit.js";
import { NETWORK, printMedians } from "./benchmark.js";
import { launchOptions } from "./chromium.js";
import { listen } from "./server.js";

const RUNS = Number(process.env.RUNS ?? 3);
const VIEWPORT = { width: 800, height: 480 };
const PATIENCE_MS = 300_000;
/** Frames are still watched this long after a wait has ended, for a stall that it left behind. */
const AFTERMATH_MS = 500;
const expect = baseExpect.configure({ timeout: PATIENCE_MS });

/** Runs in the page: notes the last press, each frame since, and each change of what is shown. */
function watch() {
  const log = { pressMs: 0, frames: [0], changes: [{ ms: 0, text: "" }] };
  Object.assign(window, { log });
  for (const type of ["pointerup", "drop"]) {
    const restart = (/** @type {Event} */ { timeStamp }) =>
      Object.assign(log, { pressMs: timeStamp, frames: [timeStamp], changes: [] });
    addEventListener(type, restart, { capture: true });
  }
  (function onFrame() {
    log.frames.push(performance.now());
    requestAnimationFrame(onFrame);
  })();
  const onChange = () => log.changes.push({ ms: performance.now(), text: document.body?.textContent ?? "" });
  new MutationObserver(onChange).observe(document, { childList: true, subtree: true });
}

/**
 * Runs in the page.
 * @param {string} text What is on screen once the wait is over.
 */
function measure(text) {
  /** @type {{ pressMs: number, frames: number[], changes: { ms: number, text: string }[] }} */
  const { pressMs, frames, changes } = Reflect.get(window, "log");
  const gaps = frames.slice(1).map((ms, at) => ms - frames[at]);
  const done = changes.find((change) => change.text.includes(text));
  return (
    done && {
      "answered (ms)": changes[0].ms - pressMs,
      "done (ms)": done.ms - pressMs,
      "longest frame (ms)": Math.max(...gaps),
    }
  );
}

/**
 * Writes a pulse at 100 Hz, whose rate wanders.
 * @param {string} path
 * @param {number} megabytes
 */
function writeRecording(path, megabytes) {
  const rows = ["time,ppg"];
  for (let [at, bytes, beats] = [0, 0, 0]; bytes < megabytes * 1e6 - 100; at++) {
    beats += (72 + 6 * Math.sin(at / 700)) / 6000;
    rows.push(`${(at / 100).toFixed(2)},${(500 + 100 * Math.exp(-((8 * (beats % 1) - 2) ** 2))).toFixed(1)}`);
    bytes += rows[at + 1].length + 1;
  }
  writeFileSync(path, rows.join("\n"));
}

/** @type {Map<string, Record<string, number>[]>} */
const results = new Map();
const site = new Site(mkdtempSync(join(tmpdir(), "polygraph-desk-")));
const server = await listen(0, site.answer);
site.url = server.origin + SUB_PATH;
const recordings = [1, 50].map((megabytes) => ({ megabytes, path: join(site.scratch, `${megabytes}.csv`) }));
for (const { megabytes, path } of recordings) writeRecording(path, megabytes);

/** @param {import("@playwright/test").Page} page */
async function visit(page) {
  const exhibit = new Exhibit(page, site, false);
  const devtools = await page.context().newCDPSession(page);
  const press = (/** @type {string} */ key) => exhibit.press(english[key]);
  /** @type {(name: string, act: () => Promise<unknown>, text: string) => Promise<void>} */
  const time = async (name, act, text) => {
    await act();
    await expect.poll(() => page.evaluate(measure, text), name).toBeTruthy();
    await page.waitForTimeout(AFTERMATH_MS);
    results.set(name, [...(results.get(name) ?? []), (await page.evaluate(measure, text)) ?? {}]);
  };
  /** @type {(name: string, key: string, then?: string) => Promise<void>} */
  const timePress = (name, key, then = "overlay.close") => time(name, () => press(key), english[then]);

  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(watch);
  await exhibit.open();
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await timePress("How it works", "overlay.how.title");
  await press("overlay.close");
  await timePress("the list of languages", "overlay.choose_language");
  await time("a change of language", () => exhibit.press(spanish["overlay.language"]), spanish["overlay.opening"]);
  await exhibit.press(spanish["overlay.choose_language"]);
  await press("overlay.language");

  await time("a test", () => exhibit.press(/^Dev is based,/), english["desk.question.sitting"]);
  await timePress("More", "overlay.more");
  await time("saving the sheet", () => press("overlay.save.button"), "Saved");
  await press("overlay.more");
  await time("Look inside", () => press("overlay.inside.title"), english["overlay.close"]);
  await press("overlay.close");
  await timePress("a new claim", "overlay.next_claim", "overlay.opening");

  await time("Be the examiner", () => press("overlay.examiner"), "suspects");
  await timePress("the Chair", "overlay.chair", "sitting.demonstration.watch");
  await timePress("The science", "sitting.science.title");
  await press("overlay.close");
  await timePress("Move the needle", "sitting.demonstration.watch", "sitting.fast_forward");
  await press("sitting.fast_forward");
  await press("sitting.needle.onward");
  await press("sitting.fast_forward");
  await time("saving a recording", () => press("sitting.save_recording"), "Saved");

  for (const { megabytes, path } of recordings) {
    await page.goto("about:blank");
    await exhibit.open("#chair");
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    const drop = async () => {
      for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
        await devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
    };
    await time(`opening ${megabytes} MB`, drop, english["sitting.pulse.play_through"]);
    await timePress(`playing ${megabytes} MB through`, "sitting.pulse.play_through", "sitting.over.title");
  }
}

for (let run = 0; run < RUNS; run++) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: "block" });
  page.on("dialog", (dialog) => dialog.accept());
  await visit(page).finally(() => browser.close());
}
server.close();
rmSync(site.scratch, { recursive: true });
printMedians(results, 0);
