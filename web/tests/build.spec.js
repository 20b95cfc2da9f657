// web/build as a builder meets it, up to where it would compile the engine.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, projectFile, test } from "./support/exhibit.js";

/**
 * @param {string[]} options
 * @param {Record<string, string | undefined>} [variables]
 */
const build = (options, variables) =>
  spawnSync(projectFile("web/build"), options, { encoding: "utf8", env: { ...process.env, ...variables } });

test("the build adds to a builder's compiler flags @visit", ({ site: { scratch } }) => {
  const standIns = {
    rustc: `if [ "$1" = --version ]; then echo rustc 1.999.0; else echo /; fi`,
    cargo: `if [ "$1" = build ]; then printf %s "$CARGO_ENCODED_RUSTFLAGS"; exit 7; fi`,
  };
  for (const [name, script] of Object.entries(standIns))
    writeFileSync(join(scratch, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  /** @param {Record<string, string>} given */
  const flagsWith = (given) => {
    const machine = { PATH: scratch + delimiter + process.env.PATH, CARGO_HOME: "/my home" };
    const none = { RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
    const { status, stdout } = build([], { ...machine, ...none, ...given });
    expect(status).toBe(7);
    return stdout.split("\x1f");
  };
  const own = ["-Ctarget-feature=+simd128", "--remap-path-prefix=/my home=cargo"];
  expect(flagsWith({})).toEqual(own);
  expect(flagsWith({ RUSTFLAGS: " -C  opt-level=s\n-Dwarnings" })).toEqual([
    "-C",
    "opt-level=s",
    "-Dwarnings",
    ...own,
  ]);
  // As in Cargo, the encoded ones outrank the plain.
  const both = { RUSTFLAGS: "-Dwarnings", CARGO_ENCODED_RUSTFLAGS: "-L\x1f/my libraries" };
  expect(flagsWith(both)).toEqual(["-L", "/my libraries", ...own]);
});

test("the build refuses a bad edition, and says what is wrong with it @visit", ({ site: { scratch } }) => {
  const [myths, settings] = ["editions/myths.toml", "kiosk/kiosk.toml"].map((name) =>
    readFileSync(projectFile(`assets/${name}`), "utf8"),
  );
  const line = myths.split("\n").indexOf("is_true = false") + 1;
  /** @type {[string | Buffer, RegExp][]} */
  const files = [
    [myths.replace("is_true = false", 'is_true = "maybe"'), new RegExp(`ours\\.toml\\D+${line}\\b.*is_true`)],
    [myths.replace('name = "myths"', 'name = "myths'), /ours\.toml\D+\d+/],
    [readFileSync(projectFile("assets/icon.png")), /binary data/],
    [settings, /needs an edition's file/],
    ["", /needs an edition's file/],
  ];
  const [path, out] = [join(scratch, "ours.toml"), join(scratch, "site")];
  /** @param {string} edition */
  const refusalOf = (edition) => {
    const { status, stderr } = build(["--out", out, "--edition", edition]);
    expect(status).toBe(2);
    return stderr;
  };
  expect(refusalOf("mythz")).toContain('no edition "mythz"');
  for (const other of [path, scratch]) expect(refusalOf(other)).toContain(`no file "${other}"`);
  for (const [content, cause] of files) {
    writeFileSync(path, content);
    expect(refusalOf(path)).toMatch(cause);
  }
});

test("the build refuses an endpoint that could hold a key or widen the policy @visit", () => {
  for (const endpoint of [
    "http://me:secret@localhost/v1",
    "http://localhost/v1?key=secret",
    "http://localhost/v1; script-src *",
    "secret",
  ]) {
    const { status, stderr } = build(["--ai-endpoint", endpoint]);
    expect([status, stderr.includes("--ai-endpoint"), stderr.includes("secret")]).toEqual([2, true, false]);
  }
});
