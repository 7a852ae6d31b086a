// A screen's actions as buttons, and the keypad for whatever is being spelt. Both views use these.

import { say } from "page/common.js";
import { drawing, icon } from "page/signs.js";
import { h } from "preact";

// These finish what the screen is for, so they come last and look the part.
const LEADING = ["check", "done", "random", "start"];

/** Whether it is one of a list to choose from, and not a tool. @param {Offer} offer */
export const isEntry = ({ id, dial }) => dial || /^(entry|puzzle) /.test(id);

/**
 * The name is part of the key, so that the focus never passes to another screen's button.
 * @param {Offer} offer @param {string} kind its class @param {...unknown} content
 */
function button({ id, name, chosen, run }, kind, ...content) {
  const state = { "data-id": id, "aria-current": chosen, onClick: run };
  return h("button", { type: "button", key: id + name, class: kind, ...state }, ...content);
}

/** @param {Offer} offer */
const labelOf = ({ name }) => h("span", { class: "label" }, name);

/** @param {Offer} offer */
export function tool(offer) {
  const sign = drawing(offer.sign ?? offer.id);
  const leads = LEADING.includes(offer.id) || (offer.chosen && offer.id !== "back");
  const kind = `tool ${sign ? "signed" : ""} ${leads ? "leading" : ""} ${offer.own ? "own" : ""}`;
  return button(offer, kind, sign, labelOf(offer));
}

/** @param {Offer[]} offers */
export function tools(offers) {
  const last = offers.filter(({ id }) => LEADING.includes(id));
  const ordered = [...offers.filter((offer) => !last.includes(offer)), ...last];
  return offers.length > 0 && h("div", { class: "tools" }, ordered.map(tool));
}

/** @param {Scene} scene @param {Offer} offer */
function dial(scene, offer) {
  const { id, name, value, chosen, lower, run } = offer;
  const back = { type: "button", "aria-label": say("lower", { label: name }), onClick: lower };
  const on = { type: "button", "aria-label": say("dial", { label: name, value }), onClick: run };
  const arrows = [
    h("button", back, drawing("previous")),
    h("button", { ...on, "data-id": id }, h("span", { class: "value" }, value), drawing("next")),
  ];
  return h(
    "div",
    { key: id, class: "entry dial", "aria-current": chosen },
    offer.icon && icon(scene, offer.icon),
    labelOf(offer),
    h("span", { class: "arrows" }, arrows),
  );
}

/** @param {Scene} scene @param {Offer} offer @param {boolean} alone */
function entry(scene, offer, alone) {
  if (offer.dial) return dial(scene, offer);
  const sign = offer.icon && !alone && !scene.boards.length && icon(scene, offer.icon);
  const value = offer.value && h("span", { class: "value" }, offer.value);
  return button(
    offer,
    alone ? "entry leading" : "entry",
    sign,
    h("span", { class: "words" }, labelOf(offer), " ", value),
  );
}

/** @param {Scene} scene @param {Offer[]} offers */
export function entries(scene, offers) {
  const buttons = offers.map((offer) => entry(scene, offer, offers.length === 1));
  const kind = offers[0]?.id.startsWith("puzzle ") ? "entries tiles" : "entries";
  return offers.length > 0 && h("div", { class: kind }, buttons);
}

/** A clue's digits can be typed too, but for a finger it has dials. @param {Scene} scene @param {Send} send */
export function keypad({ typing, guess }, send) {
  if (!typing || guess) return null;
  const keys = [...typing.alphabet].map((letter) =>
    h("button", { type: "button", onClick: () => send(["type", letter]) }, letter),
  );
  return h("div", { class: `keypad ${keys.length > 12 ? "letters" : ""}` }, keys);
}

/** @param {Scene} scene */
export function spelt({ typing, guess }) {
  if (!typing || guess) return null;
  const letters = [...typing.text].map((letter, at) =>
    h("span", { class: at === typing.cursor ? "cursor" : "" }, letter),
  );
  return h("p", { class: "spelt" }, letters);
}
