// A museum's own site: the released one, with the kiosk's files beside it.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listen } from "../tools/server.js";
import { readWords } from "../tools/words.js";
import { SITE, english, expect, projectFile, test } from "./support/exhibit.js";
import { listenForTones, toneAsWav } from "./support/tones.js";

const STRINGS = `sitting.host.language_tag = "nl"
overlay.language = "Nederlands"
overlay.quoted = "„{text}”"
kiosk.begin = "Raak aan"
desk.fact.is_false = "Onwaar"
`;
const CLAIM = "Uilen zijn blind";
const WHY = "Uilen zien juist heel goed.";
const EDITION = `name = "uilen"
languages = ["nl"]
[claims.blind]
nl = "${CLAIM}"
is_true = false
why.nl = "${WHY}"
source.nl = "Onze verzorger"
`;
const PIN = "258013";

/**
 * Makes the site the released zip, unpacked.
 * @param {import("./support/exhibit.js").Site} site
 */
function unpackRelease(site) {
  const line = ["--site", SITE, "--out", site.scratch, "site"];
  const zip = execFileSync(projectFile("scripts/package"), line, { encoding: "utf8" }).trim();
  site.folder = join(site.scratch, "www");
  execFileSync("unzip", ["-q", zip, "-d", site.folder]);
}

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** @param {string} folder It holds the kiosk's files, and the site in `www`. */
const publish = (folder) =>
  execFileSync(process.env.NATIVE_PROGRAM ?? "polygraph-desk", ["config", "--site", "www", "--config", "kiosk.toml"], {
    cwd: folder,
  });

test("three files make a kiosk in a new language, whose QR code opens that language, edition and fact @visit", async ({
  exhibit,
  page,
  site,
}) => {
  unpackRelease(site);
  const settings = `claims.edition = "uilen.toml"\nlanguage.strings = "nl.toml"
take_home.web_address = "${site.url}"\n`;
  writeFiles(site.folder, { "kiosk.toml": settings, "nl.toml": STRINGS, "uilen.toml": EDITION });

  await exhibit.open("?kiosk");
  await exhibit.press("Raak aan");
  await exhibit.press(new RegExp(`^${CLAIM}`));
  await exhibit.press(english["overlay.more"]);
  await exhibit.press(english["overlay.take_home"]);
  await exhibit.button(english["kiosk.take_home.close"]).waitFor();
  const picture = join(site.scratch, "screen.png");
  const scan = async () => {
    await page.screenshot({ path: picture });
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim();
  };
  let link = "";
  await expect(async () => (link = await scan())).toPass();
  expect(link).toBe(`${site.url}?edition=uilen&lang=nl#claim=Uilen%20zijn%20blind`);

  await exhibit.open(link.slice(site.url.length));
  await expect(page.locator("html")).toHaveAttribute("lang", "nl");
  await exhibit.hears(new RegExp(`„${CLAIM}” Onwaar\\. ${WHY}`));
});

for (const way of ["copied", "published by config --site"]) {
  test(`a museum's own recordings are played, when they are ${way}`, async ({ exhibit, page, site }) => {
    const [DESK_HZ, CHAIR_HZ] = [1700, 2900];
    unpackRelease(site);
    writeFiles(way === "copied" ? site.folder : site.scratch, {
      "kiosk.toml": `sound.voice = "our voice"\n${way === "copied" ? "" : `staff.pin = "${PIN}"`}`,
      "our voice/desk.question.machine.wav": toneAsWav(DESK_HZ),
      "our voice/sitting.subject.sums.wav": toneAsWav(CHAIR_HZ),
    });
    if (way !== "copied") publish(site.scratch);
    expect(readFileSync(join(site.folder, "kiosk.toml"), "utf8")).not.toContain(PIN);

    await page.addInitScript(listenForTones, [DESK_HZ, CHAIR_HZ]);
    const tones = () => page.evaluate(() => [...Reflect.get(window, "tones")]);
    await exhibit.open();
    await exhibit.submit("Dev is based");
    await expect.poll(tones).toEqual([DESK_HZ]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await exhibit.press(english["overlay.chair"]);
    await exhibit.press(english["sitting.demonstration.watch"]);
    await expect.poll(tones).toEqual([DESK_HZ, CHAIR_HZ]);
  });
}

test("a link to an edition that the site lacks says so, on a host that answers all with its page", async ({
  exhibit,
  page,
  site,
}) => {
  site.answers["/kiosk.toml"] = (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(join(SITE, "index.html")));
  await page.goto(`${site.url}?edition=uilen&lang=fr#claim=Dev%20is%20based`);
  await expect(exhibit.fault).toContainText(readWords("fr")["page.no_edition"]);
  expect(await exhibit.heard()).toBe("");
  await exhibit.open();
  await expect(exhibit.field).toBeVisible();
});

test("a site that is built with an edition opens in it, and waits only for the visitor's language", async ({
  exhibit,
  site,
}) => {
  site.rebuild("--edition", projectFile("assets/editions/myths.toml"));
  for (const code of ["es", "fr"]) site.answers[`strings-${code}.bin`] = () => {};
  await exhibit.open("?lang=de#claim=Bats%20are%20blind");
  await exhibit.hears(new RegExp(`Bats are blind. ${readWords("de")["desk.fact.is_false"]}`));
});

test("one link gives a class tiles only @visit", async ({ exhibit, page, site }) => {
  const release = site.holdProgram();
  await page.goto(`${site.url}?edition=myths&input=tiles#claim=Tom%20has%20a%20secret`);
  await page.locator("#opening.placed").waitFor();
  await page.keyboard.type("Early words\n");
  await expect(page.locator("input:visible")).toHaveCount(0);
  release();
  await exhibit.opened();
  await exhibit.hears(new RegExp(english["page.link_refused"]));
  await page.keyboard.type("Later words");
  await expect(page.locator("#claim")).toHaveValue("");
  await exhibit.press("Bats");
  await exhibit.press(/^Examine “Bats are fish/);
  await exhibit.hears(/Bats are mammals/);
  expect(await exhibit.heard()).not.toMatch(/secret|words/);
});

test("in the manual's frame it has what it needs, takes no focus, leaves the wheel to the page, and adds no history", async ({
  page,
  site,
}) => {
  const [snippet] = /<iframe.*<\/iframe>/s.exec(readFileSync(projectFile("docs/web.md"), "utf8")) ?? [""];
  const html = `<input id="search" autofocus><br>
    ${snippet.replace(/src=".*?"/, `src="${site.url}"`)}<div style="height: 3000px"></div>`;
  const museum = await listen(0, (_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(html),
  );
  try {
    await page.goto(museum.origin);
    const frame = page.frameLocator("iframe");
    await frame.locator("#buttons > *").first().waitFor({ state: "attached" });
    await frame.locator("#opening").waitFor({ state: "detached" });
    await expect(page.locator("#search")).toBeFocused();
    const allowed = await frame.locator("body").evaluate(() => Reflect.get(document, "featurePolicy").allowedFeatures());
    // Chromium for Linux has no Web Share.
    const needed = ["accelerometer", "bluetooth", "camera", "clipboard-write", "fullscreen", "screen-wake-lock"];
    expect(allowed).toEqual(expect.arrayContaining(needed));

    const entries = await page.evaluate(() => history.length);
    await frame.getByRole("textbox").click();
    await page.keyboard.type("Dev is based\n");
    await frame.getByRole("button", { name: english["overlay.next_claim"] }).waitFor({ state: "attached" });
    await page.mouse.move(300, 250);
    await page.mouse.wheel(0, 200);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect(await page.evaluate(() => history.length)).toBe(entries);
  } finally {
    museum.close();
  }
});
