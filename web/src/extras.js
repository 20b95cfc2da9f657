// What the first test does not need: the other languages, and the word filter.
import { downloadPacked } from "./download.js";
import site from "./site.js";

/** @type {typeof import("./word-filter.js") | undefined} */
let filter;
/** Those that the program has yet to be given. English is part of it. */
const awaited = new Set(Object.keys(site.words).filter((code) => code !== "en"));

/** @type {typeof import("./program.js").supplyLanguage} */
let supply;
/** @type {Map<string, Promise<void>>} */
const fetches = new Map();

/**
 * Gives the program enough of each language to offer it.
 * @param {typeof supply} supplyLanguage
 */
export function nameLanguages(supplyLanguage) {
  supply = supplyLanguage;
  for (const code of awaited) {
    const name = JSON.stringify(site.words[code]["overlay.language"]);
    supply(code, `sitting.host.language_tag = "${code}"\noverlay.language = ${name}`);
  }
}

/** @param {string} code */
async function fetchLanguage(code) {
  try {
    supply(code, new TextDecoder().decode(await downloadPacked(`strings-${code}.bin`)));
    awaited.delete(code);
  } finally {
    fetches.delete(code);
  }
}

/**
 * @param {string[]} codes
 * @returns {Promise<boolean>} Whether any of them was lacking.
 */
export async function fetchLanguages(codes = [...awaited]) {
  const lacking = codes.filter((code) => awaited.has(code));
  for (const code of lacking) if (!fetches.has(code)) fetches.set(code, fetchLanguage(code));
  await Promise.all(lacking.map((code) => fetches.get(code)));
  return lacking.length > 0;
}

export async function fetchFilter() {
  if (filter) return;
  const [module, wasm] = await Promise.all([import("./word-filter.js"), downloadPacked("word-filter.bin")]);
  await module.default({ module_or_path: wasm });
  filter = module;
}

/** An AI host's reply is checked by the filter, and against the verdicts of every language. */
export const canCheckReplies = () => !awaited.size && Boolean(filter);

// What src/content/page_filter.rs calls. With no filter, nothing passes.

/** @type {typeof import("./word-filter.js").allows} */
export const allows = (...args) => filter?.allows(...args) ?? false;

/** @param {string} entry */
export const holdsAWord = (entry) => filter?.holdsAWord(entry) ?? false;

/** @param {string} code */
export const hasPatterns = (code) => filter?.hasPatterns(code) ?? false;
