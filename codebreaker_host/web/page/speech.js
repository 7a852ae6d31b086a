// The live region. It says what is new since it last spoke, and everything on request.

import { part, say } from "page/common.js";
import { playedRows, sentencesOf, textsOf } from "page/sentences.js";

const SETTLE_MS = 120; // so that quick presses are spoken once

export class Speech {
  /** @type {string[]} */
  #latest = [];
  #spoken = new Set();
  #timer = 0;

  /** @param {Scene | null} scene */
  follow(scene) {
    const rows = scene ? playedRows(scene) : [];
    const items = rows.map((row) =>
      Object.assign(document.createElement("li"), { textContent: row }),
    );
    if (part("played").textContent !== rows.join("")) part("played").replaceChildren(...items);
    this.#latest = scene ? sentencesOf(scene) : [];
    const texts = scene ? textsOf(scene) : [];
    part("glass").setAttribute("aria-label", [say("glass"), ...texts].join("\n"));
    this.#timer ||= setTimeout(() => this.#speak(), SETTLE_MS);
  }

  /** Until the next input nothing is said twice, however a screen's words come and go. */
  touch() {
    this.#spoken = new Set(this.#latest.filter((sentence) => this.#spoken.has(sentence)));
  }

  repeat() {
    this.#spoken.clear();
    part("speech").textContent = "";
    this.#timer ||= setTimeout(() => this.#speak(), SETTLE_MS);
  }

  /** What was said of an earlier screen must not stay to be read: in a duel it was a secret. */
  #speak() {
    const fresh = this.#latest.filter((sentence) => !this.#spoken.has(sentence));
    const region = part("speech");
    const outdated = [...region.children].some((p) => !this.#latest.includes(p.textContent ?? ""));
    if (fresh.length || outdated) {
      const lines = fresh.map((line) =>
        Object.assign(document.createElement("p"), { textContent: line }),
      );
      region.replaceChildren(...lines);
    }
    for (const sentence of fresh) this.#spoken.add(sentence);
    this.#timer = 0;
  }
}
