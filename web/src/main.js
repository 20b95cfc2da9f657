// Paints the first screen, fetches the program and opens the exhibit.

// First, because the program notes the browser's AudioContext as it is imported.
import "./sound.js";
import { reducedMotion, watchArrivals } from "./arrivals.js";
import { downloadProgram } from "./download.js";
import { shareWheel } from "./embedding.js";
import { onEvents } from "./events.js";
import { fetchFilter, fetchLanguages, nameLanguages } from "./extras.js";
import { closedByStaff, hasLostContext, showCrash, showFault, stopped } from "./faults.js";
import { fetchFirstAssets } from "./first-assets.js";
import { watchHistory } from "./history.js";
import { shareKeys } from "./keys.js";
import { guardKiosk } from "./kiosk.js";
import { fetchLaterWhenWanted } from "./later.js";
import { showOpening, showProgress, showWaiting } from "./opening.js";
import { canvas, firstLanguage, isEmbedded, isKiosk, query, speak, stage } from "./page.js";
import { capPixelRatio } from "./pixels.js";
import { fetchFirstFiles, fetchNeededFiles, siteFile } from "./site-files.js";
import site from "./site.js";

// The modules are shipped as this one file, so the program finds here all that it calls.
export * from "./bridge.js";
export * from "./extras.js";
export * from "./host.js";
export * from "./lettering.js";
export * from "./sensors.js";

/**
 * Starts WebGL2 as the engine would, so that it is ready by the end of the download.
 * @returns {number | undefined} The side of the largest texture, if there is WebGL2 at all.
 */
function startGraphics() {
  // With alpha, the browser would blend whatever the shaders leave in that channel with the page.
  const graphics = canvas.getContext("webgl2", { alpha: false, antialias: false });
  return graphics?.getParameter(graphics.MAX_TEXTURE_SIZE);
}

function openPage() {
  const manifest = isKiosk ? "kiosk.webmanifest" : "manifest.webmanifest";
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: manifest }));
  speak(firstLanguage);
  if (isEmbedded) shareWheel();
  if (isKiosk) guardKiosk(closedByStaff);
  else watchHistory();
  shareKeys(closedByStaff);
  watchArrivals();
  showOpening();
  if (!isKiosk && location.hash.startsWith("#claim=")) showWaiting();
}

/** @param {unknown} error */
const showDownloadFault = (error) =>
  showFault(error instanceof WebAssembly.CompileError ? "old_browser" : "download_failed", error);

async function start() {
  openPage();
  const download = new AbortController();
  stopped.addEventListener("abort", () => download.abort());
  const fetching = Promise.all([downloadProgram(showProgress, download), import("./program.js")]).catch(
    showDownloadFault,
  );
  const firstFiles = fetchFirstFiles();
  // Starting the graphics can hold the page up, so its first paint goes first.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const textureSidePixels = startGraphics();
  if (!textureSidePixels) return showFault("no_webgl");
  const fetched = await fetching;
  if (!fetched) return;
  const [compiled, program] = fetched;
  const { default: init, openExhibit, supplyLanguage, wake } = program;
  fetchFirstAssets().catch(showDownloadFault);
  await Promise.all([init({ module_or_path: compiled }), firstFiles]);
  nameLanguages(supplyLanguage);

  // Any edition but the default may be one for families, whose first claim can come in the link.
  const mayBeForFamilies = site.hasEdition || (query.get("edition") || "crypto") !== "crypto";
  // Settings may list words of their own, which the filter has to read.
  const needsFilter = isKiosk || mayBeForFamilies || Boolean(siteFile("kiosk.toml"));
  // A kiosk's staff choose among all the languages.
  const languages = fetchLanguages(isKiosk ? undefined : [firstLanguage]);
  const needs = await Promise.all([needsFilter && fetchFilter(), languages])
    .then(() => fetchNeededFiles(program.needs))
    .catch(showDownloadFault);
  if (!needs || stopped.aborted) return;
  if (!needs.hasEdition) return showFault("no_edition");

  capPixelRatio(textureSidePixels);
  fetchLaterWhenWanted(needs.voice);
  const quality = hasLostContext ? "low" : (query.get("quality") ?? "");
  openExhibit(stage.clientWidth, stage.clientHeight, reducedMotion.matches, quality);
  onEvents(wake);
}

start().catch(showCrash);
