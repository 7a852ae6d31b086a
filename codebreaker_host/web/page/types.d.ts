/** What building.py puts in the page. */
interface Cargo {
  words: Record<string, Record<string, string>>;
  language: string;
  kiosk: boolean;
  app: boolean;
  layouts: Record<string, [number, number]>;
  layout: string;
  sizes: [string, number][];
  files: string;
  interpreter: string;
}

/** wasm/toy.py. Bytes are hex. */
interface Toy {
  prefer(language: string): void;
  inspect(save: string): string;
  switch_on(width: number, height: number, save: string, afterFault: boolean): void;
  advance(elapsed: number, order: string): string;
}

/** wasm/inspecting.py */
interface Contents {
  fault: string;
  mended: boolean;
  stars: number;
  games: number;
}

type Memento = unknown[] | null;
type Order = [string, ...unknown[]];
type Send = (order: Order) => unknown;

/** What `advance` returns. The optional ones come only when they have changed. */
interface News {
  busy: boolean;
  answer: unknown;
  language?: string;
  leds?: number[];
  peak?: number;
  glass?: string;
  dimmed?: boolean;
  hertz?: number;
  asleep?: boolean;
  restarting?: boolean;
  save?: string;
  result?: Result | null;
  memento?: Memento;
  link?: string;
  letter?: string;
  keeper?: boolean;
  scene?: Scene | null;
}

/** direct/scene.py says what each of these is. */
interface Scene {
  title: string;
  texts: string[];
  urgent: string[];
  table: [string, string, number][];
  picture: Icon | null;
  notice: string;
  boards: Board[];
  names: string[];
  shades: number[];
  digits: string;
  colours: number;
  colour: number;
  wanted: number;
  row: number[] | null;
  cursor: number;
  private: boolean;
  shut: boolean;
  picked: number;
  guess: Clued | null;
  notes: Notes | null;
  typing: { alphabet: string; text: string; cursor: number } | null;
  actions: Action[];
  takes: string[];
  signs: [number, number][];
  finished: boolean;
  home: boolean;
  paused: boolean;
  unattended: boolean;
  screen: number;
}

interface Board {
  name: string;
  pegs: number;
  allowed: number;
  junior: boolean;
  played: Played[];
  focus: number;
  code: number[] | null;
  owner: string;
  unscored: number[];
}

interface Clued {
  pegs: number[];
  exact: number;
  misplaced: number;
}

interface Played extends Clued {
  number: number;
  marks: number[] | null;
}

interface Notes {
  struck: number[][];
  held: number[];
  absent: number[];
  ticked: number[];
  open: number | null;
}

/** direct/icons.py */
interface Icon {
  pixels: string;
  colour: number;
}

interface Action {
  id: string;
  name: string;
  value: string;
  icon: Icon | null;
  dial: boolean;
  chosen: boolean;
}

/** A button: an action of the screen, or one of the page's own. A `sign` is one of signs.js. */
interface Offer extends Partial<Action> {
  id: string;
  name: string;
  sign?: string;
  /** It is the page's, and none of the screen's. */
  own?: boolean;
  run(): void;
  lower?(): void;
}

/** direct/links.py. Each kind has a sentence in words.py. */
interface Name {
  kind: string;
  link?: string;
}

interface Followed {
  outcome: string;
  wanted: Name;
  present: Name;
  loss: boolean;
  waits?: boolean;
}

/** direct/results.py */
type Result =
  | { name: Name; stars: number }
  | {
      name: Name;
      won: boolean;
      helped: boolean;
      junior: boolean;
      rows: number;
      pegs: number;
      clues: [number, number][];
    };

declare module "preact" {
  export function h(tag: string, attributes: object | null, ...content: unknown[]): object;
  export function render(content: unknown, parent: Element): void;
}

declare module "micropython" {
  export function loadMicroPython(options: {
    url: string;
    pystack: number;
    heapsize: number;
  }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array): void };
    globals: { get(name: string): unknown; set(name: string, value: unknown): void };
    runPython(source: string): unknown;
  }>;
}
