// Keeps one toy going: its save, its layout, its faults, and its rest while another tab plays.

import { cargo, part, say } from "page/common.js";
import { fitLeds, showGlass, showLeds } from "page/displays.js";
import { Engine } from "page/engine.js";
import { notify, stand } from "page/notices.js";
import { Piezo } from "page/piezo.js";
import { Shelf } from "page/storage.js";

// After three the core sets the saved game aside. More, within a minute, and it is past curing.
const FAULTS_ALLOWED = 5;

export class Session {
  /** Called with all that the toy reports. @type {(news: News) => void} */
  onNews = () => {};
  toy;
  layout;
  #engine;
  #piezo = new Piezo();
  #shelf = new Shelf(
    () => this.#cannotSave(),
    () => this.#overtaken(),
  );
  #warned = false;
  #yielded = false;
  #broken = false;
  #faults = 0;
  #peak = 0;
  /** @type {Scene | null} */
  #scene = null;
  #shownAt = Number.NEGATIVE_INFINITY;

  /** @param {Toy} toy */
  constructor(toy) {
    this.toy = toy;
    this.layout = this.#shelf.layout;
    this.#engine = new Engine(
      toy,
      (news) => this.#hear(news),
      (error) => this.#fail(error),
    );
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#hide();
      else this.#show();
    });
    // A resting page shows no button to press.
    part("page").addEventListener("click", () => {
      if (part("page").classList.contains("resting")) this.send(["wake"]);
    });
    addEventListener("pagehide", () => this.#putAway());
  }

  /** @param {boolean} afterFault */
  switchOn(afterFault = false) {
    this.#yielded = this.#broken = false;
    stand("");
    part("page").classList.remove("resting");
    if (!this.#shelf.load(this.toy)) notify(say("set-aside"));
    fitLeds(cargo.layouts[this.layout]);
    const memento = afterFault ? null : this.#shelf.memento;
    this.#engine.switchOn(cargo.layouts[this.layout], this.#shelf.content, afterFault);
    if (memento && !this.#broken) this.#engine.send(["restore", ...memento]);
  }

  /**
   * A key or a tap that wakes the toy does nothing else, unless the player could see what it
   * would act on: the Board view stays in sight.
   * @type {Send}
   */
  send = (order) => {
    const releasing = order[0] === "key" && !order[2];
    const elsewhere = this.#yielded || this.#shelf.stale;
    const resting = elsewhere || this.#engine.asleep;
    if (this.#broken || (resting && releasing)) return null;
    const seen = this.#scene;
    if (elsewhere) this.switchOn();
    else if (resting) this.#engine.send(["wake"]);
    const inSight = !elsewhere && seen === this.#scene && document.body.dataset.view === "board";
    return !resting || inSight || order[0] === "link" ? this.#engine.send(order) : null;
  };

  /** @param {string} name */
  chooseLayout(name) {
    this.#putAway();
    this.layout = this.#shelf.layout = name;
    this.switchOn();
  }

  /** The latest, even if that is another tab's. */
  exportSave() {
    if (this.#shelf.stale) this.switchOn();
    this.#putAway();
    return this.#shelf.content;
  }

  /** The save that the last import replaced, if there was one. */
  get replacedSave() {
    return this.#shelf.replaced;
  }

  /** @param {string} content */
  importSave(content) {
    this.#shelf.replaced = this.exportSave();
    this.#shelf.replace(content);
    this.#shelf.memento = null;
    this.switchOn();
  }

  #putAway() {
    if (!this.#yielded && !this.#broken) this.#engine.send(["put away"]);
  }

  #hide() {
    this.#putAway();
    this.#piezo.play(0);
  }

  #show() {
    this.#shownAt = performance.now();
    if (this.#yielded || this.#shelf.stale) this.switchOn();
    else if (!this.#broken) this.#engine.run();
  }

  /** Starting may itself save, so two tabs that both followed at once would never stop. */
  #overtaken() {
    // The tab that the player has just left saves as it is hidden.
    if (!document.hidden && performance.now() - this.#shownAt < 1000) {
      this.#shownAt = Number.NEGATIVE_INFINITY;
      this.switchOn();
      return;
    }
    this.#yielded = true;
    this.#engine.rest();
    this.#rest("elsewhere");
  }

  /** @param {string} reason */
  #rest(reason) {
    this.#piezo.play(0);
    part("page").classList.add("resting");
    stand(say(reason));
  }

  #cannotSave() {
    if (!this.#warned) notify(say("cannot-save"));
    this.#warned = true;
    part("unsaved").hidden = false;
  }

  /** @param {News} news */
  #hear(news) {
    if (news.save && !this.#shelf.keep(news.save)) {
      this.#overtaken();
      return;
    }
    if (news.memento !== undefined) this.#shelf.memento = news.memento;
    this.#peak = news.peak ?? this.#peak;
    if (news.leds) showLeds(news.leds, this.#peak);
    if (news.glass) showGlass(news.glass);
    if (news.hertz !== undefined) this.#piezo.play(news.hertz);
    if (news.dimmed !== undefined) part("page").classList.toggle("dimmed", news.dimmed);
    if (news.scene !== undefined) this.#scene = news.scene;
    const inSight = this.#scene && document.body.dataset.view === "board";
    if (news.asleep && !inSight) this.#rest("asleep");
    else if (news.asleep === false && part("page").classList.contains("resting")) {
      part("page").classList.remove("resting");
      stand("");
    }
    if (!news.busy) part("page").setAttribute("aria-busy", "false");
    this.onNews(news);
    if (news.restarting) this.switchOn();
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(String(error));
    const values = { error: String(error).trim().split("\n").at(-1) };
    this.#broken = true;
    this.#faults += 1;
    setTimeout(() => this.#faults--, 60_000);
    if (this.#faults > FAULTS_ALLOWED) {
      stand(say("broken", values));
      return;
    }
    this.switchOn(true);
    if (!this.#broken) notify(say("fault", values));
  }
}
