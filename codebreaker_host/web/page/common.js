// The page's cargo, its words, and the few helpers that every module uses.

/** @param {string} id */
export function part(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {Cargo} */
export const cargo = JSON.parse(part("cargo").textContent ?? "");

/**
 * The catalogue for a browser's tag. For pt-BR that is pt_BR, or else pt, or else another pt.
 * @param {string} tag @param {string[]} codes
 */
export function catalogueFor(tag, codes) {
  /** @param {string} name */
  const partsOf = (name) => name.toLowerCase().split(/[-_]/);
  const wanted = partsOf(tag);
  const kin = codes.filter((code) => partsOf(code)[0] === wanted[0]);
  const fitting = kin.filter((code) => partsOf(code).every((one) => wanted.includes(one)));
  return fitting.sort((one, other) => other.length - one.length)[0] ?? kin[0];
}

/** The page's own language if it was given one, or else the first of the browser's that it has. */
export const preferred =
  [cargo.language, ...navigator.languages]
    .map((tag) => catalogueFor(tag, Object.keys(cargo.words)))
    .find(Boolean) ?? "en";

let language = preferred;

/**
 * A sentence of words.py. It may hold a stranger's text, so it goes only into textContent.
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  return cargo.words[language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} selector @returns {HTMLElement[]} */
export function parts(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/** @param {string} code */
export function fillInWords(code) {
  language = code;
  document.documentElement.lang = code.replaceAll("_", "-");
  for (const element of parts("[data-text]")) element.textContent = say(element.dataset.text ?? "");
  for (const element of parts("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label ?? ""));
  }
}

/** @param {string} text @param {() => void} action */
export function makeButton(text, action) {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = text;
  button.addEventListener("click", action);
  return button;
}

/** @param {string} text */
export const fromHex = (text) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
