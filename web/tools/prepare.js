// Makes the files of the site that are slow to make, beside what wasm-bindgen wrote.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import woff2 from "wawoff2";
import { assemble, minified } from "./assemble.js";
import { BLANK_OPENING, takeOpening } from "./opening.js";
import { FETCHED_LANGUAGES, stringsFile } from "./words.js";

const DRAFT_QUALITY = 4;

/**
 * @param {Buffer} content
 * @param {number} quality
 */
const pack = (content, quality) =>
  promisify(brotliCompress)(content, {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: quality,
      [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
      [constants.BROTLI_PARAM_SIZE_HINT]: content.length,
    },
  });

/** @param {string} name */
const font = (name) => readFileSync(new URL(`../../assets/fonts/${name}.ttf`, import.meta.url));

/**
 * @param {string} program The folder that wasm-bindgen wrote.
 * @param {boolean} isQuick Whether a larger download will do.
 */
export async function prepare(program, isQuick) {
  /** @param {Record<string, Buffer | string>} files */
  const write = (files) =>
    Object.entries(files).forEach(([name, content]) => writeFileSync(join(program, name), content));
  const read = (/** @type {string} */ name) => readFileSync(join(program, name));
  const quality = isQuick ? DRAFT_QUALITY : constants.BROTLI_MAX_QUALITY;
  const wasm = read("program_bg.wasm");
  // The program names the page's modules, which are all shipped in one.
  const glue = `${read("program.js")}`.replace(/ from ["']\.\/[\w-]+\.js["']/g, ' from "./main.js"');
  const packing = isQuick ? undefined : pack(wasm, quality);
  for (const language of FETCHED_LANGUAGES)
    write({ [`strings-${language}.bin`]: await pack(stringsFile(language), quality) });
  write({
    ...BLANK_OPENING,
    "program.bin": await pack(wasm, DRAFT_QUALITY),
    "program.js": minified("program.js", Buffer.from(glue)),
    "light.bin": "",
    "word-filter.bin": await pack(read("word-filter_bg.wasm"), quality),
    "word-filter.js": minified("word-filter.js", read("word-filter.js")),
    "typewriter.bin": await pack(font("CourierPrime-Regular"), quality),
    "typewriter-bold.bin": await pack(font("CourierPrime-Bold"), quality),
    "sans.bin": await pack(font("SourceSans3-Medium"), quality),
    // The page's own, for the first paint, which comes before Brotli can be unpacked.
    "typewriter.woff2": Buffer.from(await woff2.compress(font("CourierPrime-Regular"))),
    "typewriter-bold.woff2": Buffer.from(await woff2.compress(font("CourierPrime-Bold"))),
  });

  const draft = join(program, "draft");
  assemble({ program, out: draft, address: "", host: {} });
  const { light, ...opening } = await takeOpening(draft);
  write({ ...opening, "light.bin": await pack(light, quality) });
  if (packing) write({ "program.bin": await packing });
}
