// Turns the toy's loop: at once after an input, seldom when it is left alone, never when it rests.
// The toy's clock runs only while the loop turns, so a hidden tab loses no time.

const LONGEST_STRIDE_MS = 250;
const LIVELY_MS = 3000;

export class Engine {
  #toy;
  #hear;
  #fail;
  #timer = 0;
  #turnedAt = 0;
  #touchedAt = 0;
  #movedAt = 0;
  #running = false;
  #asleep = false;

  /** @param {Toy} toy @param {(news: News) => void} hear @param {(error: unknown) => void} fail */
  constructor(toy, hear, fail) {
    this.#toy = toy;
    this.#hear = hear;
    this.#fail = fail;
  }

  get asleep() {
    return this.#asleep;
  }

  /** @param {[number, number]} grid @param {string} save @param {boolean} afterFault */
  switchOn([width, height], save, afterFault) {
    this.rest();
    try {
      this.#toy.switch_on(width, height, save, afterFault);
    } catch (error) {
      this.#fail(error);
      return;
    }
    this.run();
  }

  run() {
    this.#running = true;
    this.#turnedAt = this.#touchedAt = Math.floor(performance.now());
    this.#turn("");
  }

  rest() {
    this.#running = false;
    clearTimeout(this.#timer);
  }

  /** @param {Order} order */
  send(order) {
    this.#touchedAt = performance.now();
    return this.#turn(JSON.stringify(order));
  }

  /** @param {string} order */
  #turn(order) {
    clearTimeout(this.#timer);
    const now = Math.floor(performance.now());
    const elapsed = this.#asleep ? 0 : Math.min(now - this.#turnedAt, LONGEST_STRIDE_MS);
    this.#turnedAt = now;
    /** @type {News} */
    let news;
    try {
      news = JSON.parse(this.#toy.advance(elapsed, order));
    } catch (error) {
      this.rest();
      this.#fail(error);
      return null;
    }
    this.#asleep = news.asleep ?? this.#asleep;
    if (news.leds || news.glass || "hertz" in news) this.#movedAt = now;
    if (this.#running && !this.#asleep && !document.hidden) {
      this.#timer = setTimeout(() => this.#turn(""), news.busy ? 0 : this.#nap(now));
    }
    this.#hear(news);
    return news.answer;
  }

  /** @param {number} now */
  #nap(now) {
    if (now - this.#touchedAt < LIVELY_MS) return 10;
    return now - this.#movedAt < 150 ? 30 : 100;
  }
}
