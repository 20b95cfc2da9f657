// What takes the room in the compiled program, by crate: node web/tools/weigh.js FILE.wasm
// It needs the file that cargo wrote, whose functions still have their names.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [CODE_SECTION, DATA_SECTION, FUNCTION_NAMES] = [10, 11, 1];
const LISTED = 25;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** An unsigned LEB128. */
  number() {
    for (let [value, scale] = [0, 1]; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that are led by their length. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** @param {number} wanted The number of a section that is still ahead. */
  section(wanted) {
    for (;;) {
      const [kind, bytes] = [this.number(), this.block()];
      if (kind === wanted) return new Reader(bytes);
    }
  }
}

const wasm = readFileSync(process.argv[2]);
const module = new WebAssembly.Module(wasm);
const importCount = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
const named = new Reader(Buffer.from(WebAssembly.Module.customSections(module, "name")[0])).section(
  FUNCTION_NAMES,
);
const names = new Map(Array.from({ length: named.number() }, () => [named.number(), `${named.block()}`]));

const sections = new Reader(wasm.subarray(8));
const code = sections.section(CODE_SECTION);
/** @type {Map<string, Buffer[]>} */
const crates = new Map([["(data: fonts, tables, text)", [sections.section(DATA_SECTION).bytes]]]);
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
