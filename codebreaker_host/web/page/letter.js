// A duel by link: the dialog that gives this player's link, and takes the friend's.

import { part, say } from "page/common.js";
import { addressOf, openLink } from "page/sharing.js";

const dialog = /** @type {HTMLDialogElement} */ (part("letter"));
const outgoing = /** @type {HTMLInputElement} */ (part("outgoing"));
const incoming = /** @type {HTMLInputElement} */ (part("incoming"));

/** @param {string} link */
export function showLetter(link) {
  outgoing.value = addressOf(link);
  incoming.value = part("letter-status").textContent = "";
  if (!dialog.open) dialog.showModal();
}

async function copy() {
  try {
    await navigator.clipboard.writeText(outgoing.value);
    part("letter-status").textContent = say("letter-copied");
  } catch {
    outgoing.select();
    part("letter-status").textContent = say("letter-by-hand");
  }
}

/** @param {Send} send */
export function furnishLetter(send) {
  const open = () => {
    if (!incoming.value.trim()) return;
    dialog.close();
    openLink(send, incoming.value.slice(0, incoming.maxLength));
  };
  part("copy-letter").onclick = copy;
  part("share-letter").hidden = !navigator.share;
  // It rejects when the player closes the sheet, which is no fault.
  part("share-letter").onclick = () => navigator.share({ text: outgoing.value }).catch(() => {});
  part("close-letter").onclick = () => dialog.close();
  part("open-letter").onclick = open;
  incoming.onkeyup = ({ key }) => key === "Enter" && open();
  outgoing.onfocus = () => outgoing.select();
  addEventListener("hashchange", () => dialog.close());
}
