// What the page itself has to say or ask.

import { part, parts, say } from "page/common.js";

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

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// A press on the backdrop has the dialog as its target, at a point outside it.
for (const dialog of parts("dialog")) {
  let outside = false;
  dialog.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    outside = x < left || x > right || y < top || y > bottom;
  });
  dialog.addEventListener("click", ({ target }) => {
    // A question needs an answer.
    if (outside && target === dialog && dialog.id !== "question") closeDialogs();
  });
}
