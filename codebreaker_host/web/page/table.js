// The Board view: any screen, laid out from its description.

import { entries, isEntry, keypad, spelt, tool, tools } from "page/actions.js";
import { boards, scrollToRows } from "page/boards.js";
import { part, say } from "page/common.js";
import { palette, peg } from "page/pegs.js";
import { pointer } from "page/sentences.js";
import { icon } from "page/signs.js";
import { h, render } from "preact";

const STARS = /^[★☆]{3}$/;
let placeInView = "";

/** @param {Scene} scene */
function figures({ table }) {
  const lines = table.map(([label, value, bar]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      h("td", { class: "bar" }, bar > 0 && h("i", { style: { width: `${10 * bar}%` } })),
      h("td", null, value),
    ),
  );
  return lines.length > 0 && h("table", null, h("tbody", null, lines));
}

/** @param {Scene} scene */
function status(scene) {
  const title = scene.title.replace("⚿", "").trim(); // few fonts have the glass's lock
  const { texts, notice, urgent, home, unattended } = scene;
  const alert = notice && scene.boards.length ? [notice] : urgent;
  // A result's line that starts with an arrow leads to an entry, which here is in sight.
  const said = texts.filter((line) => !(scene.finished && line.startsWith("◂")));
  const lines = alert.length ? alert : said;
  const noting = scene.takes.includes("colour") && !scene.row;
  const colour = scene.names.indexOf(title) + 1; // a reason is about one
  const logo = [1, 2, 3, 6].map((colour) => peg(scene, colour));
  return [
    (home || unattended) && h("p", { class: "four-pegs", "aria-hidden": true }, logo),
    scene.picture && !scene.boards.length && icon(scene, scene.picture),
    title && h("h2", null, colour > 0 && peg(scene, colour), h("span", null, title)),
    h(
      "div",
      { class: alert.length ? "lines urgent" : "lines" },
      lines.map((line) => h("p", { class: STARS.test(line) ? "stars" : "" }, line)),
      scene.wanted > 0 && h("p", { class: "pointer" }, pointer(scene)),
      noting && !alert.length && h("p", null, say("how-notes")),
    ),
    notice && !scene.boards.length && h("p", { class: "urgent passing" }, notice),
    figures(scene),
    spelt(scene),
  ];
}

/** @param {Scene} scene @param {Offer[]} offers @param {Send} send */
export function showTable(scene, offers, send) {
  /** @param {string} wanted */
  const find = (wanted) => offers.find(({ id }) => id === wanted);
  const exits = ["back", "menu", "leave"].flatMap((id) => find(id) ?? []);
  const eraser = scene.row ? find("clear") : undefined;
  // This view has both halves of a duel in sight already.
  const rest = offers.filter((one) => ![...exits, eraser, find("other half")].includes(one));
  const deck = [
    palette(scene, send, eraser && tool(eraser)),
    keypad(scene, send),
    entries(scene, rest.filter(isEntry)),
    tools(rest.filter((offer) => !isEntry(offer))),
  ];
  part("table").classList.toggle("boarded", scene.boards.length > 0);
  const isCard = scene.picture || scene.typing || rest.filter(isEntry).length < 2;
  part("table").classList.toggle("card", Boolean(isCard) && !scene.boards.length);
  part("table").classList.toggle("playing", Boolean(scene.row) && scene.boards[0].allowed > 1);
  render(exits.map(tool), part("exit"));
  render(status(scene), part("status"));
  render(boards(scene, send), part("boards"));
  render(deck, part("deck"));

  // A player who has scrolled is left there until something moves.
  const rows = scene.boards.map(({ played, focus }) => [played.length, focus]);
  const place = JSON.stringify([rows, offers.map(({ id, chosen }) => [id, chosen])]);
  if (place !== placeInView) {
    scrollToRows(part("boards"));
    part("deck").querySelector(".entry[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }
  placeInView = place;
}

export function clearTable() {
  placeInView = "";
  for (const id of ["exit", "status", "boards", "deck"]) render(null, part(id));
}
