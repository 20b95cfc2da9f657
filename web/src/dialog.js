// A card over the exhibit, for what a browser allows only from a real button.
import { element } from "./page.js";

const dialog = element("dialog", HTMLDialogElement);
const text = element("dialog-text", HTMLElement);
const link = element("dialog-link", HTMLInputElement);
const picture = element("dialog-picture", HTMLImageElement);
const action = element("dialog-action", HTMLButtonElement);
const close = element("dialog-close", HTMLButtonElement);

/** @type {((accepted: boolean) => void) | null} */
let answer = null;

/** @param {boolean} accepted */
export function closeDialog(accepted = false) {
  const waiting = answer;
  answer = null;
  link.value = "";
  picture.removeAttribute("src");
  dialog.close();
  waiting?.(accepted);
}

/**
 * @param {{ text: string, action?: string, link?: string, picture?: { source: string, name: string } }} content
 * @param {(accepted: boolean) => void} onAnswer Called during the press itself.
 */
export function showDialog(content, onAnswer = () => {}) {
  closeDialog();
  answer = onAnswer;
  text.textContent = content.text;
  action.textContent = content.action ?? "";
  action.hidden = !content.action;
  link.value = content.link ?? "";
  link.hidden = !content.link;
  picture.hidden = !content.picture;
  if (content.picture) [picture.src, picture.alt] = [content.picture.source, content.picture.name];
  dialog.show();
  if (content.link) link.select();
}

/**
 * Does something that needs a user's gesture. The exhibit sees a press a frame after the browser
 * does, and on a slow frame the browser has by then forgotten it, so this asks for another.
 * @template T
 * @param {{ text: string, action: string }} request
 * @param {() => Promise<T>} act
 * @returns {Promise<T>}
 */
export async function withGesture(request, act) {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof DOMException && ["NotAllowedError", "SecurityError"].includes(error.name)))
      throw error;
    return new Promise((resolve, reject) =>
      showDialog(request, (accepted) => (accepted ? resolve(act()) : reject(error))),
    );
  }
}

action.addEventListener("click", () => closeDialog(true));
close.addEventListener("click", () => closeDialog());
dialog.addEventListener("keydown", (event) => event.key === "Escape" && closeDialog());
addEventListener("pointerdown", (event) => {
  if (dialog.open && !event.composedPath().includes(dialog)) closeDialog();
});
