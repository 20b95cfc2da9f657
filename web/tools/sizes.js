// What a site weighs, and the most that it may.

/** What a plain host may send before the first test starts. */
export const MOST_FIRST_BYTES = 4.4e6;
/** A common limit of static hosts. */
export const MOST_FILE_BYTES = 25 * 2 ** 20;

/** @param {Map<string, Buffer>} files */
export function printSizes(files) {
  const sizes = [...files].map(([name, content]) => ({ name, bytes: content.length }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const large = sizes.filter(({ bytes }) => bytes > 50e3).sort((a, b) => b.bytes - a.bytes);
  for (const { name, bytes } of [...large, { name: "the whole site", bytes: total }]) {
    console.log(`${(bytes / 1e6).toFixed(2).padStart(6)} MB  ${name}`);
  }
}
