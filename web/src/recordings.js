// A museum's own recordings of the examiner: a copy of its kiosk's folder, or the one file of `config --site`.
import { sendWithBytes } from "./events.js";
import { fetchOrRecall } from "./site-files.js";

/**
 * @typedef {object} Recordings
 * @property {string} path
 * @property {{ name: string }[]} lines All that are spoken, as `SpokenLine` in src/content/voice/lines.rs.
 */

const PATIENCE_MS = 120_000;
/** As `RATE_HZ` in src/content/voice. */
const RATE_HZ = 22_050;

/**
 * @param {string} folder
 * @param {{ name: string }} line
 */
async function fetchLine(folder, line) {
  const fetchAs = (/** @type {string} */ kind) => fetchOrRecall(`${folder}/${line.name}.${kind}`, PATIENCE_MS);
  const file = (await fetchAs("wav")) ?? (await fetchAs("ogg"));
  if (!file) return;
  const sound = await new OfflineAudioContext(1, 1, RATE_HZ).decodeAudioData(file.slice().buffer);
  const mono = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++)
    sound.getChannelData(channel).forEach((sample, at) => (mono[at] += sample / sound.numberOfChannels));
  sendWithBytes({ recording: line }, new Uint8Array(mono.buffer));
}

/**
 * A page cannot list a folder, so it asks for each line by name.
 * @param {Recordings} recordings
 * @param {boolean} areDesks Whether those of the Desk are wanted, or all the others.
 */
export async function fetchRecordings({ path, lines }, areDesks) {
  if (!path.endsWith(".reel")) {
    const wanted = lines.filter(({ name }) => name.startsWith("desk.") === areDesks);
    await Promise.allSettled(wanted.map((line) => fetchLine(path.replace(/\/$/, ""), line)));
  } else if (areDesks) {
    const reel = await fetchOrRecall(path, PATIENCE_MS);
    if (reel) sendWithBytes("recordings", reel);
  }
}
