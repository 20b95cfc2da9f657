// A museum's own files beside the page: the settings, and the edition, strings and recordings that they name.
import { fetchLanguages } from "./extras.js";
import { isKiosk, isTilesOnly, query } from "./page.js";
import site from "./site.js";

/**
 * @typedef {object} Needs What the program would open with.
 * @property {string[]} files
 * @property {string[]} languages The built-in ones that the first screen is made of.
 * @property {boolean} hasEdition False if the site lacks the one that is meant.
 * @property {import("./recordings.js").Recordings | null} voice
 */

const builtEdition = site.hasEdition ? new URL("edition.toml", import.meta.url).pathname : undefined;
/** @type {Map<string, Uint8Array | undefined>} */
const files = new Map();

/** Named apart from the builds' caches, so that it outlives them. */
const CACHE = `polygraph-desk ${new URL(".", location.href)} kiosk`;
const PATIENCE_MS = 5000;

/**
 * A file beside the page, or the copy from the last time it could be reached.
 * @param {string} path
 * @returns {Promise<Uint8Array | undefined>} Nothing if the site has no such file.
 */
export async function fetchOrRecall(path, patienceMs = PATIENCE_MS) {
  const recall = async () => globalThis.caches?.match(path, { cacheName: CACHE }).catch(() => undefined);
  // Opening the cache creates it, which a site with no files of its own has no need of.
  const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);
  try {
    const response = await fetch(path, { cache: "no-cache", signal: AbortSignal.timeout(patienceMs) });
    if (response.status >= 500) throw new Error("The server is in trouble.");
    // Some hosts answer every unknown address with the page.
    if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
      if (await recall()) await (await openCache())?.delete(path);
      return undefined;
    }
    const content = await response.arrayBuffer();
    await (await openCache())?.put(path, new Response(content)).catch(() => {});
    return new Uint8Array(content);
  } catch {
    const copy = await recall();
    return copy && new Uint8Array(await copy.arrayBuffer());
  }
}

/** @param {string[]} paths */
const fetchAll = (paths) => Promise.all(paths.map(async (path) => files.set(path, await fetchOrRecall(path))));

/** Asked for while the program downloads, so that a site with no settings loses no time by them. */
export const fetchFirstFiles = () => fetchAll(builtEdition ? ["kiosk.toml", builtEdition] : ["kiosk.toml"]);

/**
 * Fetches whatever else the program turns out to need.
 * @param {typeof import("./program.js").needs} needs
 * @returns {Promise<Needs>}
 */
export async function fetchNeededFiles(needs) {
  for (;;) {
    /** @type {Needs} */
    const needed = JSON.parse(needs());
    const missing = needed.files.filter((path) => !files.has(path));
    if (!missing.length) {
      await fetchLanguages(needed.languages);
      return needed;
    }
    await fetchAll(missing);
  }
}

// What src/exhibit/platform/web/setup.rs calls.

/** @param {string} path */
export const siteFile = (path) => files.get(path);

/** As `Request` in src/kiosk/web_page.rs. */
export const request = () =>
  JSON.stringify({
    isKiosk,
    edition: query.get("edition") || undefined,
    language: query.get("lang") ?? undefined,
    tilesOnly: isTilesOnly,
    browserLocale: navigator.language,
    builtEdition,
  });
