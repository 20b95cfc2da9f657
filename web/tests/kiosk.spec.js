import { english, expect, test } from "./support/exhibit.js";

const SETTINGS = `version = 1
[claims]
standing = ["The moon is cheese"]
[language]
strings = "words/ours.toml"
[take_home]
web_address = "https://museum.example/desk/"
[staff]
pin = "2468"
`;
const STRINGS = '\uFEFF[kiosk]\r\nbegin = "Step right up"\r\n';

test("?kiosk runs by touch alone, with no files of its own @phone", async ({ exhibit, page }) => {
  await exhibit.open("?kiosk");
  await expect(exhibit.button("Touch to begin")).toBeAttached();
  await exhibit.press("Touch to begin");
  await exhibit.press("State your claim");
  await expect(page.locator("input:visible")).toHaveCount(0);
  for (const key of "rug") await exhibit.press(new RegExp(`^${key}$`, "i"));
  await exhibit.press("Examine");
  await exhibit.hears(/Total −\d+/);
  await exhibit.press(english["overlay.more"]);
  await exhibit.button(english["overlay.inside.title"]).waitFor();
  await expect(exhibit.button("Save the chart")).toHaveCount(0);
  await exhibit.press(english["overlay.close"]);
  await exhibit.press(english["overlay.next_claim"]);
  await expect(exhibit.button(/^rug/i)).toBeAttached();
  await exhibit.press("Start over");
  await expect(exhibit.button(/^rug/i)).toHaveCount(0);
});

test("?kiosk takes its settings and strings from beside the page, offline too", async ({
  exhibit,
  page,
  site,
}) => {
  site.answers = {
    "/kiosk.toml": (response) => response.end(SETTINGS),
    "/words/ours.toml": (response) => response.end(Buffer.from(STRINGS, "utf16le")),
  };
  await exhibit.open("?kiosk");
  await expect(exhibit.button("Step right up")).toBeAttached();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  site.answers = { "": (response) => response.destroy() };
  await page.reload();
  await expect(exhibit.button("Step right up")).toBeAttached();
  await exhibit.press("Step right up");
  await exhibit.press(/^The moon is cheese/);
  await exhibit.press(english["overlay.more"]);
  await expect(exhibit.button("Take it home")).toBeAttached();
});

test("the kiosk has its word filter offline, after one visit to the ordinary page @phone @visit", async ({
  exhibit,
  site,
}) => {
  await exhibit.openAndKeep();
  site.answers = { "/kiosk.toml": (response) => response.end('[filter]\nblocked = ["rug"]\n') };
  site.answers[""] = (response) => response.destroy();
  await exhibit.open("?kiosk");
  await exhibit.press("Touch to begin");
  await exhibit.press(english["overlay.field.title"]);
  /** @param {string} claim */
  const examine = async (claim) => {
    for (const key of claim) await exhibit.press(new RegExp(`^${key}$`, "i"));
    await exhibit.press("Examine");
  };
  const refusal = english["overlay.field.filtered"];
  for (const claim of ["shit", "rug"]) {
    await examine(claim);
    await expect(exhibit.spoken).toContainText(refusal);
  }
  await examine("mug");
  await exhibit.hears(/Total [−+]?\d+/);
  expect((await exhibit.heard()).split(refusal)).toHaveLength(3);
});

test("a kiosk that can't fetch its word filter does not open", async ({ exhibit, page, site }) => {
  /** @type {(typeof site.answers)[]} */
  const failures = [
    { "word-filter.js": (response) => response.destroy() },
    { "word-filter.bin": (response) => response.writeHead(404).end() },
    { "word-filter.bin": (response) => response.end("<p>Sign in to use this network</p>") },
  ];
  const devtools = await page.context().newCDPSession(page);
  for (site.answers of failures) {
    await devtools.send("Network.clearBrowserCache");
    await page.goto(`${site.url}?kiosk`);
    await expect(exhibit.fault).toContainText("could not be downloaded");
    await expect(page.locator("#buttons > *")).toHaveCount(0);
  }
});

test("the kiosk's first swipe scrolls the board @phone @visit", async ({ exhibit }) => {
  await exhibit.open("?kiosk");
  await exhibit.press("Touch to begin");
  await exhibit.button(english["overlay.field.title"]).waitFor();
  await exhibit.expectSwipeToScroll();
});

test("an installed kiosk is a kiosk, guards its keys untouched, and comes back after the staff chord", async ({
  exhibit,
  page,
  site,
}) => {
  site.answers["/kiosk.toml"] = (response) => response.end("[staff]\nchord = 'Ctrl+Alt+Shift+Q'\n");
  await page.addInitScript(() =>
    addEventListener(
      "keydown",
      (event) => event.isTrusted && Object.assign(window, { lastKey: event }),
      true,
    ),
  );
  /** @param {string} key */
  const isKept = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => Reflect.get(window, "lastKey").defaultPrevented);
  };
  await exhibit.open("?kiosk");
  const { manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(manifest.startUrl).toBe(`${site.url}?kiosk`);
  expect([await isKept("F5"), await isKept("Control+p")]).toEqual([true, true]);

  await page.keyboard.press("Control+Alt+Shift+Q");
  await expect(exhibit.fault).toContainText(english["page.closed"]);
  expect(await isKept("F9")).toBe(false);
  await exhibit.button(english["page.reopen"]).click();
  await expect(exhibit.button("Touch to begin")).toBeAttached();
  expect(page.url()).toBe(`${site.url}?kiosk`);
});
