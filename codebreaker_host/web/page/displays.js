// The LEDs and the glass. They show the bytes that the core sent, and know nothing of the game.

import { fromHex, part } from "page/common.js";

/** @param {string} id */
function penOf(id) {
  const pen = /** @type {HTMLCanvasElement} */ (part(id)).getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/** @param {number} colour */
const channels = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/**
 * LED bytes are linear light. The eye adapts to the palette's `peak`, and not to each frame's:
 * or brown would turn orange whenever the brighter pegs blinked off.
 * @param {number[]} colours @param {number} peak
 */
export function asSeen(colours, peak = 128) {
  const gain = (peak / 128) ** 0.15 / peak;
  /** @param {number} byte */
  const shade = (byte) => Math.min(Math.round(255 * (byte * gain) ** (1 / 2.2)), 255);
  return colours.map((colour) => channels(colour).map(shade));
}

/** @param {[number, number]} grid */
export function fitLeds([width, height]) {
  const toy = part("toy");
  toy.style.setProperty("--across", String(width));
  toy.style.setProperty("--down", String(height));
  toy.classList.toggle("tall", height >= 2 * width);
  const leds = Array.from({ length: width * height }, () => document.createElement("i"));
  part("leds").replaceChildren(...leds);
  Object.assign(penOf("halo").canvas, { width, height });
}

/**
 * The halo has one pixel for each LED, which the style sheet blurs.
 * @param {number[]} colours @param {number} peak
 */
export function showLeds(colours, peak) {
  const pen = penOf("halo");
  const halo = pen.createImageData(pen.canvas.width, pen.canvas.height);
  const leds = part("leds").children;
  for (const [index, seen] of asSeen(colours, peak).entries()) {
    const led = /** @type {HTMLElement} */ (leds[index]);
    led.classList.toggle("lit", colours[index] > 0);
    led.style.color = `rgb(${seen.join(" ")})`;
    halo.data.set([...seen, colours[index] ? 255 : 0], 4 * index);
  }
  pen.putImageData(halo, 0, 0);
}

/** @param {string} pages 8 bands of 128 columns, with the top pixel in the lowest bit */
export function showGlass(pages) {
  const pen = penOf("glass");
  const image = pen.createImageData(128, 64);
  const lit = [214, 238, 255, 255];
  for (const [index, column] of fromHex(pages).entries()) {
    for (let bit = 0; bit < 8; bit++) {
      const y = 8 * (index >> 7) + bit;
      if ((column >> bit) & 1) image.data.set(lit, 4 * (128 * y + (index & 127)));
    }
  }
  pen.putImageData(image, 0, 0);
}
