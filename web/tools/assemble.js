// Puts the page, the compiled program and the assets together as a static site.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** Everything that changes between builds lives in a folder named for its content. */
const BUILD_FOLDER = /^app-[0-9a-f]{12}$/;

/**
 * @typedef {object} Options
 * @property {string} program The folder that wasm-bindgen wrote.
 * @property {string} out
 * @property {string} address Where the site is published, ending in a slash; or empty.
 * @property {Record<string, string>} host The AI host's settings.
 */

/** @param {string} path */
const read = (path) => readFileSync(join(ROOT, path));

/** The page's own words, which it needs before the program is there to supply them. */
function pageWords() {
  const table = /^\[page\]\n([^]*?)(?=^\[|(?![^]))/m.exec(`${read("assets/strings/en.toml")}`);
  const lines = [...(table?.[1] ?? "").matchAll(/^(\w+) = (".*")$/gm)];
  return Object.fromEntries(lines.map(([, key, text]) => [key, String(JSON.parse(text))]));
}

/**
 * @param {string} path A file with `{{name}}` blanks.
 * @param {Record<string, string>} values
 * @param {(value: string) => string} escape
 */
function fill(path, values, escape) {
  const filled = `${read(path)}`.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    if (!(name in values)) throw new Error(`${path} asks for "${name}", which has no value.`);
    return escape(values[name]);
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
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function licences() {
  const fonts = readdirSync(join(ROOT, "assets/fonts")).filter((name) => !/\.[ot]tf$/.test(name));
  const paths = ["LICENSE", ...fonts.map((name) => `assets/fonts/${name}`)];
  return Buffer.from(paths.map((path) => `== ${path} ==\n\n${read(path)}`).join("\n"));
}

/**
 * @param {Options} options
 * @param {Record<string, string>} words
 */
function buildFiles({ program, host }, words) {
  const wasm = readFileSync(join(program, "program_bg.wasm"));
  // Compressed here, because many hosts would send it as it is.
  const packed = gzipSync(wasm, { level: 9 });
  const site = { words, host, programBytes: { packed: packed.length, unpacked: wasm.length } };
  const files = new Map([
    ["program.wasm.gz", packed],
    ["program.js", readFileSync(join(program, "program.js"))],
    ["site.js", Buffer.from(`export default ${JSON.stringify(site, null, 2)};\n`)],
    ["typewriter.ttf", read("assets/fonts/CourierPrime-Regular.ttf")],
  ]);
  for (const name of readdirSync(join(ROOT, "web/src")).sort()) {
    if (!name.endsWith(".d.ts")) files.set(name, read(`web/src/${name}`));
  }
  return files;
}

/**
 * Writes the site, leaving alone whatever else is in its folder, and returns its files.
 * @param {Options} options
 */
export function assemble(options) {
  const words = pageWords();
  const build = buildFiles(options, words);
  const icon = read("assets/icon.png");
  const templates = ["index.html", "manifest.webmanifest", "service-worker.js"];
  const hash = createHash("sha256").update(options.address);
  for (const content of [...build.values(), icon, ...templates.map((name) => read(`web/site/${name}`))]) {
    hash.update(content);
  }
  const app = `app-${hash.digest("hex").slice(0, 12)}`;

  const files = new Map([...build].map(([name, content]) => [`${app}/${name}`, content]));
  files.set("icon.png", icon);
  files.set("manifest.webmanifest", fill("web/site/manifest.webmanifest", words, escapeString));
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
