// Times a cold visit by a link, on a phone's screen and connection and with no GPU.
// node web/tools/first-visit.js [SITE...] takes turns among built sites, so that they meet the same load.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { NETWORK, printMedians } from "./benchmark.js";
import { launchOptions } from "./chromium.js";
import { listen, sendFile } from "./server.js";

const RUNS = Number(process.env.RUNS ?? 5);
const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** Runs in the page. */
function markTyping() {
  if (document.querySelector("#stage:not([inert]) #claim:not([hidden])")) performance.mark("typing");
  else requestAnimationFrame(markTyping);
}

/** Runs in the page. A link's test starts in the frame that is marked as the first. */
function measure() {
  const seconds = (/** @type {string} */ name) => performance.getEntriesByName(name)[0]?.startTime / 1000;
  const [page, files] = ["navigation", "resource"].map(
    (type) => /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType(type)),
  );
  const before = [...page, ...files].filter((file) => file.startTime < 1000 * seconds("first-frame"));
  return {
    "typing (s)": seconds("typing"),
    "last byte (s)": Math.max(...before.map((file) => file.responseEnd)) / 1000,
    "first test (s)": seconds("first-frame"),
    "arrived (MB)": before.reduce((sum, file) => sum + file.transferSize, 0) / 1e6,
  };
}

/** @param {string} folder */
async function visit(folder) {
  const server = await listen(0, (request, response) => sendFile(folder, request.url ?? "/", response));
  const browser = await chromium.launch(launchOptions);
  // The throttle does not reach a service worker.
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.addInitScript(markTyping);
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(`${server.origin}/#claim=Dev%20is%20based`);
  await page.locator("#buttons > *").first().waitFor({ state: "attached", timeout: 300_000 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const figures = await page.evaluate(measure);
  await browser.close();
  server.close();
  return figures;
}

const named = process.argv.slice(2);
const sites = named.length ? named : [fileURLToPath(new URL("../dist", import.meta.url))];
/** @type {Map<string, Record<string, number>[]>} */
const runs = new Map(sites.map((site) => [site, []]));
for (let run = 0; run < RUNS; run++) for (const [site, figures] of runs) figures.push(await visit(site));
printMedians(runs, 2);
