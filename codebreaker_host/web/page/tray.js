// Direct play in the Toy view. A tap on a display goes to the core, which knows what is there.
// The tray has the screen's pegs and actions as real buttons, large enough for a finger.

import { entries, isEntry, keypad, tool, tools } from "page/actions.js";
import { part, say } from "page/common.js";
import { palette, peg, slots } from "page/pegs.js";
import { drawing } from "page/signs.js";
import { h, render } from "preact";

/** The played row that history has in focus. @param {Scene} scene @param {Send} send */
function rowToCopy(scene, send) {
  const { played, focus } = scene.boards[0];
  const pegs = played[focus].pegs.map((colour, slot) => {
    const named = scene.names[colour - 1] ?? say("gap");
    const button = {
      type: "button",
      class: "slot",
      "aria-label": say("copy-peg", { slot: slot + 1, colour: named }),
      "aria-current": slot === scene.picked,
      onClick: () => send(["copy peg", focus, slot]),
    };
    return h("button", button, peg(scene, colour));
  });
  const label = say("copy-row", { row: focus + 1 });
  const whole = { type: "button", "aria-label": label, onClick: () => send(["copy row", focus]) };
  return [...pegs, h("button", whole, drawing("copy"))];
}

/** @param {Scene} scene @param {Offer[]} offers @param {Send} send */
export function showTray(scene, offers, send) {
  const pegs =
    scene.picked < 0 ? scene.takes.includes("slot") && slots(scene, send) : rowToCopy(scene, send);
  const eraser = scene.row && scene.picked < 0 && offers.find(({ id }) => id === "clear");
  const own = offers.filter((one) => one !== eraser && one.id !== "check"); // the case has CHECK
  const shelves = [
    (pegs || eraser) && h("div", { class: "slots" }, pegs, eraser && tool(eraser)),
    palette(scene, send),
    keypad(scene, send),
    entries(scene, own.filter(isEntry)),
    tools(own.filter((offer) => !isEntry(offer))),
  ];
  render(shelves, part("tray"));
  part("tray").querySelector(".entry[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  const signs = scene.signs.map(([top, lines]) =>
    h("i", { style: { "--top": top, "--lines": lines } }, drawing("copy")),
  );
  render(signs, part("signs"));
}

export function clearTray() {
  for (const id of ["tray", "signs"]) render(null, part(id));
}

/** @param {Send} send @param {() => number[]} grid its width and height */
export function listenToDisplays(send, grid) {
  listen("well", "leds", (x, y) => send(["tap grid", x, y]), grid);
  listen(
    "bezel",
    "glass",
    (x, y) => send(["tap glass", x, y]),
    () => [128, 64],
  );
}

/**
 * @param {string} surround takes the taps
 * @param {string} display they are measured from its corner, in its own dots
 * @param {(x: number, y: number) => void} tap @param {() => number[]} size
 */
function listen(surround, display, tap, size) {
  part(surround).addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const box = part(display).getBoundingClientRect();
    const x = Math.floor(((event.clientX - box.left) / box.width) * size()[0]);
    const y = Math.floor(((event.clientY - box.top) / box.height) * size()[1]);
    tap(x, y);
  });
}
