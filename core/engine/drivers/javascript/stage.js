// What the browser's stand-in shares with the lab: pictures, output and gaps. See ../games.md.

import { Stop, nextRequest, send } from "./lab.js";

const PICTURES_PER_REQUEST = 2 ** 20;
const MISSING_SIZE = [48, 48];
const MOST_OUTPUT = 100000;

export const stage = {
  /** It is not while only a function is checked. */
  isPlaying: false,
  printed: "",
  stopped: false,
  sounds: 0,
  /** From the top of the project, without a slash at its end. */
  folder: "",
  /** @type {Record<string, number[]>} */
  pictureSizes: {},
  epoch: 0,
  lastPicture: 0,
  /** @type {Set<string>} */
  noted: new Set(),

  /** @param {import("./lab.js").Message} request */
  take({ epoch, serial }) {
    this.epoch = epoch;
    this.lastPicture = serial * PICTURES_PER_REQUEST;
  },

  /** @param {unknown[]} words */
  print(...words) {
    stage.printed += words.map((word) => (typeof word === "object" ? "{}" : String(word))).join(" ") + "\n";
    if (stage.printed.length > MOST_OUTPUT) throw new Stop("TooMuchOutput");
  },

  /** @param {"missing" | "gap"} kind A file that is not there, or something that the lab lacks. @param {string} name */
  note(kind, name) {
    if (this.isPlaying && !this.noted.has(name)) send({ [kind]: name });
    this.noted.add(name);
  },

  /** The file that has most of the path's end, or a placeholder. @param {unknown} path */
  loadPicture(path) {
    const parts = String(path).replace(/%20/g, " ").replace(/\?.*/, "").split(/[\\/]/);
    const names = Object.keys(this.pictureSizes);
    const name = parts
      .map((_, first) => `/${parts.slice(first).join("/")}`.toLowerCase())
      .map((ending) => names.find((each) => `/${each}`.toLowerCase().endsWith(ending)))
      .find(Boolean);
    if (!name) this.note("missing", String(parts.at(-1)).slice(0, 100));
    const [width, height] = name ? this.pictureSizes[name] : MISSING_SIZE;
    return new Picture(["file", width, height, name ?? ""]);
  },

  /** Only the lab can paint. @param {Picture} picture @param {number[]} area */
  askPixels(picture, area) {
    const pixels = new Uint8ClampedArray(4 * area[2] * area[3]);
    if (this.isPlaying) {
      send({ pixels: [picture, ...area] });
      const digits = nextRequest().pixels;
      pixels.forEach((_, index) => (pixels[index] = parseInt(digits.substr(2 * index, 2), 16)));
    }
    return pixels;
  },
};

/** A recipe that never changes. The lab is told it when a draw first uses it. */
export class Picture {
  number = 0;
  epoch = -1;

  /** @param {[string, number, number, ...unknown[]]} recipe @param {number} depth Of the pictures within pictures. */
  constructor(recipe, depth = 0) {
    this.recipe = recipe;
    this.depth = depth;
    this.width = recipe[1];
    this.height = recipe[2];
  }

  toJSON() {
    if (this.epoch !== stage.epoch) {
      this.number = ++stage.lastPicture;
      this.epoch = stage.epoch;
      send({ picture: [this.number, ...this.recipe] });
    }
    return this.number;
  }
}

/** Stands in for anything to do with sound: any field or call of it is itself again. @type {any} */
export const silent = new Proxy(function () {}, {
  get(target, key) {
    if (key === "play" || key === "loop") return () => (++stage.sounds, Promise.resolve());
    if (key === "isPlaying") return () => false;
    if (key === Symbol.toPrimitive) return () => 0;
    if (key === "prototype") return target.prototype;
    return key === "then" || typeof key === "symbol" ? undefined : silent;
  },
  set: () => true,
  apply: () => silent,
  construct: () => silent,
});
