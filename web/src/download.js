// Fetches the compiled program, which is shipped gzipped.
import site from "./site.js";

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
const GZIP_FIRST_BYTE = 0x1f;
const PROGRAM_URL = new URL("program.wasm.gz", import.meta.url);

/**
 * Starts the site's offline copy with the program, so that it is not downloaded a second time.
 * @param {Blob} program
 */
async function keepOffline(program) {
  const [scope, build] = [new URL("..", import.meta.url).href, PROGRAM_URL.pathname.split("/").at(-2)];
  const cache = await caches.open(`polygraph-desk ${scope} ${build}`);
  if (!(await cache.match(PROGRAM_URL))) await cache.put(PROGRAM_URL, new Response(program));
  await navigator.serviceWorker.register("service-worker.js");
}

/**
 * @param {(share: number) => void} onProgress Given the share received, from 0 to 1.
 * @returns {Promise<ArrayBuffer>}
 */
export async function downloadProgram(onProgress) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(new Error("The download stalled.")), STALL_MS);
  let watchdog = watch();
  const response = await fetch(PROGRAM_URL, { signal: stall.signal });
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);

  const reader = response.body.getReader();
  const pieces = [];
  // Some hosts label a .gz file so that the browser unpacks it on the way.
  let isPacked = true;
  let received = 0;
  for (let piece; (piece = (await reader.read()).value);) {
    clearTimeout(watchdog);
    watchdog = watch();
    if (received === 0) isPacked = piece[0] === GZIP_FIRST_BYTE;
    pieces.push(piece);
    received += piece.length;
    onProgress(received / site.programBytes[isPacked ? "packed" : "unpacked"]);
  }
  clearTimeout(watchdog);

  const whole = new Blob(pieces);
  const stream = whole.stream();
  const program = await new Response(
    isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream,
  ).arrayBuffer();
  if (program.byteLength !== site.programBytes.unpacked)
    throw new Error("What arrived is not the whole program.");
  // Without HTTPS or room to store it, the site still works online.
  keepOffline(whole).catch(() => {});
  return program;
}
