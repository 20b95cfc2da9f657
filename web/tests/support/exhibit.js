// The exhibit as a test meets it: served from a sub-path, and worked by its labels.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { listen, sendFile } from "../../tools/server.js";
import { readWords } from "../../tools/words.js";

export { expect };

/** By key, so that a test outlives a rewording. */
export const [english, spanish] = ["en", "es"].map(readWords);

const MOST_SWIPES = 60;
const FINGER_REST_MS = 150;
export const SUB_PATH = "/museum/desk/";
/** @param {string} path From the project's root. */
export const projectFile = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const SITE = process.env.SITE ?? projectFile("web/dist");

/** @param {string} folder */
export const buildOf = (folder) => readdirSync(folder).filter((name) => name.startsWith("app-"))[0];
export const packedProgram = () => readFileSync(join(SITE, buildOf(SITE), "program.bin"));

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

/**
 * The fields of a claim's native result that never change.
 * @param {string} claim
 */
export function nativeResult(claim) {
  const { note: _, second_opinion: __, ...frozen } = native("examine", "--json", "--", claim);
  return frozen;
}

export class Site {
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

  /** Keeps the program back, and gives the function that lets it go. */
  holdProgram() {
    /** @type {(value?: unknown) => void} */
    let release = () => {};
    const released = new Promise((resolve) => (release = resolve));
    this.answers["program.bin"] = (response) =>
      released.then(() => sendFile(this.folder, `${buildOf(this.folder)}/program.bin`, response));
    return release;
  }

  /**
   * Publishes the same program again, with these options of web/build.
   * @param {string[]} options
   */
  rebuild(...options) {
    this.folder = join(this.scratch, "site");
    const program = ["--prepared", "--program", join(SITE, buildOf(SITE))];
    const build = [projectFile("web/tools/build.js"), ...program, "--out", this.folder];
    execFileSync(process.execPath, [...build, ...options]);
  }
}

/** Runs in the page: keeps all that the live region is ever given, since much of it soon passes. */
export function overhear() {
  /** @type {string[]} */
  const heard = [];
  Object.assign(window, { heard });
  new MutationObserver((changes) => {
    const spoken = changes.filter(({ target }) => target instanceof Element && target.matches("[aria-live]"));
    heard.push(...spoken.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent ?? "")));
  }).observe(document, { childList: true, subtree: true });
}

export class Exhibit {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {Site} site
   * @param {boolean} hasTouch
   */
  constructor(page, site, hasTouch) {
    this.page = page;
    this.site = site;
    this.hasTouch = hasTouch;
    this.field = page.getByRole("textbox", { name: english["overlay.field.title"] });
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
      .locator("#buttons > *, #texts > *, #stopped:not([hidden])")
      .first()
      .waitFor({ state: "attached" });
    expect(await this.fault.allInnerTexts()).toEqual([]);
    await this.page.locator("#opening").waitFor({ state: "detached" });
  }

  /** The copy for use offline is made after the first verdict. */
  async openAndKeep() {
    await this.open("#claim=This%20is%20the%20bottom");
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
    await this.press(english["overlay.next_claim"]);
    await this.page.waitForFunction(() => history.state.depth === 0 && !location.hash);
  }

  /** @param {string | RegExp} label */
  button(label) {
    return this.page.getByRole("button", { name: label, exact: true }).first();
  }

  /** @returns {Promise<import("../../src/bridge.js").View>} What the program says is on screen. */
  view() {
    return this.page.evaluate(async (url) => (await import(url)).view, this.urlOf("main.js"));
  }

  async controls() {
    return (await this.view()).controls;
  }

  /**
   * Swipes until a button is in view and at rest, and clicks or taps the canvas there.
   * @param {string | RegExp} label
   */
  async press(label) {
    for (let [tries, last] = [0, ""]; tries < MOST_SWIPES; tries++) {
      const id = await this.button(label).getAttribute("data-id");
      const { buttons, scrollers } = await this.controls();
      const button = buttons.find((one) => one.id === id);
      if (!button) continue;
      const [left, top, width, height] = button.rect;
      if (button.visible && button.is_ready && `${button.rect}` === last)
        return this.pointAt(left + width / 2, top + height / 2);
      last = `${button.rect}`;
      if (button.visible || !scrollers.length) await this.frames(2);
      else await this.swipe(scrollers[0].rect, top > scrollers[0].rect[1]);
    }
    throw new Error(`${label} can't be reached.`);
  }

  /** @param {string} label One of the buttons behind More, after a verdict. */
  async pressBehindMore(label) {
    await this.press(english["overlay.more"]);
    await this.press(label);
  }

  /**
   * Drags a finger, or the mouse, through part of a list. It rests before it lifts, so nothing is flung.
   * @param {number[]} rect
   * @param {boolean} isOnward
   */
  async swipe([left, top, width, height], isOnward) {
    const x = left + 0.4 * width;
    const [from, ...through] = [0.3, 0.1, -0.1, -0.3].map(
      (share) => top + height * (0.5 + (isOnward ? share : -share)),
    );
    const { mouse } = this.page;
    const devtools = await this.page.context().newCDPSession(this.page);
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", y?: number) => Promise<unknown>} */
    const touch = (type, y) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x, y }] : [] });
    await (this.hasTouch ? touch("touchStart", from) : mouse.move(x, from).then(() => mouse.down()));
    for (const y of through) {
      await this.frames(1);
      await (this.hasTouch ? touch("touchMove", y) : mouse.move(x, y));
    }
    await this.page.waitForTimeout(FINGER_REST_MS);
    await this.frames(2);
    await (this.hasTouch ? touch("touchEnd") : mouse.up());
    await this.frames(2);
    await devtools.detach();
  }

  /** One swipe moves a list that has not been touched by most of the finger's way. */
  async expectSwipeToScroll() {
    const [{ rect, hidden }] = (await this.controls()).scrollers;
    expect(hidden[0]).toBe(0);
    await this.swipe(rect, true);
    const [after] = (await this.controls()).scrollers;
    expect(after.hidden[0]).toBeGreaterThan(Math.min(0.35 * rect[3], hidden[1] - 1));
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

  async touchField() {
    await (this.hasTouch ? this.field.tap() : this.field.click());
  }

  /** @param {string} claim */
  async submit(claim) {
    await this.touchField();
    await this.page.keyboard.type(claim);
    await this.page.keyboard.press("Enter");
  }

  /**
   * Agrees to sit in the Chair, and chooses a sensor.
   * @param {RegExp} sensor
   */
  async sit(sensor) {
    await this.press("Chair");
    if (!this.hasTouch) await this.press(english["sitting.demonstration.own_sensor"]);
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

  /** @param {string} name One of the build's files, such as the module whose probes a test may call. */
  urlOf(name) {
    return `${this.site.url}${buildOf(this.site.folder)}/${name}`;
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
