// Fetches the program. It is shipped in Brotli, which a plain host does not announce and a browser
// therefore does not unpack, so the page unpacks it and compiles it as it comes.
import loadDecoder, { BrotliDecStream, BrotliStreamResultCode } from "brotli-dec-wasm/web";
import site from "./site.js";

/** A download that brings nothing for this long has failed. */
const STALL_MS = 30_000;
const PIECE_BYTES = 2 ** 20;
const PROGRAM = "program.bin";

/**
 * The large files that have come, to start the offline copy with.
 * @type {Map<string, BlobPart[]>}
 */
const received = new Map();

const addressOf = (/** @type {string} */ name) => new URL(name, import.meta.url);

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
async function bodyOf(name, signal) {
  const response = await fetch(addressOf(name), { signal });
  if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
  return response.body;
}

async function fetchDecoder() {
  const packed = (await bodyOf("brotli.bin")).pipeThrough(new DecompressionStream("gzip"));
  await loadDecoder({ module_or_path: new Response(packed).arrayBuffer() });
}

function unpacking() {
  const decoder = new BrotliDecStream();
  let code = BrotliStreamResultCode.NeedsMoreInput;
  return new TransformStream({
    transform(/** @type {Uint8Array} */ piece, unpacked) {
      do {
        const result = decoder.dec(piece, PIECE_BYTES);
        [code, piece] = [result.code, piece.subarray(result.input_offset)];
        unpacked.enqueue(result.buf);
        result.free();
      } while (code === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      if (code !== BrotliStreamResultCode.ResultSuccess)
        throw new Error("What arrived is not the whole file.");
    },
  });
}

/**
 * @param {(share: number) => void} onProgress Given the share received, from 0 to 1.
 * @param {AbortController} cancel
 */
export async function downloadProgram(onProgress, cancel) {
  const watch = () => setTimeout(() => cancel.abort(new Error("The download stalled.")), STALL_MS);
  let [watchdog, bytes] = [watch(), 0];
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const pieces = [];
  const counting = new TransformStream({
    transform(piece, onward) {
      clearTimeout(watchdog);
      watchdog = watch();
      pieces.push(piece);
      onProgress((bytes += piece.length) / site.programBytes);
      onward.enqueue(piece);
    },
    flush: () => clearTimeout(watchdog),
  });
  const [body] = await Promise.all([bodyOf(PROGRAM, cancel.signal), fetchDecoder()]);
  const wasm = body.pipeThrough(counting).pipeThrough(unpacking());
  const headers = { "Content-Type": "application/wasm" };
  const program = await WebAssembly.compileStreaming(new Response(wasm, { headers }));
  received.set(PROGRAM, pieces);
  return program;
}

/**
 * @param {string} name
 * @param {AbortSignal} [signal]
 */
export async function downloadFile(name, signal) {
  const content = await new Response(await bodyOf(name, signal)).arrayBuffer();
  received.set(name, [content]);
  return new Uint8Array(content);
}

/** For a small file that the first frame waits for. */
export const patience = () => AbortSignal.timeout(STALL_MS);

/** @param {string} name A small file in Brotli. The program has to have come first, with the decoder. */
export async function downloadPacked(name) {
  const packed = await downloadFile(name, patience());
  // What is not unpacked, such as a network's sign-in page, must not be kept for use offline.
  received.delete(name);
  const content = await new Response(new Blob([packed]).stream().pipeThrough(unpacking())).arrayBuffer();
  received.set(name, [packed]);
  return new Uint8Array(content);
}

/** Starts the site's offline copy with what has come, so that none of it is downloaded a second time. */
export async function keepOffline() {
  const files = [...received];
  received.clear();
  const cache = await caches.open(`polygraph-desk ${addressOf("..")} ${import.meta.url.split("/").at(-2)}`);
  for (const [name, parts] of files)
    if (!(await cache.match(addressOf(name))))
      await cache.put(addressOf(name), new Response(new Blob(parts)));
  await navigator.serviceWorker.register("service-worker.js");
}
