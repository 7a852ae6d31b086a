// Direct play. A tap on a display goes to the core, which knows what is there. The tray has the
// same things as real buttons: large enough for a finger, and named for a screen reader.

import { makeButton, part, say } from "page/common.js";
import { asSeen } from "page/displays.js";

/**
 * @typedef {object} Item
 * @property {string} kind its class
 * @property {string} label
 * @property {(event: MouseEvent) => void} act
 * @property {string} [text]
 * @property {number} [peg]
 * @property {boolean} [current]
 */

const DIGITS = " 123456789A";

export class Tray {
  #send;
  #shelves = [document.createElement("div"), document.createElement("div")];
  /** @type {[number, number]} */
  grid = [8, 8];
  share = () => {};

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    part("tray").append(...this.#shelves);
    this.#listen("well", "leds", "tap grid", () => this.grid);
    this.#listen("bezel", "glass", "tap glass", () => [128, 64]);
  }

  /** @param {Scene} scene */
  show(scene) {
    const shades = asSeen(scene.shades);
    const rows = scene.row ? [this.#pegs(scene), this.#colours(scene)] : [this.#choices(scene), []];
    for (const [index, items] of rows.entries()) fill(this.#shelves[index], items, shades);
    part("tray").classList.toggle("many", rows[1].length > 8);
    part("tray").classList.toggle("listing", !scene.row);
    const chosen = scene.actions.findIndex((action) => action.chosen);
    this.#shelves[0].children[chosen]?.scrollIntoView({ block: "nearest" });
    const signs = scene.signs.map(([top, height]) => {
      const sign = document.createElement("i");
      sign.style.setProperty("--top", String(top));
      sign.style.setProperty("--lines", String(height));
      return sign;
    });
    part("signs").replaceChildren(...signs);
  }

  /**
   * @param {string} surround takes the taps
   * @param {string} display they are measured from its corner, in its own dots
   * @param {string} order @param {() => number[]} size
   */
  #listen(surround, display, order, size) {
    part(surround).addEventListener("pointerdown", (event) => {
      if (event.button) return;
      const box = part(display).getBoundingClientRect();
      const x = Math.floor(((event.clientX - box.left) / box.width) * size()[0]);
      const y = Math.floor(((event.clientY - box.top) / box.height) * size()[1]);
      this.#send([order, x, y]);
    });
  }

  /** The row being made, or in history the one in focus. @param {Scene} scene @returns {Item[]} */
  #pegs({ row, cursor, private: covered, names, boards, picked }) {
    const { played, focus } = boards[0];
    if (picked < 0) {
      return (row ?? []).map((peg, slot) => ({
        kind: covered && peg ? "slot covered" : "slot",
        peg: covered ? 0 : peg,
        current: slot === cursor,
        label: say(peg ? "slot" : "empty-slot", { slot: slot + 1, colour: names[peg - 1] }),
        act: () => this.#send(["slot", slot]),
      }));
    }
    const copy = {
      kind: "copy",
      label: say("copy-row", { row: focus + 1 }),
      act: () => this.#send(["copy row", focus]),
    };
    const pegs = played[focus].pegs.map((peg, slot) => ({
      kind: "slot",
      peg,
      current: slot === picked,
      label: say("copy-peg", { slot: slot + 1, colour: names[peg - 1] ?? say("gap") }),
      act: () => this.#send(["copy peg", focus, slot]),
    }));
    return [...pegs, copy];
  }

  /** @param {Scene} scene @returns {Item[]} */
  #colours({ names, colours, colour, private: covered }) {
    return names.slice(0, colours).map((name, index) => ({
      kind: "colour",
      peg: index + 1,
      current: !covered && index + 1 === colour,
      label: say("place-colour", { colour: name, digit: DIGITS[index + 1] }),
      act: () => this.#send(["colour", index + 1]),
    }));
  }

  /** @param {Scene} scene @returns {Item[]} */
  #choices({ actions, finished }) {
    /** @type {Item[]} */
    const items = actions.map(({ id, name: label, value, chosen }) => {
      const text = value ? say("dial", { label, value }) : label;
      const act = () => this.#send(["act", id]);
      return { kind: "entry", text, label: text, current: chosen, act };
    });
    const share = { kind: "entry", text: say("share"), label: say("share"), act: this.share };
    return finished ? [...items, share] : items;
  }
}

/**
 * Buttons are used again, so that the focus stays where it is.
 * @param {HTMLElement} shelf @param {Item[]} items @param {number[][]} shades
 */
function fill(shelf, items, shades) {
  while (shelf.children.length > items.length) shelf.lastChild?.remove();
  while (shelf.children.length < items.length) shelf.append(makeButton("", () => {}));
  for (const [index, item] of items.entries()) {
    const button = /** @type {HTMLElement} */ (shelf.children[index]);
    const [red, green, blue] = item.peg ? shades[item.peg - 1] : [0, 0, 0];
    button.className = item.kind;
    button.classList.toggle("filled", Boolean(item.peg));
    button.classList.toggle("pale", 0.3 * red + 0.6 * green + 0.1 * blue > 125);
    button.style.setProperty("--peg", `rgb(${red} ${green} ${blue})`);
    button.dataset.digit = DIGITS[item.peg ?? 0];
    button.textContent = item.text ?? "";
    button.setAttribute("aria-label", item.label);
    button.setAttribute("aria-current", String(Boolean(item.current)));
    button.onclick = item.act;
  }
}
