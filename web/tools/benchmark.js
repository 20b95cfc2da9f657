// What the benchmarks share.
import { loadavg } from "node:os";

/** A phone's connection. */
export const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/**
 * @param {Map<string, Record<string, number>[]>} rows The figures of each run, by the row's name.
 * @param {number} decimals
 */
export function printMedians(rows, decimals) {
  /** @param {number[]} values */
  const median = (values) => Number(values.sort((a, b) => a - b)[values.length >> 1].toFixed(decimals));
  /** @param {Record<string, number>[]} runs */
  const medians = (runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]));
  console.table(Object.fromEntries([...rows].map(([name, runs]) => [name, medians(runs)])));
  console.log(`Medians of ${[...rows.values()][0].length}. The load average is now ${loadavg()[0].toFixed(1)}.`);
}
