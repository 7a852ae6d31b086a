// The keyboard. It works the toy's controls in both views, and has keys for the commonest actions.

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
// If the screen does not offer the action, a key that is also in HOLDS holds its button.
const ACTIONS = new Map([
  ["u", "undo"],
  ["n", "notes"],
  ["w", "why"],
  ["?", "hint"],
  ["p", "menu"],
  ["x", "clear"],
]);

/** A Cyrillic or Devanagari keyboard's letters count by their places. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const foreign = key.length === 1 && key > "\u024f";
  return (foreign ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}

/** Whatever is being spelt has the first claim on a letter. @param {string} key @param {Scene | null} scene */
function orderOf(key, scene) {
  const letter = key.toUpperCase();
  const spelt = key.length === 1 && scene?.typing?.alphabet.includes(letter);
  if (spelt || /^[\da]$/.test(key)) return /** @type {Order} */ (["type", letter]);
  const action = scene?.actions.find(({ id }) => id === ACTIONS.get(key));
  if (action) return /** @type {Order} */ (["act", action.id]);
  return key === "backspace" ? /** @type {Order} */ ([key]) : null;
}

/**
 * Space and Enter work a button that Tab has reached. On a peg, Enter still checks the row.
 * @param {string} key @param {Element | null} focused
 */
function isItsKey(key, focused) {
  if (!(focused instanceof HTMLButtonElement)) return false;
  return key === " " || (key === "enter" && !focused.matches(".placing .colour, .slot.placing"));
}

/**
 * @param {import("page/buttons.js").Buttons} buttons @param {import("page/knob.js").Knob} knob
 * @param {import("page/stage.js").Stage} stage @param {Send} send @param {() => void} readOut
 */
export function listenToKeys(buttons, knob, stage, send, readOut) {
  /** @param {string} key @param {string} holder @param {string | undefined} name of a button */
  function obey(key, holder, name) {
    const order = orderOf(key, stage.scene);
    const clicks = TURNS.get(key);
    if (!order && key === "r") return readOut();
    buttons.endLingering();
    if (order) {
      buttons.releaseAll(); // a quick typist's Enter is still down, and must act first
      send(order);
    } else if (clicks) knob.turn(clicks);
    else if (name) buttons.press(holder, name);
    else buttons.hold(key);
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const key = keyOf(event);
    // A dialog that has just closed keeps the focus until the next frame.
    const focused = part("page").querySelector(":focus");
    const onTheCase = focused?.parentElement === part("controls");
    const own = isItsKey(key, focused);
    if (own && !onTheCase) return;
    const name = own ? focused?.id : BUTTONS.get(key);
    if (!(name || TURNS.has(key) || HOLDS.has(key) || key === "r" || orderOf(key, stage.scene))) {
      return;
    }
    event.preventDefault();
    if (event.repeat && !TURNS.has(key)) return;
    // Whoever plays by the toy's keys expects the next Enter to be the toy's too.
    if (!own && key !== "r" && focused instanceof HTMLElement) focused.blur();
    document.body.classList.toggle("keyed", TURNS.has(key) || key === " ");
    buttons.inTurn(() => obey(key, `key ${event.code}`, name));
  });
  addEventListener("keyup", (event) => {
    const ours = event.target instanceof Element && event.target.parentElement === part("controls");
    if (ours) event.preventDefault(); // or Firefox would click it as well
    buttons.inTurn(() => buttons.release(`key ${event.code}`));
  });
  addEventListener("pointerdown", () => document.body.classList.remove("keyed"));
}
