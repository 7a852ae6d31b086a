// The core guards its results and questions against a double tap. This guards what only the page
// knows of: its dialogs and its own buttons, and whatever a new screen puts under a resting finger.

const DOUBLE_MS = 400; // as in shell/gestures.py
const NEAR_PX = 24;
const OWN = "dialog, .own";
// Unlike the toy's buttons, these mean something else on each screen.
const CHANGING = "#table, #tray, #bezel, #well";

/** The last tap that counted. @type {{x: number, y: number, target: Element, screen: number}} */
let last = { x: 0, y: 0, target: document.body, screen: 0 };
let screen = 0;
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
  const moved = target !== last.target;
  const backAgain = !moved && target.matches("[data-id=back]");
  const unseen = screen !== last.screen && target.closest(CHANGING) !== null && !backAgain;
  ignoring = near && isSoon() && ((own && moved) || unseen);
  if (ignoring) ignore(event);
  else last = { x: event.clientX, y: event.clientY, target, screen };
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

/** @param {Scene | null} scene */
export function noteScreen(scene) {
  screen = scene?.screen ?? 0;
}

export function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("click", click, true);
}
