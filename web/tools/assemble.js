// Puts the page, the compiled program and the assets together as a static site.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";
import { CONSTANTS } from "./constants.js";
import { FETCHED_LANGUAGES, LANGUAGES, readWords } from "./words.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Everything that changes between builds lives in a folder named for its content. */
const BUILD_FOLDER = /^app-[0-9a-f]{12}$/;
const PROGRAM_FILES = [
  "program.bin",
  "program.js",
  "light.bin",
  "typewriter.bin",
  "typewriter-bold.bin",
  "sans.bin",
  "word-filter.bin",
  "word-filter.js",
  ...FETCHED_LANGUAGES.map((language) => `strings-${language}.bin`),
  "layouts.js",
  "still.webp",
  "typewriter.woff2",
  "typewriter-bold.woff2",
];
const BROTLI = "web/node_modules/brotli-dec-wasm";
/** Its own table, each language's name, and what the first screen's card says. */
const PAGE_WORDS = /^page\.|^overlay\.(language|opening|field\.(title|submit|promise))$/;

/**
 * @typedef {object} Options
 * @property {string} program The folder that prepare.js filled.
 * @property {string} out
 * @property {string} address Where the site is published, ending in a slash; or empty.
 * @property {Record<string, string>} host The AI host's settings.
 * @property {string | URL} [edition] The file of the edition that it opens in.
 */

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

/**
 * The page's words, which it needs before the program is there to supply them.
 * @param {string} language
 */
function pageWords(language) {
  const wanted = Object.entries(readWords(language)).filter(([key]) => PAGE_WORDS.test(key));
  return Object.fromEntries(wanted.map(([key, text]) => [key.replace(/^page\./, ""), text]));
}

/**
 * @param {string} path A file with `{{name}}` blanks, for these values or the program's constants.
 * @param {Record<string, string>} values
 * @param {(value: string) => string} escape
 */
function fill(path, values, escape) {
  const filled = `${read(path)}`.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name] ?? CONSTANTS[name];
    if (value === undefined) throw new Error(`${path} asks for "${name}", which has no value.`);
    return escape(`${value}`);
  });
  return Buffer.from(filled);
}

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** @param {string} text */
const escapeString = (text) => JSON.stringify(text).slice(1, -1);

/** @param {Options["host"]} host */
function securityPolicy(host) {
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    `connect-src 'self' ${host.POLYGRAPH_DESK_HOST_ENDPOINT ?? ""}`.trim(),
    "img-src 'self' data:",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function licences() {
  const fonts = readdirSync(join(ROOT, "assets/fonts")).filter((name) => !/\.[ot]tf$/.test(name));
  const paths = ["LICENSE", ...fonts.map((name) => `assets/fonts/${name}`), `${BROTLI}/LICENSE-MIT.txt`];
  return Buffer.from(paths.map((path) => `== ${path} ==\n\n${read(path)}`).join("\n"));
}

/**
 * A plain host sends scripts and styles uncompressed.
 * @param {string} name
 * @param {Buffer} content
 */
export function minified(name, content) {
  const loader = /** @type {const} */ (["js", "css"]).find((ending) => name.endsWith(`.${ending}`));
  if (!loader) return content;
  const format = loader === "js" ? "esm" : undefined;
  return Buffer.from(transformSync(content, { loader, format, minify: true, target: "es2022" }).code);
}

/**
 * A module with all that it imports, since a plain host takes a round trip for every six files.
 * @param {string} name
 */
function bundled(name) {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, "web/src", name)],
    bundle: true,
    external: ["./layouts.js", "./program.js", "./site.js", "./word-filter.js"],
    format: "esm",
    write: false,
  });
  return minified(name, Buffer.from(outputFiles[0].contents));
}

/** @param {Options} options */
function buildFiles({ program, host, edition }) {
  /** @type {Map<string, Buffer>} */
  const files = new Map(PROGRAM_FILES.map((name) => [name, readFileSync(join(program, name))]));
  const words = Object.fromEntries(LANGUAGES.map((language) => [language, pageWords(language)]));
  const programBytes = files.get("program.bin")?.length;
  const site = { words, host, hasEdition: Boolean(edition), programBytes };
  if (edition) files.set("edition.toml", readFileSync(edition));
  files.set("site.js", Buffer.from(`export default ${JSON.stringify(site)};\n`));
  files.set("brotli.bin", gzipSync(read(`${BROTLI}/pkg/brotli_dec_wasm_bg.wasm`), { level: 9 }));
  for (const reel of ["desk.ogg", "examiner.ogg", "chair.ogg"]) files.set(reel, read(`assets/voice/${reel}`));
  // The first script is left as it is, since it must run in a browser of any age to say that it is too old.
  files.set("boot.js", read("web/src/boot.js"));
  for (const name of ["main.js", "camera-worker.js"]) files.set(name, bundled(name));
  for (const name of readdirSync(join(ROOT, "web/src")).sort()) {
    if (/\.(css|svg)$/.test(name)) files.set(name, minified(name, fill(`web/src/${name}`, {}, String)));
  }
  return files;
}

/**
 * Writes the site, leaving alone whatever else is in its folder, and returns its files.
 * @param {Options} options
 */
export function assemble(options) {
  const words = pageWords("en");
  const build = buildFiles(options);
  const icon = read("assets/icon.png");
  const templates = ["index.html", "manifest.webmanifest", "service-worker.js"];
  const hash = createHash("sha256").update(options.address);
  for (const content of [...build.values(), icon, ...templates.map((name) => read(`web/site/${name}`))]) {
    hash.update(content);
  }
  const app = `app-${hash.digest("hex").slice(0, 12)}`;

  const files = new Map([...build].map(([name, content]) => [`${app}/${name}`, content]));
  files.set("icon.png", icon);
  /** @param {Record<string, string>} opening */
  const manifest = (opening) => fill("web/site/manifest.webmanifest", { ...words, ...opening }, escapeString);
  files.set("manifest.webmanifest", manifest({ start: "./", display: "standalone" }));
  files.set("kiosk.webmanifest", manifest({ start: "./?kiosk", display: "fullscreen" }));
  const offline = [...files.keys()].join(" ");
  const values = { ...words, app, offline, address: options.address, policy: securityPolicy(options.host) };
  files.set("preview.jpg", read("web/site/preview.jpg"));
  files.set("licences.txt", licences());
  files.set("service-worker.js", fill("web/site/service-worker.js", values, escapeString));
  // Last, so that a folder being served never has a page whose files are not there yet.
  files.set("index.html", fill("web/site/index.html", values, escapeHtml));

  for (const [name, content] of files) {
    mkdirSync(dirname(join(options.out, name)), { recursive: true });
    writeFileSync(join(options.out, name), content);
  }
  for (const name of readdirSync(options.out)) {
    if (BUILD_FOLDER.test(name) && name !== app) rmSync(join(options.out, name), { recursive: true });
  }
  return files;
}
