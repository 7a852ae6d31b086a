// A Mastermind board: the code under its cover, every row with its key pegs, and the rows to come.

import { say } from "page/common.js";
import { keyPegs, peg, slots } from "page/pegs.js";
import { codeSentence, rowSentence, unscoredSentence } from "page/sentences.js";
import { h } from "preact";

const MOST_ROWS_STACKED = 7;
const JUNIOR_MARKS = ["exact", "near", "none"];

/** @param {unknown} content @param {(() => void) | undefined} onClick */
const cell = (content, onClick = undefined) => h("span", { class: "cell", onClick }, content);

/** @param {string} text for a screen reader */
const unseen = (text) => h("span", { class: "unseen" }, text);

/** @param {number | string} number */
const numeral = (number) => h("span", { class: "number", "aria-hidden": true }, number);

/** @param {Scene} scene @param {Board} board */
function codeRow(scene, { code, pegs }) {
  if (!code) return null;
  const covers = Array.from({ length: pegs }, () => h("i", { class: "cover" }));
  const shown = code.length ? code.map((colour) => peg(scene, colour)) : covers;
  const spoken = code.length ? codeSentence(code, scene.names) : say("covered");
  const cells = shown.map((one) => cell(one));
  return h("div", { class: "row code" }, unseen(spoken), numeral(""), cells);
}

/** @param {Scene} scene @param {Board} board @param {number} index @param {Send | null} send */
function playedRow(scene, board, index, send) {
  const row = board.played[index];
  const inFocus = index === board.focus;
  const cells = row.pegs.map((colour, slot) => {
    const mark = row.marks && h("b", { class: `mark ${JUNIOR_MARKS[row.marks[slot]]}` });
    const picked = inFocus && slot === scene.picked && h("b", { class: "picked" });
    const copy = send ? () => send(["copy peg", index, slot]) : undefined;
    return cell(peg(scene, colour, mark, picked), copy);
  });
  const copier = {
    type: "button",
    class: "number",
    title: say("copy-row", { row: row.number }),
    "aria-label": say("copy-row", { row: row.number }),
    onClick: () => send?.(["copy row", index]),
  };
  const latest = index === board.played.length - 1;
  return h(
    "li",
    { key: `played ${index}`, class: `row ${inFocus ? "focus" : ""} ${latest ? "latest" : ""}` },
    unseen(rowSentence(row, scene.names)),
    send ? h("button", copier, row.number) : numeral(row.number),
    cells,
    !board.junior && keyPegs(row),
  );
}

/** @param {Scene} scene @param {Board} board */
function unscoredRow(scene, board) {
  return h(
    "li",
    { key: "unscored", class: "row unscored latest" },
    unseen(unscoredSentence(board, scene.names)),
    numeral(board.played.length + 1),
    board.unscored.map((colour) => cell(peg(scene, colour))),
    !board.junior && h("span", { class: "wait", "aria-hidden": true }, "…"),
  );
}

/** The row being made, noted on, or given its clue. @param {Scene} scene @param {Board} board @param {Send} send */
function openRow(scene, board, send) {
  const { guess, notes, row } = scene;
  const number = numeral(row && board.allowed > 1 ? board.played.length + 1 : "");
  const item = { key: "open", class: "row open" };
  if (guess) {
    const cells = guess.pegs.map((colour) => cell(peg(scene, colour)));
    return h("li", item, number, cells, keyPegs(guess));
  }
  return (row || (notes && notes.open !== null)) && h("li", item, number, slots(scene, send));
}

/** @param {Scene} scene @param {Board} board @param {number} first */
function rowsToCome(scene, board, first) {
  const holes = { pegs: Array(board.pegs).fill(0), exact: 0, misplaced: 0 };
  return Array.from({ length: board.allowed - first }, (_, at) => {
    const cells = holes.pegs.map(() => cell(peg(scene, 0)));
    const item = { key: `to come ${first + at}`, class: "row to-come", "aria-hidden": true };
    return h("li", item, numeral(first + at + 1), cells, !board.junior && keyPegs(holes));
  });
}

/** Only the first board of a scene is played on. @param {Scene} scene @param {Send} send */
export function boards(scene, send) {
  const lines = scene.boards.reduce((sum, { played }) => sum + played.length, scene.row ? 1 : 0);
  // Two boards are larger one above the other, until a duel's halves have many rows.
  const stacked =
    scene.boards.length > 1 && (lines <= MOST_ROWS_STACKED || scene.boards[1].code === null);
  const stands = scene.boards.map((board, at) => {
    const copier = !at && scene.takes.includes("copy row") ? send : null;
    const played = board.played.map((_, index) => playedRow(scene, board, index, copier));
    const open = at ? null : openRow(scene, board, send);
    const rows = [...played, ...(open ? [open] : [])];
    if (board.unscored.length) rows.push(unscoredRow(scene, board));
    if (!stacked) rows.push(...rowsToCome(scene, board, rows.length));
    const inLine = board.pegs <= 4 && scene.boards.length === 1 && board.allowed > 8;
    // A code under the opponent's name would pass for their guess, so it has a title of its own.
    const titles = board.owner ? [board.owner, rows.length > 0 && board.name] : [board.name, ""];
    const [upper, lower] = titles.map((title) => title && h("h3", null, title));
    const style = {
      "--pegs": board.pegs,
      "--key-columns": board.junior ? 0 : inLine ? board.pegs : Math.ceil(board.pegs / 2),
      "--key-height": inLine ? 0.42 : 0.32,
      "--lines": rows.length + (board.code ? 1 : 0) + 0.6 * titles.filter(Boolean).length,
    };
    const list = { class: "rows", tabindex: 0, "aria-label": board.name || say("played-rows") };
    return h(
      "div",
      { class: `stand ${open ? "played-on" : ""}`, style },
      h(
        "div",
        { class: "board" },
        upper,
        codeRow(scene, board),
        lower,
        rows.length > 0 && h("ol", list, rows),
      ),
    );
  });
  return h("div", { class: stacked ? "stands stacked" : "stands" }, stands);
}

/** Brings into view the row in focus, or else the latest. @param {HTMLElement} within */
export function scrollToRows(within) {
  for (const list of within.querySelectorAll(".rows")) {
    const row = list.querySelector(".focus") ?? list.querySelector(".latest");
    if (row) row.scrollIntoView({ block: "nearest" });
    else list.scrollTop = 0;
  }
}
