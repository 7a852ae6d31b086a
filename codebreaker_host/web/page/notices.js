// What the page itself has to say or ask.

import { part, say } from "page/common.js";

const PASSING_MS = 7000;
let standing = "";
let timer = 0;

/** It goes by itself. @param {string} text */
export function notify(text) {
  part("notice").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => stand(standing), PASSING_MS);
}

/** It stays until another takes its place. @param {string} text */
export function stand(text) {
  standing = text;
  part("notice").textContent = text;
}

/**
 * With `quoted` it only shows that text, and has nothing to agree to.
 * @param {string} question @param {string} quoted @returns {Promise<boolean>}
 */
export function ask(question, quoted = "") {
  const dialog = /** @type {HTMLDialogElement} */ (part("question"));
  part("asked").textContent = question;
  Object.assign(part("quoted"), { textContent: quoted, hidden: !quoted });
  part("no").textContent = say(quoted ? "close" : "no");
  part("yes").hidden = Boolean(quoted);
  part("no").onclick = () => dialog.close();
  part("yes").onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue === "yes");
  });
}
