// A slip of card over the exhibit, for what a browser allows only from a real button.
import { element, words } from "./page.js";

const slip = element("slip", HTMLDialogElement);
const text = element("slip-text", HTMLElement);
const link = element("slip-link", HTMLInputElement);
const action = element("slip-action", HTMLButtonElement);
const close = element("slip-close", HTMLButtonElement);

/** @type {((accepted: boolean) => void) | null} */
let answer = null;

/** @param {boolean} accepted */
export function closeSlip(accepted = false) {
  const waiting = answer;
  answer = null;
  link.value = "";
  slip.close();
  waiting?.(accepted);
}

/**
 * @param {{ text: string, action?: string, link?: string }} content
 * @param {(accepted: boolean) => void} onAnswer Called during the press itself.
 */
export function showSlip(content, onAnswer = () => {}) {
  closeSlip();
  answer = onAnswer;
  text.textContent = content.text;
  action.textContent = content.action ?? "";
  action.hidden = !content.action;
  link.value = content.link ?? "";
  link.hidden = !content.link;
  close.textContent = words.close;
  slip.show();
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
      showSlip(request, (accepted) => (accepted ? resolve(act()) : reject(error))),
    );
  }
}

action.addEventListener("click", () => closeSlip(true));
close.addEventListener("click", () => closeSlip());
slip.addEventListener("keydown", (event) => event.key === "Escape" && closeSlip());
addEventListener("pointerdown", (event) => {
  if (slip.open && !event.composedPath().includes(slip)) closeSlip();
});
