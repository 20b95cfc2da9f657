// Which of a phone's cameras the finger goes on, with a small view through it.
import { element, place } from "./page.js";

const WANTED = { facingMode: "environment", width: 320, height: 240, frameRate: 30 };
/** Before each try of one lens. */
const PAUSES_MS = [0, 300, 900];

const panel = element("lens", HTMLElement);
const otherLens = element("other-lens", HTMLButtonElement);
export const video = element("lens-view", HTMLVideoElement);
/** @type {string | undefined} */
let chosenId;

/** @param {MediaDeviceInfo} camera */
function isRear(camera) {
  const facing = /** @type {InputDeviceInfo} */ (camera).getCapabilities?.().facingMode;
  return facing?.includes("environment") || /\b(back|rear)\b/i.test(camera.label);
}

/**
 * The rear cameras, the main one first. In any language an iPhone gives it the shortest name
 * ("Back Camera", beside "Back Dual Wide Camera"), and Android the lowest number ("camera2 0, facing back").
 * @param {MediaDeviceInfo[]} cameras
 */
const rearLenses = (cameras) =>
  cameras.filter(isRear).sort((a, b) => a.label.length - b.label.length || a.label.localeCompare(b.label));

/** The ids of those that a finger can go on, the main one first. A browser gives none until it is allowed one. */
async function listLenses() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const cameras = devices.filter(({ kind, deviceId }) => kind === "videoinput" && deviceId);
  const rear = rearLenses(cameras);
  return (rear.length ? rear : cameras).map((camera) => camera.deviceId);
}

/** @param {unknown} error */
export const isBusy = (error) => error instanceof DOMException && error.name === "NotReadableError";

/** @param {string} [id] With none, the browser chooses. */
async function openTrack(id) {
  const deviceId = id ? { exact: id } : undefined;
  return (await navigator.mediaDevices.getUserMedia({ video: { ...WANTED, deviceId } })).getTracks()[0];
}

/**
 * Android often calls a lens busy just after one was closed, and lists some that never open.
 * @param {string[]} ids
 */
async function openFirstThatWorks(ids) {
  let refusal;
  for (const id of ids) {
    for (const pauseMs of PAUSES_MS) {
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      try {
        return await openTrack(id);
      } catch (error) {
        if (!isBusy(error)) throw error;
        refusal = error;
      }
    }
  }
  throw refusal;
}

/**
 * Opens the chosen lens, with its torch on, and shows its view. Asked for "environment", a phone may give
 * its ultra-wide, or a camera that changes lens as the finger comes close, but only then names the others.
 * @returns {Promise<MediaStreamTrack>} It sends `swapped` when the visitor wants another.
 */
export async function openLens() {
  let track = chosenId
    ? undefined
    : await openTrack().catch((error) => (isBusy(error) ? undefined : Promise.reject(error)));
  const ids = await listLenses();
  const first = Math.max(ids.indexOf(chosenId ?? ""), 0);
  // If no lens opens, the next try starts afresh.
  chosenId = undefined;
  if (!track || (ids.length && track.getSettings().deviceId !== ids[0])) {
    track?.stop();
    track = await openFirstThatWorks(ids.length ? [...ids.slice(first), ...ids.slice(0, first)] : [""]);
  }
  const openId = (chosenId = track.getSettings().deviceId);

  // A camera with no torch refuses this, and the coaching then asks for a lamp.
  track.applyConstraints({ ...WANTED, advanced: [{ torch: true }] }).catch(() => {});
  otherLens.hidden = ids.length < 2;
  otherLens.onclick = () => {
    chosenId = ids[(ids.findIndex((id) => id === openId) + 1) % ids.length];
    track.dispatchEvent(new Event("swapped"));
  };
  video.srcObject = new MediaStream([track]);
  video.play().catch(() => {});
  panel.classList.add("filming");
  return track;
}

/** @param {MediaStreamTrack} track */
export function closeLens(track) {
  track.stop();
  if (!(video.srcObject instanceof MediaStream && video.srcObject.getTracks().includes(track))) return;
  video.srcObject = null;
  panel.classList.remove("filming");
}

/** @param {number[] | null} room What the card on show leaves free for it, if anything. */
export function showLens(room) {
  // Never hidden outright: Safari would stop the video, and its frames with it.
  panel.classList.toggle("unseen", !room);
  panel.inert = !room;
  place(panel, room ?? [0, 0, 1, 1]);
}
