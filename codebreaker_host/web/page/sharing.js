// Links that come in, and results and links that go out.

import { cargo, say } from "page/common.js";
import { ask, notify } from "page/notices.js";

const LONGEST_LINK = 90;
const RETRY_MS = 250;
const DAY_MS = 86_400_000;

/** @param {Name} name */
const spell = (name) => say(`name-${name.kind}`, { ...name });

/** The player's own date, as days since 1970. */
function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** @param {Send} send @param {string} link */
export async function openLink(send, link) {
  const day = today();
  /** @param {boolean} agreed */
  const follow = (agreed) => /** @type {Followed | null} */ (send(["link", link, agreed, day]));
  let answer = follow(false);
  if (answer?.outcome === "ask") {
    const names = { wanted: spell(answer.wanted), present: spell(answer.present) };
    const question = say(answer.loss ? "ask-link-loss" : "ask-link", names);
    answer = (await ask(question)) ? follow(true) : null;
  }
  if (answer?.outcome === "wait") setTimeout(() => openLink(send, link), RETRY_MS);
  else if (answer?.waits) notify(say("link-waits"));
  else if (answer && answer.outcome !== "opened") notify(say(`link-${answer.outcome}`, { link }));
}

/** The one in the page's address. @param {Send} send */
export function followLink(send) {
  const link = new URLSearchParams(`link=${location.hash.slice(1)}`).get("link");
  if (!link) return;
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would open it again
  openLink(send, [...link].slice(0, LONGEST_LINK).join(""));
}

/** @param {Result} result */
function linesOf(result) {
  const heading = say("result", { name: spell(result.name) });
  if ("stars" in result) return [`${heading} ${"★".repeat(result.stars).padEnd(3, "☆")}`];
  const won = result.helped ? "result-helped" : "result-won";
  return [
    heading,
    say(result.won ? won : "result-lost", { ...result, played: result.clues.length }),
    ...(result.junior ? [say("result-junior")] : []),
    ...result.clues.map(([exact, misplaced]) =>
      ("●".repeat(exact) + "○".repeat(misplaced)).padEnd(result.pegs, "·"),
    ),
  ];
}

/** The path of a file is of no use to a friend, and may hold the player's name. @param {string} link */
export function addressOf(link) {
  const page = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
  return `${page}#${link}`;
}

/** @param {string} text @param {string} done the word for the notice */
async function copy(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    notify(say(done));
  } catch {
    await ask(say("copy-by-hand"), text);
  }
}

/** @param {Result} result */
function copyResult(result) {
  const { link } = result.name;
  return copy([...linesOf(result), ...(link ? [addressOf(link)] : [])].join("\n"), "copied");
}

/** The buttons that open today's games, and copy a link or a result. */
export class Sharing {
  #send;
  #link = "";
  /** @type {Result | null} */
  #result = null;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {News} news */
  hear({ link, result }) {
    this.#link = link ?? this.#link;
    this.#result = result ?? this.#result;
  }

  /** Those that suit a screen. @param {Scene} scene */
  offers({ home, finished, paused }) {
    if (cargo.kiosk) return [];
    return [
      ...(home ? this.#today() : []),
      ...(finished ? this.#copier() : []),
      ...(paused ? this.#linker() : []),
    ];
  }

  all() {
    return [...this.#today(), ...this.#linker(), ...this.#copier()];
  }

  #today() {
    return ["game", "puzzle"].map((kind) =>
      offer(`todays-${kind}`, "today", () => openLink(this.#send, `${kind}=today`)),
    );
  }

  #linker() {
    const link = this.#link;
    return link ? [offer("share-link", "link", () => copy(addressOf(link), "link-copied"))] : [];
  }

  #copier() {
    const result = this.#result;
    return result ? [offer("share", "share", () => copyResult(result))] : [];
  }
}

/** @param {string} id its word too @param {string} sign @param {() => void} run @returns {Offer} */
const offer = (id, sign, run) => ({ id, name: say(id), sign, run, own: true });
