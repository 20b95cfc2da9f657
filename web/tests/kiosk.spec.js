import { expect, test } from "./support/exhibit.js";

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
  await exhibit.pointAt(180, 320);
  await exhibit.press("State your claim");
  await expect(page.locator("input:visible")).toHaveCount(0);
  for (const key of "rug") await exhibit.press(new RegExp(`^${key}$`, "i"));
  await exhibit.press("Examine");
  await expect(exhibit.spoken).toContainText(/Total −\d+/);
  await expect(exhibit.button(/^rug/i)).toBeAttached();
  await expect(exhibit.button("Save the chart")).toHaveCount(0);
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
  await exhibit.pointAt(400, 240);
  await exhibit.press(/^The moon is cheese/);
  await expect(exhibit.button("Take it home")).toBeAttached();
});
