// Pegs, key pegs, the slots of the row being made, and the palette. Both views use these.

import { say } from "page/common.js";
import { asSeen } from "page/displays.js";
import { h } from "preact";

/** @param {Scene} scene @param {number} colour */
export function paint(scene, colour) {
  const [red, green, blue] = asSeen(scene.shades)[colour - 1];
  const pale = 0.3 * red + 0.6 * green + 0.1 * blue > 125;
  return { "--colour": `rgb(${red} ${green} ${blue})`, "--on-colour": pale ? "#17120a" : "#fff" };
}

/**
 * A peg with its digit, or for colour 0 a hole.
 * @param {Scene} scene @param {number} colour @param {...unknown} badges
 */
export function peg(scene, colour, ...badges) {
  if (!colour) return h("i", { class: "hole" }, ...badges);
  const look = {
    class: "peg",
    style: paint(scene, colour),
    "data-digit": scene.digits[colour - 1],
  };
  return h("i", { ...look, key: colour }, ...badges);
}

/** Black for the right place, and white for a wrong one. @param {Clued} row */
export function keyPegs({ pegs, exact, misplaced }) {
  const kinds = pegs.map((_, at) => (at < exact ? "exact" : at < exact + misplaced ? "near" : ""));
  const keys = kinds.map((kind, at) =>
    h("i", { class: kind, key: kind + at, style: { "--at": at } }),
  );
  return h("span", { class: "keys" }, keys);
}

/** The slot whose notes the palette shows, or -1 for all. @param {Scene} scene */
const slotInView = ({ notes, cursor }) => notes?.open ?? cursor;

/** @param {Notes | null} notes @param {number} slot @param {number} colour */
const isStruck = (notes, slot, colour) =>
  Boolean(notes?.absent.includes(colour) || notes?.struck[slot]?.includes(colour));

/** @param {Scene} scene */
const paletteOf = (scene) => Array.from({ length: scene.colours }, (_, at) => at + 1);

/** The colours that the notes leave for a slot, once they have struck any. @param {Scene} scene @param {number} slot */
function pencilMarks(scene, slot) {
  const struck = paletteOf(scene).map((colour) => isStruck(scene.notes, slot, colour));
  // Each colour keeps its place, which tells it to those who cannot tell its hue.
  const dots = struck.map((gone, at) => h("i", gone ? null : { style: paint(scene, at + 1) }));
  const style = { "--across": scene.colours > 9 ? 4 : 3 };
  return struck.includes(true) && h("span", { class: "pencil", style }, dots);
}

/** Of the row being made, or in the notes of the pegs held. @param {Scene} scene @param {Send} send */
export function slots(scene, send) {
  const { notes, names } = scene;
  const open = scene.picked < 0 ? slotInView(scene) : null;
  return (scene.row ?? notes?.held ?? []).map((colour, slot) => {
    const held = colour > 0 && notes?.held[slot] === colour;
    const button = {
      type: "button",
      class: scene.row ? "slot placing" : "slot",
      disabled: !scene.takes.includes("slot"),
      "aria-label": say(colour ? "slot" : "empty-slot", {
        slot: slot + 1,
        colour: names[colour - 1],
      }),
      "aria-current": open === slot || open === -1,
      onClick: () => send(["slot", slot]),
    };
    const badge = colour ? held && h("b", { class: "pin" }) : pencilMarks(scene, slot);
    const covered = scene.shut && colour > 0;
    return h("button", button, covered ? h("i", { class: "cover" }) : peg(scene, colour, badge));
  });
}

/** @param {Scene} scene @param {number} colour @returns {"" | "struck" | "held" | "ticked"} */
function noteOn(scene, colour) {
  const { notes } = scene;
  const slot = slotInView(scene);
  if (notes?.held[slot] === colour) return "held";
  if (isStruck(notes, slot, colour)) return "struck";
  if (notes?.open === null && notes.held.includes(colour)) return "held";
  return notes?.ticked.includes(colour) ? "ticked" : "";
}

/** @param {Scene} scene @param {Send} send @param {unknown} last a button after the colours */
export function palette(scene, send, last = null) {
  if (!scene.takes.includes("colour")) return null;
  const buttons = paletteOf(scene).map((colour) => {
    const note = noteOn(scene, colour);
    const values = { colour: scene.names[colour - 1], digit: scene.digits[colour - 1] };
    const label = say(scene.row ? "place-colour" : "mark-colour", values);
    const button = {
      type: "button",
      class: `colour ${note} ${scene.wanted === colour ? "wanted" : ""}`,
      "aria-label": note ? say(`noted-${note}`, { label }) : label,
      "aria-current": scene.colour === colour && !scene.shut,
      onClick: () => send(["colour", colour]),
    };
    const badge = { held: "pin", ticked: "tick", struck: "slash", "": "" }[note];
    return h("button", button, peg(scene, colour, badge && h("b", { class: badge })));
  });
  const count = buttons.length + (last ? 1 : 0);
  const style = { "--count": count, "--half": Math.ceil(count / 2) };
  return h(
    "div",
    { class: `palette ${count > 7 ? "many" : ""} ${scene.row ? "placing" : ""}`, style },
    buttons,
    last,
  );
}
