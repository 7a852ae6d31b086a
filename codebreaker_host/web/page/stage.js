// Shows the open screen in one of the two views, and switches between them.

import { cargo, part, say } from "page/common.js";
import { recall, remember } from "page/storage.js";
import { clearTable, showTable } from "page/table.js";
import { clearTray, showTray } from "page/tray.js";

const OPENING_VIEW = cargo.kiosk ? "toy" : "board";

export class Stage {
  /** Nothing, while the toy is asleep on a secret. @type {Scene | null} */
  scene = null;
  #send;
  #view = OPENING_VIEW;
  /** @type {((scene: Scene) => Offer[])[]} */
  #offerers = [];

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    part("switch").onclick = () => this.#switch();
    this.#choose(cargo.kiosk ? OPENING_VIEW : recall("view") === "toy" ? "toy" : "board");
  }

  /** Adds buttons of the page's own to any screen. @param {(scene: Scene) => Offer[]} offerer */
  offer(offerer) {
    this.#offerers.push(offerer);
  }

  /** @param {Scene | null} scene */
  show(scene) {
    // What one visitor chose ends with the visit.
    const left = scene?.unattended && !this.scene?.unattended;
    this.scene = scene;
    if (left) this.#choose(OPENING_VIEW);
    else this.draw();
  }

  draw() {
    const { scene } = this;
    part("switch-label").textContent = say(this.#view === "toy" ? "view-board" : "view-toy");
    if (!scene || this.#view !== "board") clearTable();
    if (!scene || this.#view !== "toy") clearTray();
    if (scene)
      (this.#view === "toy" ? showTray : showTable)(scene, this.#offers(scene), this.#send);
  }

  /** @param {Scene} scene @returns {Offer[]} */
  #offers(scene) {
    const own = scene.actions.map((action) => ({
      ...action,
      run: () => this.#send(["act", action.id]),
      lower: () => this.#send(["lower", action.id]),
    }));
    return [...own, ...this.#offerers.flatMap((offerer) => offerer(scene))];
  }

  #switch() {
    const focused = document.activeElement === part("switch");
    this.#choose(this.#view === "toy" ? "board" : "toy");
    if (!cargo.kiosk) remember("view", this.#view);
    if (focused) part("switch").focus();
  }

  /** @param {string} view */
  #choose(view) {
    this.#view = document.body.dataset.view = view;
    part(`${view}-header`).append(part("corner"));
    this.draw();
  }
}
