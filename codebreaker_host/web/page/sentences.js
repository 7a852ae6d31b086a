// A scene in whole sentences, for a screen reader.

import { say } from "page/common.js";

/** @param {number[]} pegs @param {string[]} names */
const spell = (pegs, names) => pegs.map((peg) => names[peg - 1] ?? say("gap")).join(", ");

/** The glass's signs, which a screen reader would misname. @param {string} text */
function plain(text) {
  const worded = text
    .replace(/[★☆]{3}/g, (stars) => say("stars", { stars: stars.lastIndexOf("★") + 1 }))
    .replace(/(^|: )(\d+)\/(\d+)$/, (_, side, row, rows) => side + say("row-of", { row, rows }))
    .replace(/[●○×]/g, (sign) => {
      const meaning = say(`sign-${sign}`);
      return text.includes(`${sign} ${meaning}`) ? "" : ` ${meaning} `;
    })
    .replace(/[↻⚿✓▶]|^◂ ▸$|^◂|▸$/g, "")
    .replace(/[◂▸]/g, (sign) => ` ${say(sign === "◂" ? "left" : "right")} `);
  return worded.replace(/\s+/g, " ").trim();
}

/** @param {Played} played @param {string[]} names */
export function rowSentence({ number: row, pegs, exact, misplaced, marks }, names) {
  if (!marks) return say("played", { row, pegs: spell(pegs, names), exact, misplaced });
  const marked = pegs.map((peg, at) => say(`junior-${marks[at]}`, { colour: spell([peg], names) }));
  return say("played-junior", { row, pegs: marked.join(", ") });
}

/** @param {number[]} code @param {string[]} names */
export const codeSentence = (code, names) => say("code", { pegs: spell(code, names) });

/** @param {Board} board @param {string[]} names */
export const unscoredSentence = ({ played, unscored }, names) =>
  say("unscored", { row: played.length + 1, pegs: spell(unscored, names) });

/** Every board's, each under its name. @param {Scene} scene */
export function playedRows({ boards, names }) {
  return boards.flatMap(({ name, played }) =>
    played.map((row) => named(name, rowSentence(row, names))),
  );
}

/** @param {string} label @param {string} value */
const named = (label, value) => (label ? say("dial", { label, value }) : value);

/** What the lesson asks for, by the controls that this player has. @param {Scene} scene */
export function pointer({ wanted, names }) {
  const how = matchMedia("(pointer: coarse)").matches ? "tap-colour" : "click-colour";
  return wanted ? say(how, { colour: names[wanted - 1], digit: wanted }) : "";
}

/** @param {Scene} scene */
export function textsOf(scene) {
  const table = scene.table.map(([label, value]) => named(label, value));
  const texts = [scene.title, ...scene.texts, ...table, pointer(scene), scene.notice];
  return texts.map(plain).filter(Boolean);
}

/** @param {Notes} notes @param {string[]} names */
function notesOf({ absent, ticked, struck, held }, names) {
  /** @param {string} key @param {number[]} colours */
  const about = (key, colours, slot = 0) =>
    colours.length ? [say(key, { slot: slot + 1, pegs: spell(colours, names) })] : [];
  /** @param {number[]} colours @param {number} slot */
  const ofSlot = (colours, slot) => {
    const own = colours.filter((colour) => !absent.includes(colour));
    return held[slot] ? about("note-held", [held[slot]], slot) : about("note-struck", own, slot);
  };
  return [
    ...about("note-absent", absent),
    ...about("note-ticked", ticked),
    ...struck.flatMap(ofSlot),
  ];
}

/** @param {Scene} scene */
function choiceOf({ actions }) {
  const chosen = actions.findIndex((action) => action.chosen);
  if (chosen < 0) return [];
  const { name, value } = actions[chosen];
  const label = plain(value ? named(name, value) : name);
  return [say("entry", { label, place: chosen + 1, count: actions.length })];
}

/** @param {Scene} scene */
function turnOf({ row, cursor, picked, boards, colour, colours, names }) {
  /** @param {number[]} pegs @param {number} slot */
  const slotOf = (pegs, slot) =>
    say(pegs[slot] ? "slot" : "empty-slot", { slot: slot + 1, colour: names[pegs[slot] - 1] });
  if (picked >= 0) return [slotOf(boards[0].played[boards[0].focus].pegs, picked)];
  const made = row ? [say("row", { pegs: spell(row, names) }), slotOf(row, cursor)] : [];
  return colours ? [...made, say("colour", { colour: names[colour - 1] })] : made;
}

/** @param {Scene} scene */
export function sentencesOf(scene) {
  const { names, boards, guess, typing, notes } = scene;
  const rows = playedRows(scene);
  const sentences =
    scene.picked < 0 ? rows : [say("in-history", { played: rows[boards[0].focus] })];
  sentences.push(...textsOf(scene));
  for (const board of boards) {
    const { name, owner, code, unscored } = board;
    if (unscored.length) sentences.push(named(name, unscoredSentence(board, names)));
    if (owner) sentences.push(named(owner, spell(code ?? [], names)));
    else if (code?.length) sentences.push(named(name, codeSentence(code, names)));
  }
  if (guess) sentences.push(say("guess", { ...guess, pegs: spell(guess.pegs, names) }));
  else if (typing) sentences.push([...typing.text].join(" "));
  if (notes) sentences.push(...notesOf(notes, names));
  return [...sentences, ...choiceOf(scene), ...turnOf(scene)];
}
