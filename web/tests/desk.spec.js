import { readFileSync } from "node:fs";
import { english, expect, nativeResult, projectFile, spanish, test } from "./support/exhibit.js";
import { measurePicture } from "./support/pictures.js";

const BASED_VERDICT = /Total \+11\. No deception indicated/;

test("a typed and pasted claim is examined and saved, and goes nowhere @both @visit", async ({
  exhibit,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await exhibit.openAndKeep();
  /** @type {string[]} */
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const served = site.requests.length;

  await exhibit.touchField();
  await page.keyboard.type("Dev is ");
  await page.evaluate(() => navigator.clipboard.writeText("based"));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(exhibit.field).toHaveValue("Dev is based");
  await page.keyboard.press("Enter");
  await exhibit.hears(BASED_VERDICT);
  expect(await exhibit.heard()).toContain("Q2: Breath +2, Skin +2, Cardio +2");
  expect(await exhibit.heard()).toContain("Q4: Breath +1, Skin +3, Cardio +1");
  await expect(exhibit.field).toBeHidden();

  const downloading = page.waitForEvent("download");
  await exhibit.pressBehindMore("Save the chart");
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("examination-517F-8401.png");
  const sheet = await measurePicture(page, readFileSync(await download.path()));
  expect(sheet).toMatchObject({ width: 1200, height: 760 });
  expect(sheet.paper).toBeGreaterThan(0.7);
  expect(sheet.violet).toBeGreaterThan(0.003);

  if (exhibit.hasTouch) await page.getByRole("dialog").getByRole("button").tap();
  else await exhibit.hears(/Saved examination-517F-8401\.png/);

  await exhibit.pressBehindMore("Copy link");
  await exhibit.hears(/Link copied/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}?edition=crypto&lang=en#claim=Dev%20is%20based`,
  );
  expect(page.url()).toBe(site.url);

  // In its own time, the browser fetches the tab's icon and looks for a new build.
  const notOurs = /^(blob|data):|\/(icon\.png|service-worker\.js)$/;
  expect([...requests, ...site.requests.slice(served)].filter((url) => !notOurs.test(url))).toEqual([]);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => [sessionStorage.length, history.state])).toEqual([0, { depth: 1 }]);
  const cached = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  expect(
    cached.filter((url) => !/\/desk\/(app-\w+\/[\w.-]+|icon\.png|\w+\.webmanifest)?$/.test(url)),
  ).toEqual([]);
});

test("the first swipe after loading scrolls the board @phone @visit", async ({ exhibit }) => {
  await exhibit.open();
  await exhibit.expectSwipeToScroll();
});

test("a letter typed during a test brings the field up beside it, with the letter and the focus", async ({
  exhibit,
  page,
}) => {
  await exhibit.open("#claim=Dev%20is%20based");
  await expect(exhibit.field).toBeHidden();
  await page.keyboard.type("+Funds are safe");
  await expect(exhibit.field).toHaveValue("+Funds are safe");
  await expect(exhibit.field).toBeFocused();
  await exhibit.hears(BASED_VERDICT);
  await page.keyboard.press("Home");
  await page.keyboard.press("Delete");
  await page.keyboard.press("Enter");
  await exhibit.hears(/Total −12/);
  await exhibit.press(english["overlay.next_claim"]);
  await expect(exhibit.field).toBeFocused();
  await expect(exhibit.field).toHaveValue("");
});

test("the page's own words follow the address, and then the language switch", async ({
  exhibit,
  page,
  site,
}) => {
  /** @param {Record<string, string>} words */
  const expectPageIn = async (words) => {
    await expect(page.getByRole("textbox")).toHaveAttribute("placeholder", words["overlay.field.title"]);
    await expect(page.locator("canvas")).toHaveAttribute("aria-label", words["page.machine"]);
    await expect(page.locator("html")).toHaveAttribute("lang", words["sitting.host.language_tag"]);
    await expect(exhibit.screen).toContainText(words["overlay.opening"]);
  };
  const release = site.holdProgram();
  await page.goto(`${site.url}?lang=es`);
  await expectPageIn(spanish);
  release();
  await exhibit.opened();
  await expectPageIn(spanish);
  await exhibit.press(spanish["overlay.choose_language"]);
  await exhibit.press("English");
  await expectPageIn(english);
});

test("a claim in any script is printed on its sheet", async ({ exhibit, page }) => {
  await exhibit.open(`#claim=${encodeURIComponent("هذا صحيح 🟦🟦 שלום")}`);
  const downloading = page.waitForEvent("download");
  await exhibit.pressBehindMore(english["overlay.save.button"]);
  // Nothing of the program's own is this blue, so the browser's fonts printed it.
  const { blue } = await measurePicture(page, readFileSync(await (await downloading).path()));
  expect(blue).toBeGreaterThan(0.0005);
  await expect(exhibit.screen).not.toContainText(english["overlay.field.unprintable"]);
});

test("the field keeps its typing through refusals, and takes an input method's Enter as its own", async ({
  exhibit,
  page,
  context,
}) => {
  await exhibit.open();
  await expect(exhibit.field).toBeFocused();
  await exhibit.submit("gm");
  await expect(exhibit.spoken).toContainText("at least 3 characters, and this has 2");
  await page.keyboard.insertText("x".repeat(1e6));
  await expect(exhibit.spoken).toContainText("Far too long");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("gm");

  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "にほん", selectionStart: 3, selectionEnd: 3 });
  await devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await exhibit.frames(4);
  await devtools.send("Input.insertText", { text: "日本" });
  await exhibit.frames(4);
  await expect(exhibit.field).toHaveValue("gm日本");

  // The next claim is begun at once, which on a slow frame is before the first has been taken.
  await page.keyboard.press("Enter");
  await page.keyboard.type("next");
  await exhibit.hears(/“gm日本”/);
  await expect(exhibit.field).toHaveValue("next");
});

test("the keyboard alone chooses a row and saves, and less motion is honoured", async ({ exhibit, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await exhibit.open();
  await expect(exhibit.button("Resume the motion")).toBeAttached();

  const tabTo = async (/** @type {RegExp} */ label) => {
    await exhibit.button(label).waitFor();
    for (
      let tabs = 0;
      !label.test(
        await page.evaluate(() =>
          document.activeElement?.matches("button") ? document.activeElement.textContent : "",
        ),
      );
      tabs++
    ) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo(/^\$POLY has nothing to hide/);
  await page.keyboard.press("Enter");
  await exhibit.hears(/Total \+16\. No deception indicated/);
  await tabTo(/^More$/);
  await page.keyboard.press("Enter");
  await tabTo(/^Save the chart$/);
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Space");
  expect((await downloading).suggestedFilename()).toBe("examination-EC9D-EB8B.png");

  await tabTo(/^New claim$/);
  await page.keyboard.press("Enter");
  await expect(exhibit.field).toBeFocused();
  await tabTo(/^How it works$/);
  await page.keyboard.press("Enter");
  await expect(exhibit.screen).toContainText("The Desk measures nothing");
  await page.keyboard.press("Escape");
  await expect(exhibit.button("How it works")).toBeFocused();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(exhibit.button("Pause the motion")).toBeAttached();
});

test("the share sheet and the clipboard are reached from a real button when a press is too old @phone", async ({
  exhibit,
  page,
  site,
}) => {
  // Desktop Linux has no share sheet. These stand-ins are as strict about gestures as Safari is.
  await page.addInitScript(() => {
    /** @param {(given: any) => string} describe */
    const strict = (describe) => async (/** @type {unknown} */ given) => {
      if (window.event?.type !== "click") throw new DOMException("No gesture", "NotAllowedError");
      Reflect.get(window, "heard").push(describe(given));
    };
    navigator.canShare = () => true;
    navigator.share = strict(({ files: [file] }) => `Shared ${file.name} as ${file.type}`);
    navigator.clipboard.writeText = strict((text) => `Copied ${text}`);
  });
  await exhibit.open("#claim=Dev%20is%20based");
  await exhibit.pressBehindMore("Save the chart");
  await exhibit.button("Share it").tap();
  await exhibit.hears(/Shared examination-517F-8401\.png as image\/png/);
  await exhibit.pressBehindMore("Copy link");
  await exhibit.button("Copy").tap();
  expect(await exhibit.heard()).toContain(`Copied ${site.url}?edition=crypto&lang=en#claim=Dev%20is%20based`);
});

test("every worked case comes out as it does natively @visit", async ({ exhibit, page }) => {
  /** @type {Record<"examined" | "refused", { claim: string, length?: number }[]>} */
  const { examined, refused } = JSON.parse(readFileSync(projectFile("tests/desk-vectors.json"), "utf8"));
  await exhibit.open();
  const results = await page.evaluate(
    async ({ url, cases }) => {
      const { examine } = await import(url);
      return cases.map(({ claim }) => {
        try {
          return { claim, ...JSON.parse(examine(claim)) };
        } catch (error) {
          return String(error);
        }
      });
    },
    { url: exhibit.urlOf("program.js"), cases: [...examined, ...refused] },
  );

  expect(examined.length).toBeGreaterThan(50);
  examined.forEach((worked, at) => {
    expect(results[at]).toMatchObject(worked);
    expect(results[at]).toEqual(nativeResult(worked.claim));
  });
  refused.forEach(({ length }, at) =>
    expect(results[examined.length + at]).toMatch(new RegExp(`has ${length}\\b`)),
  );
});
