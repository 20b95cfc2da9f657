import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { launchOptions } from "../tools/chromium.js";
import { english, expect, projectFile, test } from "./support/exhibit.js";
import { filmFingertip, hasRecordings } from "./support/recordings.js";

const CAMERA = /^Fingertip on the camera/;
const VIDEO = projectFile("web/test-results/fingertip.y4m");
const FAKE_CAMERA = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${VIDEO}`];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FAKE_CAMERA] } });
test.skip(!hasRecordings, "The real recordings are not beside the project.");

/** @type {number[]} */
let trueBeats;
test.beforeAll(() => {
  mkdirSync(dirname(VIDEO), { recursive: true });
  trueBeats = filmFingertip("05", VIDEO);
});
test.afterAll(() => rmSync(VIDEO, { force: true }));

/** Runs in the page: keeps each camera track that is opened. */
function watchCamera() {
  /** @type {MediaStreamTrack[]} */
  const tracks = [];
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    tracks.push(...stream.getTracks());
    performance.mark("camera");
    return stream;
  };
  Object.assign(window, { tracks });
}

/** Runs in the page: shakes the phone from now on. */
function shake() {
  let z = 9.8;
  setInterval(() => {
    z = z > 9.8 ? 6.8 : 12.8;
    dispatchEvent(new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x: 0, y: 0, z } }));
  }, 20);
}

test("from the Desk, a filmed fingertip moves the needle in three presses and a minute @phone", async ({
  exhibit,
  page,
  context,
}) => {
  const cameras = () =>
    page.evaluate(() =>
      Reflect.get(window, "tracks").map((/** @type {MediaStreamTrack} */ track) => track.readyState),
    );
  const filmSeconds = () =>
    page.evaluate(() => (performance.now() - performance.getEntriesByName("camera")[0].startTime) / 1000);
  await context.grantPermissions(["camera"]);
  await page.addInitScript(watchCamera);
  await exhibit.open();
  await page.evaluate(() => addEventListener("pointerup", () => performance.mark("press")));
  await exhibit.press(english["overlay.chair"]);
  await exhibit.press(english["sitting.consent.agree"]);
  await exhibit.button(CAMERA).waitFor();
  expect(await cameras()).toEqual([]);
  await exhibit.press(CAMERA);

  await expect(exhibit.spoken).toContainText(english["sitting.needle.still"]);
  // What the visitor reads until the result, against the chest strap's beats over the same stretch.
  const from = await filmSeconds();
  /** @type {number[]} */
  const shown = [];
  const readAndLook = async () => {
    const { texts, buttons } = await exhibit.controls();
    shown.push(...texts.flatMap((text) => /(\d+) bpm$/.exec(text)?.[1] ?? []).map(Number));
    return buttons.map(({ label }) => label);
  };
  await expect.poll(readAndLook, { intervals: [250] }).toContain(english["sitting.needle.another"]);
  const until = await filmSeconds();
  const beats = trueBeats.filter((seconds) => seconds > from - 4 && seconds < until);
  const trueBpm = (60 * (beats.length - 1)) / (beats[beats.length - 1] - beats[0]);
  const shownBpm = shown.reduce((sum, bpm) => sum + bpm) / shown.length;
  console.log(
    `After ${until.toFixed(1)} s of film: ${shownBpm.toFixed(1)} bpm, and ${trueBpm.toFixed(1)} by the strap`,
  );
  expect(await page.evaluate(() => performance.getEntriesByName("press").length)).toBe(3);
  expect(until).toBeLessThanOrEqual(60);
  expect(Math.abs(shownBpm - trueBpm)).toBeLessThanOrEqual(3);
  expect(await exhibit.heard()).toContain(english["sitting.needle.sums"]);
  // This person only rested.
  await expect(exhibit.spoken).toContainText(english["sitting.needle.unmoved"]);

  await exhibit.press(english["sitting.needle.another"]);
  await page.evaluate(shake);
  await expect(exhibit.spoken).toContainText(english["sitting.spoilt.keep_still"]);
  await exhibit.press(english["overlay.desk"]);
  await expect.poll(cameras).toEqual(["ended"]);

  // The result outlasts the Desk, and then a permission that is withdrawn and given back.
  await exhibit.press(english["overlay.chair"]);
  await context.clearPermissions();
  await context.grantPermissions([]);
  await exhibit.press(english["sitting.unwired.again"]);
  await expect(exhibit.screen).toContainText(english["sensors.fault.camera_refused"]);
  await expect(exhibit.screen).toContainText(english["sitting.holding.chart"]);
  await context.grantPermissions(["camera"]);
  await exhibit.press(english["sitting.try_again"]);
  await expect.poll(cameras).toEqual(["ended", "live"]);
  await exhibit.press(english["sitting.needle.reopen"]);
  await expect(exhibit.screen).toContainText(english["sitting.needle.unmoved"]);
});

/** Runs in the page: the one camera passes for an iPhone's four, of which "environment" is the dual one. */
function offerLenses() {
  const labels = ["Front Camera", "Back Dual Wide Camera", "Back Ultra Wide Camera", "Back Camera"];
  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia.bind(mediaDevices);
  const cameras = labels.map((label) => ({ kind: "videoinput", label, deviceId: label }));
  Object.assign(mediaDevices, {
    enumerateDevices: async () => cameras,
    getUserMedia: async (/** @type {any} */ { video }) => {
      const deviceId = video.deviceId?.exact ?? labels[1];
      const stream = await open({ video: true });
      // Its frames are black, so the search for a pulse goes on.
      Object.assign(stream.getTracks()[0], {
        enabled: false,
        lens: deviceId,
        getSettings: () => ({ deviceId }),
      });
      return stream;
    },
  });
}

/** @param {import("@playwright/test").Page} page */
const liveLenses = (page) =>
  page.evaluate(() =>
    Reflect.get(window, "tracks").flatMap((/** @type {any} */ track) =>
      track.readyState === "live" ? track.lens : [],
    ),
  );

/** Runs in the page: a wake lock that is given only after a gesture, as Safari's is. */
function offerWakeLock() {
  const request = async () => {
    if (!navigator.userActivation.hasBeenActive) throw new DOMException("No gesture", "NotAllowedError");
    const lock = { released: false, release: () => (lock.released = true) };
    return Object.assign(window, { lock }).lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
}

test("the main lens is opened, another can be tried, and the screen stays on @phone", async ({
  exhibit,
  page,
  context,
}) => {
  const filming = () => liveLenses(page);
  const isScreenKept = () => page.evaluate(() => Reflect.get(window, "lock")?.released === false);
  await context.grantPermissions(["camera"]);
  for (const script of [watchCamera, offerLenses, offerWakeLock]) await page.addInitScript(script);
  await exhibit.open();
  expect(await isScreenKept()).toBe(false);
  await exhibit.sit(CAMERA);
  await expect.poll(filming).toEqual(["Back Camera"]);
  // The layout audit keeps this room clear of type, so the page's elements must keep within it.
  const [left, top, width, height] = (await exhibit.controls()).lens ?? [];
  for (const item of [page.getByLabel(english["page.lens"]), exhibit.button(english["page.other_lens"])]) {
    const box = (await item.boundingBox()) ?? { x: NaN, y: NaN, width: NaN, height: NaN };
    expect(Math.min(box.x - left, box.y - top, box.height - 44)).toBeGreaterThanOrEqual(0);
    expect(Math.min(left + width - box.x - box.width, top + height - box.y - box.height)).toBeGreaterThan(-1);
  }
  await exhibit.button(english["page.other_lens"]).tap();
  await expect.poll(filming).toEqual(["Back Dual Wide Camera"]);

  await expect.poll(isScreenKept).toBe(true);
  await page.evaluate(() => {
    Reflect.get(window, "lock").release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(isScreenKept).toBe(true);
  await exhibit.press(english["overlay.desk"]);
  await expect.poll(isScreenKept).toBe(false);
  await expect(page.getByLabel(english["page.lens"])).toBeHidden();
});

/** Runs in the page: as on Android, each lens is busy just after another was closed, and the main one always is. */
function makeLensesBusy() {
  const { mediaDevices } = navigator;
  const open = mediaDevices.getUserMedia.bind(mediaDevices);
  let wasJustClosed = false;
  mediaDevices.getUserMedia = async (/** @type {any} */ wanted) => {
    const isBusy = wasJustClosed || wanted.video.deviceId?.exact === "Back Camera";
    wasJustClosed = false;
    if (isBusy) throw new DOMException("Could not start video source", "NotReadableError");
    const stream = await open(wanted);
    const [track] = stream.getTracks();
    const stop = track.stop.bind(track);
    track.stop = () => ((wasJustClosed = true), stop());
    return stream;
  };
}

test("a lens that is busy for a moment is waited for, and one that never opens is passed over @phone", async ({
  exhibit,
  page,
  context,
}) => {
  await context.grantPermissions(["camera"]);
  for (const script of [watchCamera, offerLenses, makeLensesBusy]) await page.addInitScript(script);
  await exhibit.open();
  await exhibit.sit(CAMERA);
  await exhibit.button(english["page.other_lens"]).waitFor();
  expect(await liveLenses(page)).toEqual(["Back Dual Wide Camera"]);
  await exhibit.button(english["page.other_lens"]).tap();
  await expect.poll(() => liveLenses(page)).toEqual(["Back Ultra Wide Camera"]);
});

test("without a frame reader, the video's own callbacks serve @phone", async ({ exhibit, page, context }) => {
  await context.grantPermissions(["camera"]);
  await page.addInitScript(() => Reflect.deleteProperty(window, "MediaStreamTrackProcessor"));
  await exhibit.open();
  await exhibit.sit(CAMERA);
  await exhibit.hears(/Keep the finger still/);
});

test("a refused camera is said in words, and can be tried again @phone", async ({ exhibit, context }) => {
  await context.grantPermissions([]);
  await exhibit.open();
  await exhibit.sit(CAMERA);
  await expect(exhibit.screen).toContainText(english["sensors.fault.camera_refused"]);
  await context.grantPermissions(["camera"]);
  await exhibit.press(english["sitting.try_again"]);
  await expect(exhibit.screen).toContainText(/\d+ bpm/);
});
