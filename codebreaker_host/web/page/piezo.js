// The toy's piezo: one square wave. A browser allows sound only after a gesture.

const LOUDNESS = 0.04;
const QUIET_MS = 2000;

export class Piezo {
  /** @type {{ context: AudioContext, wave: OscillatorNode, gain: GainNode } | undefined} */
  #sound;
  #timer = 0;

  constructor() {
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#allow(), true);
    }
  }

  /** @param {number} hertz zero is silence */
  play(hertz) {
    if (!this.#sound) return;
    const { context, wave, gain } = this.#sound;
    if (hertz) wave.frequency.setValueAtTime(hertz, context.currentTime);
    gain.gain.setTargetAtTime(hertz ? LOUDNESS : 0, context.currentTime, 0.002);
    if (hertz) this.#wake();
  }

  #allow() {
    if (!this.#sound) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const gain = new GainNode(context, { gain: 0 });
      const soften = new BiquadFilterNode(context, { frequency: 4000 });
      wave.connect(soften).connect(gain).connect(context.destination);
      wave.start();
      this.#sound = { context, wave, gain };
    }
    this.#wake();
  }

  /** Even a silent wave keeps a phone's audio awake, so it is stopped between tunes. */
  #wake() {
    const context = this.#sound?.context;
    context?.resume().catch(() => {}); // a machine with no sound device plays on in silence
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => context?.suspend().catch(() => {}), QUIET_MS);
  }
}
