// A browser inside another app, where shared links open: it has no share sheet, and drops a download silently.
import { english, expect, test } from "./support/exhibit.js";
import { measurePicture } from "./support/pictures.js";

test.beforeEach(({ page }) => page.addInitScript(() => (HTMLAnchorElement.prototype.click = () => {})));

test("the sheet is shown, to be held and saved, and is not called saved @phone", async ({ exhibit, page }) => {
  await exhibit.open("#claim=Dev%20is%20based");
  await exhibit.pressBehindMore(english["overlay.save.button"]);
  const card = page.getByRole("dialog");
  await expect(card).toContainText(english["page.hold_to_save"]);
  const picture = card.getByRole("img", { name: "examination-517F-8401.png" });
  await expect(picture).toBeInViewport({ ratio: 1 });
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);
  const [, png] = (await picture.getAttribute("src"))?.split("data:image/png;base64,") ?? [];
  expect((await measurePicture(page, Buffer.from(png, "base64"))).paper).toBeGreaterThan(0.7);
  expect((await exhibit.heard()) + (await card.innerText())).not.toMatch(/Saved/);
});

test("a recording can be copied as text, and is not called saved @phone", async ({ exhibit, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await exhibit.open("#chair");
  await exhibit.press(english["sitting.demonstration.watch"]);
  await exhibit.press(english["sitting.fast_forward"]);
  await exhibit.press(english["sitting.needle.onward"]);
  await exhibit.press(english["sitting.fast_forward"]);
  await exhibit.press("Save the recording");
  const card = page.getByRole("dialog");
  await expect(card).toContainText(english["page.may_be_saved"].split("{name}")[1]);
  await card.getByRole("button", { name: english["page.copy_as_text"] }).tap();
  await exhibit.hears(new RegExp(english["page.copied_as_text"]));
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n").length).toBeGreaterThan(1000);
  expect(await exhibit.heard()).not.toMatch(/Saved/);
});
