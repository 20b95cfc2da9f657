// What comes once the exhibit is open. Until the first verdict, that is only what the visitor asks for.
import { downloadFile, keepOffline } from "./download.js";
import { send, sendWithBytes, tell } from "./events.js";
import { fetchFilter, fetchLanguages } from "./extras.js";
import { isKiosk } from "./page.js";
import { fetchRecordings } from "./recordings.js";
import site from "./site.js";

/**
 * @typedef {object} Wants
 * @property {boolean} everything A stamp has come down, or the Chair is open.
 * @property {boolean} examiner Be the examiner is open.
 * @property {boolean} languages The list of them is open.
 * @property {string} language The visitor's, which may have yet to come.
 */

/** @type {import("./recordings.js").Recordings | null} */
let ownRecordings = null;
let lastWants = "";

/** @param {() => unknown} task */
function once(task) {
  /** @type {unknown} */
  let result;
  return async () => (result ??= task());
}

/** @param {string} name */
const fetchReel = async (name) => sendWithBytes("reel", await downloadFile(name));
// Without any of its speech, the exhibit has captions.
const fetchExaminer = once(() => fetchReel("examiner.ogg").catch(() => {}));
/** A site's own voice is part of its first test. */
const fetchOwnDeskLines = once(() => ownRecordings && fetchRecordings(ownRecordings, true));

/** @param {string[]} [codes] */
const addLanguages = async (codes) => (await fetchLanguages(codes)) && send("languages");

const fetchEverything = once(async () => {
  await Promise.allSettled([
    addLanguages(),
    fetchExaminer(),
    fetchReel("chair.ogg"),
    site.host.POLYGRAPH_DESK_HOST_ENDPOINT && fetchFilter(),
    ownRecordings && fetchRecordings(ownRecordings, false),
  ]);
  // Without HTTPS or room to store it, the site works online.
  await keepOffline().catch(() => {});
});

/** @param {typeof ownRecordings} recordings */
export function fetchLaterWhenWanted(recordings) {
  ownRecordings = recordings;
  addEventListener("appinstalled", fetchEverything);
}

/** @param {Wants} wants */
export function fetchWanted(wants) {
  if (JSON.stringify(wants) === lastWants) return;
  lastWants = JSON.stringify(wants);
  fetchOwnDeskLines();
  addLanguages([wants.language]).catch(() => tell("language_failed"));
  if (wants.languages) addLanguages().catch(() => {});
  if (wants.examiner) fetchExaminer();
  if (wants.everything || isKiosk || matchMedia("(display-mode: standalone)").matches) fetchEverything();
}
