// The save, in the browser's storage. A tab writes only over what it has itself read or written.

import { cargo } from "page/common.js";

export const NAME = cargo.kiosk ? "kiosk.save" : "toy.save";
const KEY = `codebreaker/${NAME}`;

export class Shelf {
  /** This tab's save, as hex. It is kept here too, since storage may be blocked. */
  content = "";
  #stored = "";
  #blocked;

  /** @param {() => void} blocked @param {() => void} overtaken another tab has saved */
  constructor(blocked, overtaken) {
    this.#blocked = blocked;
    addEventListener("storage", () => this.stale && overtaken());
  }

  /** Storage that has been emptied holds nobody's progress, so that may be written over. */
  get stale() {
    return !["", this.#stored].includes(this.#read(KEY));
  }

  /** False if what was there is no save. That is then put aside. @param {Toy} toy */
  load(toy) {
    const stored = this.#read(KEY);
    if (!stored || stored === this.#stored) return true;
    this.#stored = stored;
    if (toy.fault_of(stored) !== "foreign") {
      this.content = stored;
      return true;
    }
    this.#write(`${KEY}.unreadable`, stored);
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
    if (this.#write(KEY, content)) this.#stored = content;
  }

  get layout() {
    const chosen = this.#read(`${KEY}.layout`);
    return Object.hasOwn(cargo.layouts, chosen) ? chosen : cargo.layout;
  }

  set layout(name) {
    this.#write(`${KEY}.layout`, name);
  }

  /** @param {string} key */
  #read(key) {
    try {
      return localStorage.getItem(key) ?? "";
    } catch {
      return ""; // the first write will say so
    }
  }

  /** @param {string} key @param {string} value */
  #write(key, value) {
    try {
      localStorage.setItem(key, value);
      return true;
    } catch {
      this.#blocked();
      return false;
    }
  }
}
