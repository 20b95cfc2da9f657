import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { english, expect, projectFile, test } from "./support/exhibit.js";

const BASED = "#claim=Dev%20is%20based";
const MYTHS = projectFile("assets/editions/myths.toml");

test("a link runs its claim, and stays in the address only while that is on show @both", async ({
  exhibit,
  page,
  site,
}) => {
  await exhibit.open(BASED);
  await exhibit.hears(/Total \+11\. No deception indicated/);
  expect(page.url()).toBe(site.url + BASED);
  await exhibit.press(english["overlay.next_claim"]);
  await exhibit.submit("Funds are safe");
  await exhibit.hears(/Funds are safe/);
  await expect(page).toHaveURL(site.url);

  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  expect(JSON.stringify([entries.map(({ url, title }) => [url, title]), site.requests])).not.toMatch(
    /based|Funds/,
  );
});

test("a kiosk's code opens its edition in the visitor's language", async ({ exhibit }) => {
  await exhibit.open("?edition=myths&lang=es#claim=Los%20murci%C3%A9lagos%20son%20aves");
  await exhibit.hears(/Falso\. Los murciélagos son mamíferos/);
});

test("an edition for families refuses an insult, in a link or typed", async ({ exhibit }) => {
  const refusal = english["overlay.field.filtered"];
  await exhibit.open("?edition=myths#claim=Tom%20is%20ugly");
  await expect(exhibit.spoken).toContainText(refusal);
  await exhibit.submit("Tom is a loser");
  await exhibit.submit("Tom is tall");
  await exhibit.hears(/Total [−+]?\d+/);
  expect(await exhibit.heard()).not.toMatch(/ugly|loser/);
});

test("a site opens in the edition that it was built with", async ({ exhibit, site }) => {
  const [file, text] = [join(site.scratch, "ours.toml"), readFileSync(MYTHS, "utf8")];
  writeFileSync(file, `\uFEFF${text.replace("Whales are mammals", "Whales are “mammals”")}`, "utf16le");
  site.rebuild("--edition", file);
  await exhibit.open("#claim=A%20whale%20is%20a%20fish");
  await exhibit.hears(/False\. Whales are “mammals”/);
});

test("a bad link says why, and no link takes a half-typed claim away", async ({ exhibit, page, site }) => {
  const follow = (/** @type {string} */ claim) => page.goto(`${site.url}#claim=${claim}`);
  await exhibit.open("#claim=%E0%A4%A");
  await expect(exhibit.spoken).toContainText(english["page.link_cut_off"]);
  await follow("x".repeat(61));
  await expect(exhibit.spoken).toContainText("at most 60 characters, and this has 61");
  await expect(exhibit.field).toHaveValue("x".repeat(61));
  await expect(page).toHaveURL(site.url);

  await exhibit.touchField();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("Half a");
  await follow("x".repeat(100_000));
  await expect(exhibit.spoken).toContainText(english["page.link_refused"]);
  await expect(page).toHaveURL(site.url);
  const markup = "<img src=x onerror=alert(1)><b>hi</b>";
  await follow(encodeURIComponent(markup));
  await exhibit.press(english["overlay.next_claim"]);
  await expect(exhibit.field).toHaveValue("Half a");
  await expect(exhibit.screen.getByRole("button").filter({ hasText: markup })).toHaveCount(1);
  await expect(page.locator("img:not(#dialog-picture), b")).toHaveCount(0);
});

test("Back closes a page, then leaves the Chair, and only then the site @phone", async ({
  exhibit,
  page,
}) => {
  const depth = () => page.evaluate(() => history.state.depth);
  await exhibit.open();
  await exhibit.press(english["overlay.how.title"]);
  await exhibit.press(english["overlay.close"]);
  await expect.poll(depth).toBe(0);

  await exhibit.press(english["overlay.chair"]);
  await exhibit.press(english["sitting.science.title"]);
  await expect.poll(depth).toBe(2);
  await page.goBack();
  await expect(exhibit.button(english["sitting.science.title"])).toBeAttached();
  await page.goBack();
  await expect(exhibit.field).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("after a finger and Back, nothing has the keyboard or speaks of keys @phone", async ({ exhibit, page }) => {
  await exhibit.open(BASED);
  await exhibit.press(english["overlay.more"]);
  await expect(exhibit.button(english["overlay.close"])).toBeAttached();
  for (const reached of ["overlay.more", "overlay.how.title"]) {
    await page.goBack();
    await expect(exhibit.button(english[reached])).toBeAttached();
    await exhibit.frames(5);
    expect((await exhibit.controls()).focused).toBeNull();
  }
});

test("a mouse that closes a page leaves the keyboard with the claim field", async ({ exhibit }) => {
  await exhibit.open();
  await exhibit.press(english["overlay.how.title"]);
  await exhibit.press(english["overlay.close"]);
  await expect(exhibit.field).toBeFocused();
});
