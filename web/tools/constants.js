// The program's colours and breakpoints, read from its source so that the page has no copy of them.
import { readFileSync } from "node:fs";

const FILES = [
  "base/palette.rs",
  "exhibit/display/layout.rs",
  "exhibit/views/overlay/desk_cards/choose.rs",
  "exhibit/views/overlay/widgets/card.rs",
];
const source = FILES.map((path) => readFileSync(new URL(`../../src/${path}`, import.meta.url))).join("\n");

/** Each plain number, and each colour as CSS writes it, by its name in Rust. */
export const CONSTANTS = Object.fromEntries([
  ...[...source.matchAll(/const (\w+): \w+ = ([\d._]+);/g)].map(([, name, digits]) => [
    name,
    Number(digits.replaceAll("_", "")),
  ]),
  ...[...source.matchAll(/const (\w+): Colour = Colour::hex\(0x(\w{6})\);/g)].map(([, name, digits]) => [
    name,
    `#${digits.toLowerCase()}`,
  ]),
]);
