// The sheet behind the case's corner button: help, layouts, and the save as a file.

import { cargo, fromHex, makeButton, part, say, toHex } from "page/common.js";
import { ask, closeDialogs, notify } from "page/notices.js";
import { inspect, NAME } from "page/storage.js";

/** @typedef {import("page/session.js").Session} Session */

const LARGEST_FILE = 1 << 16;
const DESERTED_MS = 60_000;
const sheet = /** @type {HTMLDialogElement} */ (part("sheet"));

/** @param {() => void} action */
const closing = (action) => () => {
  sheet.close();
  action();
};

/** Its text follows the language. @param {string} key @param {() => void} action */
function wordedButton(key, action) {
  const button = makeButton(say(key), action);
  button.dataset.text = key;
  return button;
}

/** @param {Session} session */
function exportSave(session) {
  const link = document.createElement("a");
  const file = new Blob([fromHex(session.exportSave())], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(file);
  link.download = NAME;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Session} session @param {File} file */
async function importSave(session, file) {
  const values = { name: file.name.slice(0, 60) };
  const bytes = await file
    .slice(0, LARGEST_FILE)
    .arrayBuffer()
    .catch(() => null);
  const content = toHex(new Uint8Array(bytes ?? []));
  const { fault, mended } = inspect(session.toy, content);
  if (fault) notify(say(`import-${bytes ? fault : "unreadable"}`, values));
  else await replace(session, content, mended ? "import-mended" : "import", values);
}

/**
 * Says what each of the two saves holds, and asks.
 * @param {Session} session @param {string} content @param {string} kind
 */
async function replace(session, content, kind, values = {}) {
  const question = [
    say(`ask-${kind}`, values),
    say("save-here", { ...inspect(session.toy, session.exportSave()) }),
    say("save-there", { ...inspect(session.toy, content) }),
  ];
  if (await ask(question.join("\n"))) {
    session.importSave(content);
    notify(say(kind === "undo" ? "undone" : "imported"));
  }
}

/** On a kiosk's attract loop no visit ends, so nothing else would close it. */
function closeWhenDeserted() {
  let timer = 0;
  for (const kind of ["click", "keydown", "scroll"]) {
    const wait = () => {
      clearTimeout(timer);
      timer = setTimeout(closeDialogs, DESERTED_MS);
    };
    addEventListener(kind, wait, true);
  }
}

/** @param {Session} session @param {import("page/sharing.js").Sharing} sharing */
export function furnishSheet(session, sharing) {
  if (cargo.kiosk) closeWhenDeserted();
  const layouts = Object.keys(cargo.layouts);
  for (const name of layouts) {
    const choose = closing(() => name === session.layout || session.chooseLayout(name));
    part("layouts").append(wordedButton(name, choose));
  }
  part("open-sheet").onclick = () => {
    for (const [index, button] of [...part("layouts").children].entries()) {
      button.setAttribute("aria-pressed", String(layouts[index] === session.layout));
    }
    part("undo-import").hidden = !session.replacedSave;
    const shared = sharing.all().map(({ name, run }) => makeButton(name, closing(run)));
    part("shared").replaceChildren(...shared);
    sheet.showModal();
    sheet.scrollTop = 0;
  };
  part("close-sheet").onclick = () => sheet.close();
  part("undo-import").onclick = closing(() => replace(session, session.replacedSave, "undo"));
  const chooser = /** @type {HTMLInputElement} */ (part("file"));
  part("export").onclick = closing(() => exportSave(session));
  part("import").onclick = closing(() => chooser.click());
  chooser.onchange = async () => {
    if (chooser.files?.length) await importSave(session, chooser.files[0]);
    chooser.value = ""; // so that the same file can be chosen again
  };
}
