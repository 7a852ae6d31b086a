// The live region. It says what is new since it last spoke, and everything on request.

import { part, say } from "page/common.js";

const SETTLE_MS = 120; // so that quick presses are spoken once

/** @param {number[]} pegs @param {string[]} names */
const spell = (pegs, names) => pegs.map((peg) => names[peg - 1] ?? say("gap")).join(", ");

/** The glass's signs, which a screen reader would misname. @param {string} text */
function plain(text) {
  const worded = text
    .replace(/[★☆]{3}/g, (stars) => say("stars", { stars: stars.lastIndexOf("★") + 1 }))
    .replace(/^(\d+)\/(\d+)$/, (_, row, rows) => say("row-of", { row, rows }))
    .replace(/[●○×]/g, (sign) => {
      const meaning = say(`sign-${sign}`);
      return text.includes(`${sign} ${meaning}`) ? "" : ` ${meaning} `;
    })
    .replace(/[↻⚿✓▶]|^◂ ▸$|^◂|▸$/g, "")
    .replace(/[◂▸]/g, (sign) => ` ${say(sign === "◂" ? "left" : "right")} `);
  return worded.replace(/\s+/g, " ").trim();
}

/** @param {Played} played @param {number} index @param {string[]} names */
function playedRow({ pegs, exact, misplaced, marks }, index, names) {
  const row = index + 1;
  if (!marks) return say("played", { row, pegs: spell(pegs, names), exact, misplaced });
  const marked = pegs.map((peg, at) => say(`junior-${marks[at]}`, { colour: spell([peg], names) }));
  return say("played-junior", { row, pegs: marked.join(", ") });
}

/** @param {Scene} scene */
const textsOf = ({ title, texts, notice }) => [title, ...texts, notice].map(plain).filter(Boolean);

/** @param {Scene} scene @param {string[]} rows */
function sentencesOf(scene, rows) {
  const { names, row, actions, picked, guess } = scene;
  const focus = picked < 0 ? -1 : scene.boards[0].focus;
  const cursor = picked < 0 ? scene.cursor : picked;
  const chosen = actions.findIndex((action) => action.chosen);
  const entry = actions[chosen] && { ...actions[chosen], label: actions[chosen].name };
  const sentences = focus < 0 ? [...rows] : [say("in-history", { played: rows[focus] })];
  sentences.push(...textsOf(scene));
  for (const { code } of scene.boards) {
    if (code?.length) sentences.push(say("code", { pegs: spell(code, names) }));
  }
  if (guess) sentences.push(say("guess", { ...guess, pegs: spell(guess.pegs, names) }));
  if (entry) {
    const label = plain(
      entry.value ? say("dial", { label: entry.label, value: entry.value }) : entry.label,
    );
    sentences.push(say("entry", { label, place: chosen + 1, count: actions.length }));
  }
  if (row) {
    const peg = (focus < 0 ? row : scene.boards[0].played[focus].pegs)[cursor];
    if (focus < 0) sentences.push(say("row", { pegs: spell(row, names) }));
    sentences.push(say(peg ? "slot" : "empty-slot", { slot: cursor + 1, colour: names[peg - 1] }));
    if (focus < 0) sentences.push(say("colour", { colour: names[scene.colour - 1] }));
  }
  return sentences;
}

export class Speech {
  /** @type {string[]} */
  #latest = [];
  #spoken = new Set();
  #timer = 0;

  /** @param {Scene} scene */
  follow(scene) {
    const rows = (scene.boards[0]?.played ?? []).map((played, index) =>
      playedRow(played, index, scene.names),
    );
    const items = rows.map((row) =>
      Object.assign(document.createElement("li"), { textContent: row }),
    );
    if (part("played").textContent !== rows.join("")) part("played").replaceChildren(...items);
    this.#latest = sentencesOf(scene, rows);
    part("glass").setAttribute("aria-label", [say("glass"), ...textsOf(scene)].join("\n"));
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
