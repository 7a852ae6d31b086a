// The knob: drag it round, tap a side for one click, tap its middle to push it, or roll the wheel.

import { onBareClick } from "page/buttons.js";
import { part } from "page/common.js";

const CLICK_DEGREES = 30;
const CLICK_PIXELS = 50; // of a wheel, or two fingers on a pad
const MIDDLE = 0.4; // of the radius. Angles are too wild there to follow

export class Knob {
  #send;
  #clicks = 0;
  #rolled = 0;
  /** @type {{ id: number, angle: number | null, slack: number, turned: boolean } | null} */
  #grip = null;

  /** @param {Send} send @param {() => void} push */
  constructor(send, push) {
    this.#send = send;
    const knob = part("knob");
    knob.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      knob.setPointerCapture(event.pointerId);
      this.#grip = { id: event.pointerId, angle: angleOf(event), slack: 0, turned: false };
    });
    knob.addEventListener("pointermove", (event) => this.#drag(event));
    knob.addEventListener("pointerup", (event) => {
      if (this.#grip?.id !== event.pointerId) return;
      const angle = angleOf(event);
      if (!this.#grip.turned && angle === null) push();
      else if (!this.#grip.turned && angle !== null) this.turn(angle < 0 ? -1 : 1);
      this.#grip = null;
    });
    onBareClick(knob, ({ target }) => {
      if (target instanceof HTMLButtonElement) this.turn(Number(target.dataset.turn));
    });
    part("toy").addEventListener("wheel", (event) => this.#roll(event), { passive: false });
  }

  /** @param {number} clicks */
  turn(clicks) {
    this.#clicks += clicks;
    part("dial").style.rotate = `${this.#clicks * CLICK_DEGREES}deg`;
    this.#send(["turn", clicks]);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const grip = this.#grip;
    if (grip?.id !== event.pointerId) return;
    const angle = angleOf(event);
    if (angle !== null && grip.angle !== null)
      grip.slack += ((angle - grip.angle + 540) % 360) - 180;
    grip.angle = angle;
    // It clicks a little past half way, so that a trembling finger does not rattle it.
    const clicks = Math.trunc(grip.slack / CLICK_DEGREES + 0.35 * Math.sign(grip.slack));
    if (clicks) {
      grip.slack -= clicks * CLICK_DEGREES;
      grip.turned = true;
      this.turn(clicks);
    }
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    if (event.ctrlKey) return; // the reader is zooming
    event.preventDefault();
    this.#rolled += event.deltaMode ? event.deltaY * CLICK_PIXELS : event.deltaY;
    if (Math.abs(this.#rolled) >= CLICK_PIXELS) {
      this.turn(Math.sign(this.#rolled));
      this.#rolled = 0;
    }
  }
}

/** Degrees clockwise from the top, or null in the middle. @param {PointerEvent} event */
function angleOf(event) {
  const box = part("knob").getBoundingClientRect();
  const x = (2 * (event.clientX - box.left)) / box.width - 1;
  const y = (2 * (event.clientY - box.top)) / box.height - 1;
  return Math.hypot(x, y) < MIDDLE ? null : (Math.atan2(x, -y) * 180) / Math.PI;
}
