#!/usr/bin/env node
// Stands in for Rust's linker, to leave out Bevy's automatic registration of types for reflection.
//
// bevy_egui switches on bevy_reflect's default features, and Cargo has no way to switch them off. Each of
// the engine's types then gets a start-up function that puts it on a list. Nothing here reads that list,
// but a linker must keep such functions, and with them all the code that reflects those types.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { WasmReader } from "./wasm.js";

const ENGINE_LIBRARY = /libbevy_\w+-\w+\.rlib$/;
const WASM_MAGIC = "\0asm\x01\0\0\0";
// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
const [CUSTOM_SECTION, INIT_FUNCS] = [0, 6];
/** The linker passes over a part of a kind that it does not know. */
const UNKNOWN_KIND = 127;

/**
 * The files in an `ar` archive, sharing its memory.
 * @param {Buffer} archive
 */
function* members(archive) {
  const HEADER_BYTES = 60;
  for (let at = "!<arch>\n".length; at < archive.length; ) {
    const length = Number(archive.toString("ascii", at + 48, at + 58));
    yield archive.subarray(at + HEADER_BYTES, at + HEADER_BYTES + length);
    at += HEADER_BYTES + length + (length % 2);
  }
}

/** @param {Buffer} object A compiled crate, which is changed in place. */
function hideStartUpFunctions(object) {
  for (const { kind, content } of new WasmReader(object.subarray(WASM_MAGIC.length)).sections()) {
    if (kind !== CUSTOM_SECTION || `${content.block()}` !== "linking") continue;
    content.number(); // Its version.
    for (const part of content.sections())
      if (part.kind === INIT_FUNCS) content.bytes[part.start] = UNKNOWN_KIND;
  }
}

const copies = mkdtempSync(join(tmpdir(), "polygraph-desk-"));

/** @param {string} library */
function alteredCopy(library) {
  const [archive, copy] = [readFileSync(library), join(copies, basename(library))];
  for (const member of members(archive))
    if (member.toString("latin1", 0, WASM_MAGIC.length) === WASM_MAGIC) hideStartUpFunctions(member);
  writeFileSync(copy, archive);
  return copy;
}

const args = process.argv.slice(2).map((arg) => (ENGINE_LIBRARY.test(arg) ? alteredCopy(arg) : arg));
// rustc has put its own tools on the path.
const { status, error } = spawnSync("rust-lld", args, { stdio: "inherit" });
rmSync(copies, { recursive: true });
if (error) throw error;
process.exitCode = status ?? 1;
