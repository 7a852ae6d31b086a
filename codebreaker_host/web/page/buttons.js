// The five buttons, under fingers, a mouse, keys or a screen reader.

import { part } from "page/common.js";

// In the order of Controls.buttons in wasm/device.py.
const NAMES = ["left", "right", "place", "check", "history"];
/**
 * For those who cannot hold a button: a key, what it holds, and for how many milliseconds.
 * It may `linger` for as many more, until the next key.
 */
export const HOLDS = new Map([
  ["x", { names: ["place"], time: 700 }],
  ["z", { names: ["place"], time: 1600 }],
  ["f", { names: ["right"], time: 700 }],
  ["?", { names: ["left"], time: 700, linger: 1300 }],
  ["p", { names: ["check"], time: 700 }],
  ["o", { names: ["history"], time: 700 }],
  ["k", { names: ["left", "right"], time: 3300 }],
]);

/**
 * A click that no pointer's press led to is a key's, or a screen reader's.
 * @param {HTMLElement} element @param {(event: MouseEvent) => void} action
 */
export function onBareClick(element, action) {
  let releasedAt = Number.NEGATIVE_INFINITY;
  element.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
  });
  element.addEventListener("click", (event) => {
    if (!event.detail || event.timeStamp - releasedAt > 500) action(event);
  });
}

export class Buttons {
  #send;
  /** What each finger, key or timer holds down. @type {Map<string, string[]>} */
  #holders = new Map();
  /** Keys typed during a timed hold. @type {(() => void)[] | null} */
  #waiting = null;
  #lingering = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const name of NAMES) this.#listen(name);
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(kind, (event) => this.release(`pointer ${event.pointerId}`));
    }
    addEventListener("blur", () => this.releaseAll());
  }

  /** @param {string} holder @param {string} name */
  press(holder, name) {
    if (this.#holders.get(holder)?.includes(name)) return;
    const wasDown = this.#isDown(name);
    this.#holders.set(holder, [...(this.#holders.get(holder) ?? []), name]);
    if (!wasDown) this.#change(name, true);
  }

  /** @param {string} holder */
  release(holder) {
    const names = this.#holders.get(holder) ?? [];
    this.#holders.delete(holder);
    for (const name of names) if (!this.#isDown(name)) this.#change(name, false);
  }

  releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.release(holder);
  }

  /** @param {string} name */
  tap(name) {
    this.press("tap", name);
    this.release("tap");
  }

  /** @param {string} key one of HOLDS */
  hold(key) {
    const hold = HOLDS.get(key);
    if (!hold || this.#waiting) return;
    this.#endHold();
    for (const name of hold.names) this.press("timer", name);
    /** @type {(() => void)[]} */
    const waiting = [];
    this.#waiting = waiting;
    setTimeout(() => {
      this.#waiting = null;
      if (hold.linger) this.#lingering = setTimeout(() => this.#endHold(), hold.linger);
      else this.#endHold();
      for (const action of waiting) this.inTurn(action);
    }, hold.time);
  }

  /** A key is meant for the screen that a timed hold leads to. @param {() => void} action */
  inTurn(action) {
    if (this.#waiting) this.#waiting.push(action);
    else action();
  }

  endLingering() {
    if (!this.#waiting) this.#endHold();
  }

  #endHold() {
    clearTimeout(this.#lingering);
    this.release("timer");
  }

  /** @param {string} name */
  #listen(name) {
    const button = part(name);
    button.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      this.press(`pointer ${event.pointerId}`, name);
    });
    onBareClick(button, () => this.tap(name));
    // The keeper's chord with one pointer: press one arrow, and slide on to the other.
    const other = { left: "right", right: "left" }[name];
    button.addEventListener("pointermove", (event) => {
      const holder = `pointer ${event.pointerId}`;
      if (!other || !this.#holders.has(holder)) return;
      const box = part(other).getBoundingClientRect();
      const near = Math.abs(event.clientX - box.left - box.width / 2) < box.width / 3;
      if (near && event.clientY > box.top && event.clientY < box.bottom) this.press(holder, other);
    });
  }

  /** @param {string} name */
  #isDown(name) {
    return [...this.#holders.values()].some((names) => names.includes(name));
  }

  /** @param {string} name @param {boolean} down */
  #change(name, down) {
    part(name).classList.toggle("down", down);
    this.#send(["key", NAMES.indexOf(name), down]);
  }
}
