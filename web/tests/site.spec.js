import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { listen } from "../tools/server.js";
import { MOST_FILE_BYTES, MOST_FIRST_BYTES } from "../tools/sizes.js";
import { SITE, buildOf, english, expect, packedProgram, spanish, test } from "./support/exhibit.js";

test("a plain host sends little enough, and nothing more until the first verdict @visit", async ({
  exhibit,
  page,
  site,
}) => {
  await exhibit.open();
  await exhibit.button(english["overlay.choose_language"]).waitFor({ state: "attached" });
  await exhibit.submit("Dev is based");
  await exhibit.hears(new RegExp(english["desk.question.machine"]));
  expect(site.requests.filter((url) => /strings-|word-filter|examiner|chair|service-worker/.test(url))).toEqual([]);
  const bytes = await page.evaluate(() =>
    performance.getEntries().reduce((sum, entry) => sum + (Reflect.get(entry, "transferSize") ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(packedProgram().length);
  expect(bytes).toBeLessThanOrEqual(MOST_FIRST_BYTES);
  await expect.poll(() => `${site.requests}`).toContain("chair.ogg");
});

test("a language and a game's speech are fetched when they are asked for", async ({ exhibit, site }) => {
  const fetched = () => site.requests.flatMap((url) => /strings-\w+|\w+\.ogg/.exec(url)?.[0] ?? []);
  const choose = async (/** @type {Record<string, string>} */ words) => {
    await exhibit.press(english["overlay.choose_language"]);
    await exhibit.press(words["overlay.language"]);
  };
  site.answers["strings-es.bin"] = (response) => response.writeHead(503).end();
  await exhibit.open();
  await choose(spanish);
  await exhibit.hears(new RegExp(english["page.language_failed"]));
  site.answers = {};
  await exhibit.press(english["overlay.choose_language"]);
  await exhibit.press(spanish["overlay.close"]);
  await expect(exhibit.screen).toContainText(spanish["overlay.opening"]);
  await expect(exhibit.button(/^Dev is based,/)).toHaveCount(0);

  expect(fetched().filter((name) => name.endsWith(".ogg"))).toEqual(["desk.ogg"]);
  await exhibit.press(spanish["overlay.examiner"]);
  await expect.poll(fetched).toContain("examiner.ogg");
  expect(fetched()).not.toContain("chair.ogg");
});

test("no file is too large for a plain host", () => {
  const sizes = readdirSync(SITE, { recursive: true, encoding: "utf8" }).map(
    (name) => statSync(join(SITE, name)).size,
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(MOST_FILE_BYTES);
});

test("the page shows at once, with true progress, its icon and its preview card @both", async ({
  page,
  site,
  request,
}) => {
  const program = packedProgram();
  site.answers["program.bin"] = (response) => response.write(program.subarray(0, program.length * 0.405));
  await page.goto(site.url);
  await expect(page).toHaveTitle("Polygraph Desk");
  await expect(page.getByText("40%")).toBeVisible();
  expect(
    await page.getByRole("progressbar").evaluate((bar) => Number(bar.getAttribute("value"))),
  ).toBeCloseTo(0.405);

  const pictures = {
    "image/png": await page.getAttribute("[rel=icon]", "href"),
    "image/jpeg": await page.getAttribute("[property='og:image']", "content"),
  };
  for (const [type, picture] of Object.entries(pictures))
    expect((await request.get(site.url + picture)).headers()["content-type"]).toBe(type);
});

test("one visit is enough to install it and use it offline @both", async ({
  exhibit,
  page,
  context,
  site,
}) => {
  await exhibit.openAndKeep();
  expect(site.requests.filter((url) => /program\.bin|light\.bin|chair\.ogg/.test(url))).toHaveLength(3);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await devtools.send("Network.clearBrowserCache");
  await context.setOffline(true);
  site.answers[""] = (response) => response.destroy();
  await page.reload();
  await exhibit.opened();
  await exhibit.submit("Funds are safe");
  await exhibit.hears(/Total −12\. Deception indicated/);
  await exhibit.press(english["overlay.choose_language"]);
  await exhibit.press(spanish["overlay.language"]);
  await expect(exhibit.button(spanish["overlay.next_claim"])).toBeAttached();
});

test("a new build shows on the next visit and replaces the cached one", async ({ exhibit, page, site }) => {
  const cachedBuilds = () =>
    page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
  await exhibit.openAndKeep();
  expect(await cachedBuilds()).toEqual([buildOf(SITE)]);

  site.rebuild("--address", site.url);
  const newBuild = buildOf(site.folder);
  expect(newBuild).not.toBe(buildOf(SITE));
  await page.reload();
  await expect(page.locator("[property='og:image']")).toHaveAttribute("content", `${site.url}preview.jpg`);
  await exhibit.opened();
  await expect.poll(cachedBuilds).toEqual([newBuild]);

  site.answers[""] = (response) => response.destroy();
  await page.reload();
  await exhibit.opened();
  await expect(page.locator("script[defer]")).toHaveAttribute("src", `${newBuild}/boot.js`);
});

test("a host that compresses what it sends serves as well", async ({ exhibit, site }) => {
  site.answers["program.bin"] = (response) =>
    response.writeHead(200, { "Content-Encoding": "gzip" }).end(gzipSync(packedProgram()));
  await exhibit.open("index.html");
});

test("the policy admits the AI host's one address, and only in a site built with it", async ({
  page,
  site,
}) => {
  /** @type {(string | undefined)[]} */
  const reached = [];
  const other = await listen(0, ({ url }, response) => {
    reached.push(url);
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  const tryAll = async () => {
    await page.goto(site.url);
    const urls = [`${other.origin}/v1/chat/completions`, `${other.origin}/v1/models`];
    return page.evaluate(
      (all) =>
        Promise.all(
          all.map((url) =>
            fetch(url).then(
              () => true,
              () => false,
            ),
          ),
        ),
      urls,
    );
  };
  site.answers["program.bin"] = (response) => response.writeHead(404).end();
  try {
    expect(await tryAll()).toEqual([false, false]);
    site.rebuild("--ai-endpoint", other.origin);
    expect(await tryAll()).toEqual([true, false]);
    expect(reached).toEqual(["/v1/chat/completions"]);
  } finally {
    other.close();
  }
});
