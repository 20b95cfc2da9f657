// What a visitor takes away: a file, or a link.
import { tell } from "./events.js";
import { isTilesOnly, words } from "./page.js";
import { showDialog } from "./dialog.js";

/** Long enough for the slowest browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/**
 * Downloads a file, and offers the share sheet where there is one.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const file = new File([bytes], name, { type: name.endsWith(".png") ? "image/png" : "text/csv" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);

  // Closing the share sheet counts as a failure.
  const share = navigator.canShare?.({ files: [file] })
    ? { action: words.share, act: () => navigator.share({ files: [file] }).catch(() => {}) }
    : undefined;
  // A browser inside another app drops a download without a sign, and on a phone any browser may be one.
  const mayBeInApp = matchMedia("(pointer: coarse)").matches;
  tell(mayBeInApp ? "file_ready" : "saved", ["name", name]);
  if (mayBeInApp) offerOtherWay(file, share);
  else if (share) showDialog({ text: words.saved.replace("{name}", name), ...share }, onYes(share.act));
}

/** @param {() => void} act */
const onYes = (act) => (/** @type {boolean} */ accepted) => accepted && act();

/**
 * Shows a picture to be held and saved, or offers a recording as text.
 * @param {File} file
 * @param {{ action: string, act: () => void }} [share]
 */
async function offerOtherWay(file, share) {
  if (file.type === "image/png") {
    // Such a browser can no more save a picture from a `blob:` address than download it.
    const reader = new FileReader();
    reader.onload = () => {
      const picture = { source: `${reader.result}`, name: file.name };
      showDialog({ text: words.hold_to_save, picture, ...share }, share && onYes(share.act));
    };
    return reader.readAsDataURL(file);
  }
  const content = await file.text();
  const copy = async () => navigator.clipboard.writeText(content);
  const act = () =>
    copy().then(
      () => tell("copied_as_text"),
      () => showDialog({ text: words.not_copied }),
    );
  const way = share ?? { action: words.copy_as_text, act };
  showDialog({ text: words.may_be_saved.replace("{name}", file.name), ...way }, onYes(way.act));
}

/** @param {string} fragment With its `#`, and the query before that. */
export function copyLink(fragment) {
  const ending = isTilesOnly ? fragment.replace("#", "&input=tiles#") : fragment;
  const link = `${location.origin}${location.pathname.replace(/index\.html$/, "")}${ending}`;
  const copy = async () => {
    await navigator.clipboard.writeText(link);
    tell("copied");
  };
  // If the clipboard is refused, the link stays on show to be copied by hand.
  const byHand = () => showDialog({ text: words.copy_by_hand, link });
  if (!navigator.clipboard) return byHand();
  copy().catch(() =>
    showDialog({ text: words.copy_link, action: words.copy, link }, onYes(() => copy().catch(byHand))),
  );
}
