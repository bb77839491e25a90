// Stands in for p5.js and the browser. The maths works, and what is drawn is written down.

import { Stop, send } from "./lab.js";
import { Vector, p5Maths } from "./p5_maths.js";
import { ADD_ON_NAMES, BROWSER_NAMES, P5_CONSTANTS, P5_NAMES } from "./p5_names.js";

/** @type {Record<string, number>} */
export const KEY_CODES = { BACKSPACE: 8, TAB: 9, ENTER: 13, RETURN: 13, SHIFT: 16, CONTROL: 17, ALT: 18, OPTION: 18, ESCAPE: 27,
  LEFT_ARROW: 37, UP_ARROW: 38, RIGHT_ARROW: 39, DOWN_ARROW: 40, DELETE: 46 };

/** The learner's surroundings, and all that the code does to them. */
export class Stage {
  printed = "";
  /** The colours and sounds since the frame began. */
  touches = "";
  stopped = false;
  /** Whether the code has calculated with something that only the real library knows. */
  guessed = false;
  /** As core/engine/README.md describes them. @type {number[][]} */
  shapes = [];
  /** The drawing call that is being made. */
  site = 0;
  framesPerSecond = 60;
  now = 0;
  /** @type {{due: number, every: number, call: () => void}[]} */
  timers = [];
  /** By file name. @type {Record<string, number[]>} */
  pictures = {};
  /** In instance mode, the object that has setup and draw. @type {Record<string, any>} */
  sketch;
  pen = { x: 0, y: 0, distorted: false, rectMode: "CORNER", ellipseMode: "CENTER", imageMode: "CORNER" };
  /** @type {Stage["pen"][]} */
  savedPens = [];
  angles = { degrees: false };

  /** @param {Record<string, any>} world */
  constructor(world) {
    this.world = this.sketch = world;
    this.thing = this.newThing();
    /** @param {string} names @param {(name: string) => unknown} valueOf */
    const define = (names, valueOf) => names.trim().split(/\s+/).forEach((name) => (world[name] = valueOf(name)));
    define(P5_NAMES + ADD_ON_NAMES + BROWSER_NAMES, () => this.thing);
    define(P5_CONSTANTS, (name) => KEY_CODES[name] ?? name);
    define("width height", () => 400);
    define("windowWidth displayWidth innerWidth", () => 800);
    define("windowHeight displayHeight innerHeight", () => 600);
    define("mouseX mouseY pmouseX pmouseY winMouseX winMouseY movedX movedY frameCount deltaTime keyCode", () => 0);
    define("mouseIsPressed keyIsPressed isKeyPressed", () => false);
    define("keyIsDown", () => () => false);
    // The answer of one that the lab does not have would look like a hit.
    define(ADD_ON_NAMES.slice(ADD_ON_NAMES.indexOf("collideRect")), () => () => (this.guess(), false));
    define("fill stroke background tint", () => (/** @type {unknown[]} */ ...colour) => this.touch(colour));
    const { PI } = Math;
    Object.assign(world, p5Maths(this.angles), this.drawing(), this.surroundings());
    Object.assign(world, { PI, TWO_PI: 2 * PI, TAU: 2 * PI, HALF_PI: PI / 2, QUARTER_PI: PI / 4, key: "", touches: [], window: world });

    let seed = 1; // Park and Miller's generator, so that every run is the same.
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    Math.random();
  }

  guess() {
    if (!this.guessed) send({ guessed: true });
    this.guessed = true;
  }

  /** A button, a font or a sound. Any call or field of it is itself again. @returns {any} */
  newThing() {
    const guess = () => (this.guess(), 0);
    /** @type {Record<string | symbol, unknown>} */
    const special = {
      [Symbol.toPrimitive]: guess,
      [Symbol.iterator]: () => [guess()].values(),
      then: undefined, // Or `await` would wait for it.
      play: () => this.touch(["sound"]),
    };
    /** @type {any} */
    const thing = new Proxy(function () {}, {
      get: (target, key) => (key in special ? special[key] : key === "prototype" ? target.prototype : thing),
      apply: () => thing,
      construct: () => thing,
    });
    return thing;
  }

  /** @param {unknown[]} values */
  touch(values) {
    this.touches += values.map((value) => (typeof value === "function" ? "?" : String(value))).join() + ";";
  }

  /** @param {unknown[]} words */
  write(...words) {
    const MOST_OUTPUT = 100000;
    this.printed += words.join(" ") + "\n";
    if (this.printed.length > MOST_OUTPUT) throw new Stop("TooMuchOutput");
  }

  /** @param {boolean} round @param {string} mode @param {number[]} given */
  record(round, mode, [x, y, w, h = w]) {
    const { pen } = this;
    if (mode === "RADIUS") [w, h] = [2 * w, 2 * h];
    if (mode === "CORNERS") [w, h] = [w - x, h - y];
    const [left, top] = mode.startsWith("CORNER") ? [x + Math.min(w, 0), y + Math.min(h, 0)] : [x - Math.abs(w) / 2, y - Math.abs(h) / 2];
    const shape = [this.site, Number(round), left + pen.x, top + pen.y, Math.abs(w), Math.abs(h)];
    if (!pen.distorted && shape.every(Number.isFinite)) this.shapes.push(shape);
  }

  /** @returns {Functions} */
  drawing() {
    /** @param {"rectMode" | "ellipseMode" | "imageMode"} name */
    const setter = (name) => (/** @type {unknown} */ mode) => (this.pen[name] = String(mode));
    const distort = () => (this.pen.distorted = true);
    return {
      rect: (...given) => this.record(false, this.pen.rectMode, given),
      square: (x, y, side) => this.record(false, this.pen.rectMode, [x, y, side]),
      ellipse: (...given) => this.record(true, this.pen.ellipseMode, given),
      circle: (x, y, diameter) => this.record(true, this.pen.ellipseMode, [x, y, diameter]),
      point: (x, y) => this.record(false, "CORNER", [x, y, 0]),
      image: (picture, x, y, w = picture.width, h = picture.height) => {
        this.touch([picture.file]);
        this.record(false, this.pen.imageMode, [x, y, w, h]);
      },
      text: (words) => this.write(words),
      color: (...parts) => Object.assign(parts, { levels: parts, setAlpha: this.thing, setRed: this.thing, setGreen: this.thing, setBlue: this.thing }),
      rectMode: setter("rectMode"),
      ellipseMode: setter("ellipseMode"),
      imageMode: setter("imageMode"),
      angleMode: (mode) => (this.angles.degrees = mode === "DEGREES"),
      translate: (x, y) => {
        const [byX, byY] = new Vector().set(x, y);
        Object.assign(this.pen, { x: this.pen.x + byX, y: this.pen.y + byY });
      },
      rotate: (angle) => angle && distort(),
      scale: distort,
      applyMatrix: distort,
      resetMatrix: () => Object.assign(this.pen, { x: 0, y: 0, distorted: false }),
      push: () => this.savedPens.push({ ...this.pen }),
      pop: () => (this.pen = this.savedPens.pop() ?? this.pen),
    };
  }

  /** @param {string} path @param {(picture: unknown) => void} [loaded] */
  loadImage(path, loaded) {
    const file = String(path).replace(/^.*\//, "").toLowerCase();
    const [width, height] = this.pictures[file] ?? [this.thing, this.thing];
    /** @type {Record<string | symbol, any>} */
    const picture = { file, width, height, then: undefined };
    picture.resize = (/** @type {number} */ w, /** @type {number} */ h) =>
      Object.assign(picture, { width: w || (h * picture.width) / picture.height, height: h || (w * picture.height) / picture.width });
    const whole = new Proxy(picture, { get: (_, key) => (key in picture ? picture[key] : this.thing[key]) });
    if (loaded) this.timers.push({ due: 0, every: 0, call: () => loaded(whole) });
    return whole;
  }

  surroundings() {
    const { world, thing } = this;
    const stage = this;
    /** @type {(call: () => void, delay: number, every: number) => unknown} */
    const later = (call, delay, every) => this.timers[this.timers.push({ due: this.now + delay, every, call }) - 1];
    /** @type {Functions} */
    const functions = {
      createCanvas: (width, height) => (Object.assign(world, { width, height }), thing),
      loadImage: (path, loaded) => this.loadImage(path, loaded),
      frameRate: (rate) => (this.framesPerSecond = rate > 0 ? rate : this.framesPerSecond),
      millis: () => this.now,
      noLoop: () => (this.stopped = true),
      loop: () => (this.stopped = false),
      isLooping: () => !this.stopped,
      getItem: () => null,
      print: (...words) => this.write(...words),
      setTimeout: (call, delay = 0) => later(call, delay, 0),
      setInterval: (call, delay = 0) => later(call, delay, Math.max(delay, 1)),
      clearTimeout: (timer) => (this.timers = this.timers.filter((each) => each !== timer)),
      prompt: () => {
        throw new Stop("AsksForInput");
      },
    };
    /** @param {(sketch: unknown) => void} [describe] */
    function p5(describe) {
      if (describe) describe((stage.sketch = Object.create(world)));
      return stage.sketch;
    }
    /** @type {(known: any) => unknown} */
    const orThing = (known) => new Proxy(known, { get: (_, key) => known[key] ?? thing });
    return {
      ...functions,
      resizeCanvas: functions.createCanvas,
      clearInterval: functions.clearTimeout,
      alert: functions.print,
      console: orThing({ log: functions.print, warn: functions.print, error: functions.print }),
      p5: orThing(Object.assign(p5, { Vector })),
    };
  }
}
