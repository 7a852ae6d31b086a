// Small pictures: the page's own line drawings, and the toy's icons.

import { fromHex } from "page/common.js";
import { paint } from "page/pegs.js";
import { h } from "preact";

const BACK = "M15 5l-7 7 7 7";
const ON = "M9 5l7 7-7 7";
const TICK = "M5 13l4 4L19 7";
const PENCIL = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";
const QUESTION = "M8 8a4 4 0 116 3.5c-1.5 1-2 1.5-2 3.5M12 19v.5";
const SHEETS = "M9 9h11v11H9zM5 15H4V4h11v1";
/** By an action's id. @type {Record<string, string>} */
const DRAWINGS = {
  back: BACK,
  menu: "M9 5v14M15 5v14",
  leave: "M6 21V4M6 5h13l-3 4 3 4H6",
  previous: BACK,
  next: ON,
  "previous chapter": BACK,
  "next chapter": ON,
  "leap back": "M11 5l-7 7 7 7M19 5l-7 7 7 7",
  "leap on": "M5 5l7 7-7 7M13 5l7 7-7 7",
  check: TICK,
  done: TICK,
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10H9",
  clear: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  "clear all": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  notes: PENCIL,
  why: QUESTION,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  "my code": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
  "all slots": "M4 12h16M7 8l-4 4 4 4M17 8l4 4-4 4",
  "other half": "M4 8h15l-4-4M20 16H5l4 4",
  "my row": PENCIL,
  offer: QUESTION,
  share: SHEETS,
  copy: SHEETS,
  link: "M10 14l4-4M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  today: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
};

/** Nothing, if there is none of that name. @param {string} name */
export function drawing(name) {
  const shape = { class: "drawing", viewBox: "0 0 24 24", "aria-hidden": true };
  return DRAWINGS[name] && h("svg", shape, h("path", { d: DRAWINGS[name] }));
}

/** @param {Scene} scene @param {Icon} drawn */
export function icon(scene, { pixels, colour }) {
  let d = "";
  for (const [index, column] of fromHex(pixels).entries()) {
    for (let bit = 0; bit < 8; bit++) {
      if ((column >> bit) & 1) d += `M${index & 31} ${8 * (index >> 5) + bit}h1v1h-1z`;
    }
  }
  const shape = { class: "icon", viewBox: "-6 -6 44 44", "aria-hidden": true };
  return h("svg", { ...shape, style: colour ? paint(scene, colour) : null }, h("path", { d }));
}
