// The core guards its screens against a double tap. This guards what the core never hears of: the
// page's dialogs and its own buttons, when they come or go under a finger.

const DOUBLE_MS = 400; // as in shell/gestures.py
const NEAR_PX = 24;
const OWN = "dialog, .own";

/** The last tap that counted. @type {{x: number, y: number, target: Element}} */
let last = { x: 0, y: 0, target: document.body };
let liftedAt = Number.NEGATIVE_INFINITY;
let ignoring = false;

/** @param {Event} event */
const targetOf = ({ target }) =>
  target instanceof Element ? (target.closest("button") ?? target) : document.body;

const isSoon = () => performance.now() - liftedAt < DOUBLE_MS;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function press(event) {
  const target = targetOf(event);
  const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR_PX;
  const own = [target, last.target].some((element) => element.closest(OWN));
  ignoring = near && isSoon() && own && target !== last.target;
  if (ignoring) ignore(event);
  else last = { x: event.clientX, y: event.clientY, target };
}

function lift() {
  liftedAt = performance.now();
}

/** @param {MouseEvent} event */
function click(event) {
  // The toy's controls act before the click, which then falls on the dialog that they opened.
  const strayed = targetOf(event).closest("dialog") && !last.target.closest("dialog");
  const byPointer = event.detail > 0 && isSoon();
  if (byPointer && (ignoring || strayed)) ignore(event);
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("click", click, true);
}
