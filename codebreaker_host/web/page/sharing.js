// Links that come in, and results that go out.

import { say } from "page/common.js";
import { ask, notify } from "page/notices.js";

const LONGEST_LINK = 40;

/** @param {Send} send */
export async function followLink(send) {
  const link = location.hash.slice(1, LONGEST_LINK + 1).replace(/%3d/i, "=");
  if (!link) return;
  history.replaceState(null, "", location.href.split("#")[0]); // or a reload would open it again
  const outcome = send(["link", link, false]);
  if (outcome === "ask" && (await ask(say("ask-link")))) send(["link", link, true]);
  if (outcome === "unknown" || outcome === "kiosk") notify(say(`link-${outcome}`, { link }));
}

/** @param {Result} result */
function linesOf(result) {
  if ("puzzle" in result) {
    return [say("result-puzzle", { ...result, stars: "★".repeat(result.stars).padEnd(3, "☆") })];
  }
  const named = result.number ? "result-numbered" : "result-level";
  const won = result.helped ? "result-helped" : "result-won";
  return [
    say(result.level ? named : "result-house", result),
    say(result.won ? won : "result-lost", { ...result, played: result.clues.length }),
    ...result.clues.map(([exact, misplaced]) =>
      ("●".repeat(exact) + "○".repeat(misplaced)).padEnd(result.pegs, "·"),
    ),
  ];
}

/** @param {Result} result */
export async function copyResult(result) {
  // The path of a file is of no use to a friend, and may hold the player's name.
  const page = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
  const text = [...linesOf(result), ...(result.link ? [`${page}#${result.link}`] : [])].join("\n");
  try {
    await navigator.clipboard.writeText(text);
    notify(say("copied"));
  } catch {
    await ask(say("copy-by-hand"), text);
  }
}
