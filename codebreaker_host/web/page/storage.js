// The save, in the browser's storage. A tab writes only over what it has itself read or written.

import { cargo } from "page/common.js";

export const NAME = cargo.kiosk ? "kiosk.save" : "toy.save";
const KEY = `codebreaker/${NAME}`;

/** @param {Toy} toy @param {string} content @returns {Contents} */
export const inspect = (toy, content) => JSON.parse(toy.inspect(content));

/** A choice of the page's own. @param {string} name */
export const recall = (name) => read(`${KEY}.${name}`);

/** @param {string} name @param {string} value */
export const remember = (name, value) => write(`${KEY}.${name}`, value);

/** @param {string} key @param {"localStorage" | "sessionStorage"} storage */
function read(key, storage = "localStorage") {
  try {
    return window[storage].getItem(key) ?? "";
  } catch {
    return ""; // the first write of the save will say so
  }
}

/** @param {string} key @param {string} value @param {"localStorage" | "sessionStorage"} storage */
function write(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export class Shelf {
  /** This tab's save, as hex. It is kept here too, since storage may be blocked. */
  content = "";
  #stored = "";
  #replaced = "";
  #blocked;

  /** @param {() => void} blocked @param {() => void} overtaken another tab has saved */
  constructor(blocked, overtaken) {
    this.#blocked = blocked;
    addEventListener("storage", () => this.stale && overtaken());
  }

  /** Storage that has been emptied holds nobody's progress, so that may be written over. */
  get stale() {
    return !["", this.#stored].includes(read(KEY));
  }

  /** False if what was there is no save. That is then put aside. @param {Toy} toy */
  load(toy) {
    const stored = read(KEY);
    if (!stored || stored === this.#stored) return true;
    this.#stored = stored;
    if (inspect(toy, stored).fault !== "foreign") {
      this.content = stored;
      return true;
    }
    remember("unreadable", stored);
    return false;
  }

  /** False if another tab has saved since, and nothing was written. @param {string} content */
  keep(content) {
    if (this.stale) return false;
    this.replace(content);
    return true;
  }

  /** @param {string} content */
  replace(content) {
    this.content = content;
    if (write(KEY, content)) this.#stored = content;
    else this.#blocked();
  }

  get replaced() {
    return recall("replaced") || this.#replaced;
  }

  set replaced(content) {
    this.#replaced = content;
    remember("replaced", content);
  }

  /** Of the result on show. It is this tab's alone. @returns {Memento} */
  get memento() {
    return JSON.parse(read(`${KEY}.result`, "sessionStorage") || "null");
  }

  set memento(memento) {
    write(`${KEY}.result`, JSON.stringify(memento), "sessionStorage");
  }

  get layout() {
    const chosen = recall("layout");
    return Object.hasOwn(cargo.layouts, chosen) ? chosen : cargo.layout;
  }

  set layout(name) {
    remember("layout", name);
  }
}
