// What comes to the exhibit from outside: a recording, dropped or picked, and the visitor's settings.
import { withGesture } from "./dialog.js";
import { send, sendWithBytes, tell } from "./events.js";
import { element, isKiosk, words } from "./page.js";

/** A file is held whole, in memory that a phone can spare. */
const MOST_FILE_MEGABYTES = 50;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {File} file */
async function receive(file) {
  if (file.size > MOST_FILE_MEGABYTES * 1e6) {
    return tell("file_too_large", ["megabytes", `${MOST_FILE_MEGABYTES}`]);
  }
  try {
    sendWithBytes({ file: file.name }, new Uint8Array(await file.arrayBuffer()));
  } catch {
    tell("file_unreadable");
  }
}

export function pickRecording() {
  const picker = element("picker", HTMLInputElement);
  picker.onchange = () => {
    if (picker.files?.length) receive(picker.files[0]);
    // Or the same file could not be picked again.
    picker.value = "";
  };
  const request = { text: words.pick_recording, action: words.go_on };
  withGesture(request, async () => picker.showPicker()).catch(() => {});
}

export function watchArrivals() {
  reducedMotion.addEventListener("change", () => send({ reduce_motion: reducedMotion.matches }));
  document.addEventListener("visibilitychange", () => send("redraw"));

  // Left to itself, a browser leaves the page to open a dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file && !isKiosk) receive(file);
    });
  }
}
