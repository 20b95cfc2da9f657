// The exhibit as a test meets it: served from a sub-path, and worked by its labels.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { listen, sendFile } from "../../tools/server.js";

export { expect };

const SUB_PATH = "/museum/desk/";
/** @param {string} path From the project's root. */
export const projectFile = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const SITE = process.env.SITE ?? projectFile("web/dist");

/** @param {string} folder */
export const buildOf = (folder) => readdirSync(folder).filter((name) => name.startsWith("app-"))[0];

/**
 * What the native program prints as JSON.
 * @param {string[]} args
 */
export function native(...args) {
  const program = process.env.NATIVE_PROGRAM;
  if (!program)
    throw new Error("NATIVE_PROGRAM must name a native polygraph-desk. scripts/test browser sets it.");
  return JSON.parse(execFileSync(program, args, { encoding: "utf8", maxBuffer: Infinity }));
}

class Site {
  folder = SITE;
  url = "";
  /** @type {string[]} */
  requests = [];
  /**
   * Answers given in place of files, by the end of their address.
   * @type {Record<string, (response: import("node:http").ServerResponse) => void>}
   */
  answers = {};

  /** @param {string} scratch */
  constructor(scratch) {
    this.scratch = scratch;
  }

  /** @type {import("node:http").RequestListener} */
  answer = ({ url = "" }, response) => {
    this.requests.push(url);
    const special = Object.keys(this.answers).find((ending) => url.endsWith(ending));
    if (special !== undefined) this.answers[special](response);
    else if (url.startsWith(SUB_PATH)) sendFile(this.folder, url.slice(SUB_PATH.length), response);
    else response.writeHead(404).end();
  };

  /**
   * Publishes the same program again, with these options of web/build.
   * @param {string[]} options
   */
  rebuild(...options) {
    const built = (/** @type {string} */ name) => readFileSync(join(SITE, buildOf(SITE), name));
    writeFileSync(join(this.scratch, "program.js"), built("program.js"));
    writeFileSync(join(this.scratch, "program_bg.wasm"), gunzipSync(built("program.wasm.gz")));
    this.folder = join(this.scratch, "site");
    const build = [projectFile("web/tools/build.js"), "--program", this.scratch, "--out", this.folder];
    execFileSync(process.execPath, [...build, ...options]);
  }
}

/** Runs in the page: keeps all that the live region is ever given, since much of it soon passes. */
function overhear() {
  /** @type {string[]} */
  const heard = [];
  Object.assign(window, { heard });
  new MutationObserver((changes) => {
    const spoken = changes.filter(({ target }) => target instanceof Element && target.matches("[aria-live]"));
    heard.push(...spoken.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent ?? "")));
  }).observe(document, { childList: true, subtree: true });
}

class Exhibit {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {Site} site
   * @param {boolean} hasTouch
   */
  constructor(page, site, hasTouch) {
    this.page = page;
    this.site = site;
    this.hasTouch = hasTouch;
    this.field = page.getByRole("textbox", { name: "State your claim" });
    this.spoken = page.getByRole("status");
    /** Everything that a screen reader can reach. */
    this.screen = page.getByRole("main");
    this.fault = page.getByRole("alert");
  }

  /** @param {string} [ending] A query or a fragment. */
  async open(ending = "") {
    await this.page.goto(this.site.url + ending);
    await this.opened();
  }

  async opened() {
    await this.page
      .locator("#buttons > *, #texts > *, #fault:not([hidden])")
      .first()
      .waitFor({ state: "attached" });
    expect(await this.fault.allInnerTexts()).toEqual([]);
  }

  /** @param {string | RegExp} label */
  button(label) {
    return this.page.getByRole("button", { name: label, exact: true }).first();
  }

  /**
   * Clicks or taps the canvas where it draws a button.
   * @param {string | RegExp} label
   */
  async press(label) {
    const button = this.button(label);
    // The focus scrolls it into view.
    await button.focus();
    let box = null;
    for (let last; !box || JSON.stringify(box) !== JSON.stringify(last);) {
      await this.frames(3);
      [last, box] = [box, await button.boundingBox()];
    }
    await this.pointAt(box.x + box.width / 2, box.y + box.height / 2);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** @param {number} count */
  frames(count) {
    return this.page.evaluate(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** @param {string} claim */
  async submit(claim) {
    await this.field.fill(claim);
    await this.field.press("Enter");
  }

  /**
   * Agrees to sit in the Chair, and chooses a sensor.
   * @param {RegExp} sensor
   */
  async sit(sensor) {
    await this.press("Chair");
    await this.press(/^I agree/);
    await this.press(sensor);
  }

  /** @returns {Promise<string>} All that has been announced, a line each. */
  heard() {
    return this.page.evaluate(() => Reflect.get(window, "heard").join("\n"));
  }

  /** @param {RegExp} words */
  hears(words) {
    return expect.poll(() => this.heard()).toMatch(words);
  }

  /** The address of the program's own module, whose probes a test may call. */
  get programUrl() {
    return `${this.site.url}${buildOf(this.site.folder)}/program.js`;
  }
}

/** @type {import("@playwright/test").Fixtures<{ site: Site, exhibit: Exhibit }, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */
const fixtures = {
  site: async ({}, use) => {
    const site = new Site(await mkdtemp(join(tmpdir(), "polygraph-desk-")));
    const server = await listen(0, site.answer);
    site.url = server.origin + SUB_PATH;
    await use(site);
    server.close();
    await rm(site.scratch, { recursive: true });
  },
  exhibit: async ({ page, site, hasTouch }, use) => {
    await page.addInitScript(overhear);
    await use(new Exhibit(page, site, hasTouch));
  },
};

export const test = base.extend(fixtures);
