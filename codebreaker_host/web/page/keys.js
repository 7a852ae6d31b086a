// The keyboard. Space and Enter belong to a button that Tab has reached, and otherwise to the toy.

import { HOLDS } from "page/buttons.js";
import { part } from "page/common.js";

const BUTTONS = new Map([
  ["arrowleft", "left"],
  ["arrowright", "right"],
  [" ", "place"],
  ["enter", "check"],
  ["h", "history"],
  ["escape", "history"],
]);
const TURNS = new Map([
  ["arrowup", -1],
  ["arrowdown", 1],
]);

/** A Cyrillic or Devanagari keyboard's letters count by their places. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const foreign = key.length === 1 && key > "\u024f";
  return (foreign ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}

/** What the core makes of a typed key. 0 and A are both the tenth colour. @param {string} key */
function orderOf(key) {
  if (key === "backspace") return /** @type {Order} */ ([key]);
  return /^[\da]$/.test(key) ? /** @type {Order} */ (["type", key.toUpperCase()]) : null;
}

/**
 * @param {import("page/buttons.js").Buttons} buttons @param {import("page/knob.js").Knob} knob
 * @param {Send} send @param {() => void} readOut
 */
export function listenToKeys(buttons, knob, send, readOut) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    // A dialog that has just closed keeps the focus until the next frame.
    const focused = part("toy").querySelector(":focus");
    let name = BUTTONS.get(key);
    if ((key === " " || key === "enter") && focused instanceof HTMLButtonElement) {
      if (focused.parentElement !== part("controls")) return;
      name = focused.id;
    }
    const clicks = TURNS.get(key);
    const order = orderOf(key);
    if (!(name || clicks || order || key === "r" || HOLDS.has(key))) return;
    event.preventDefault();
    if (event.repeat && !clicks) return;
    buttons.inTurn(() => {
      if (key === "r") return readOut();
      buttons.endLingering();
      if (clicks) knob.turn(clicks);
      else if (name) buttons.press(`key ${event.code}`, name);
      else if (order) {
        buttons.releaseAll(); // a quick typist's Enter is still down, and must act first
        send(order);
      } else buttons.hold(key);
    });
  });
  addEventListener("keyup", (event) => {
    const ours = event.target instanceof Element && event.target.parentElement === part("controls");
    if (ours) event.preventDefault(); // or Firefox would click it as well
    buttons.inTurn(() => buttons.release(`key ${event.code}`));
  });
}
