// What takes the room in the compiled program, by crate: node web/tools/weigh.js FILE.wasm
// It needs the file that cargo wrote, whose functions still have their names.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { WasmReader } from "./wasm.js";

const [CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = [10, 11, 1];
const LISTED = 25;

/**
 * @param {Buffer} bytes
 * @param {number} wanted
 */
function sectionIn(bytes, wanted) {
  for (const { kind, content } of new WasmReader(bytes).sections()) if (kind === wanted) return content;
  throw new Error(`The file has no section ${wanted}.`);
}

const wasm = readFileSync(process.argv[2]);
const module = new WebAssembly.Module(wasm);
const importCount = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
const named = sectionIn(Buffer.from(WebAssembly.Module.customSections(module, "name")[0]), FUNCTION_NAMES);
const names = new Map(Array.from({ length: named.number() }, () => [named.number(), `${named.block()}`]));

const [code, data] = [CODE_SECTION, DATA_SECTION].map((kind) => sectionIn(wasm.subarray(8), kind));
/** @type {Map<string, Buffer[]>} */
const crates = new Map([["(data: fonts, tables, text)", [data.bytes]]]);
for (let [index, count] = [0, code.number()]; index < count; index++) {
  const name = names.get(importCount + index) ?? "";
  const [, length, rest = name] = /^_ZN(\d+)(.*)/.exec(name) ?? [];
  const path = (length ? rest.slice(0, Number(length)) : rest).replace(/\$\w+?\$/g, " ");
  const crate = /([a-z]\w+)(?:::|\.\.|\[)/.exec(path)?.[1] ?? (length ? path : "(other)");
  if (!crates.has(crate)) crates.set(crate, []);
  crates.get(crate)?.push(code.block());
}

const rows = [...crates].map(([crate, pieces]) => {
  const bytes = Buffer.concat(pieces);
  return { crate, raw: bytes.length, gzipped: gzipSync(bytes).length };
});
console.log("   raw gzipped (MB)");
for (const { crate, raw, gzipped } of rows.sort((a, b) => b.gzipped - a.gzipped).slice(0, LISTED)) {
  console.log(`${[raw, gzipped].map((bytes) => (bytes / 1e6).toFixed(2).padStart(6)).join("  ")}  ${crate}`);
}
