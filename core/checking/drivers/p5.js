// Stands in for p5.js and the browser: the maths works, and drawing does nothing.
// It runs in one block with driver.js, so that the learner's code sees none of its own names.
// @ts-check
/* exported installP5 */

/** What the code does besides returning. */
const effects = { printed: "", stopped: false };

class Vector {
  constructor(x = 0, y = 0) {
    this.x = this[0] = x;
    this.y = this[1] = y;
  }
  *[Symbol.iterator]() {
    yield* [this.x, this.y];
  }
  copy() {
    return new Vector(this.x, this.y);
  }
  /** @param {Vector | number} x @param {number} y */
  set(x, y = 0) {
    return Object.assign(this, typeof x === "number" ? new Vector(x, y) : new Vector(x.x, x.y));
  }
  /** @param {Vector | number} x @param {number} y */
  add(x, y = 0) {
    const other = new Vector().set(x, y);
    return this.set(this.x + other.x, this.y + other.y);
  }
  /** @param {Vector | number} x @param {number} y */
  sub(x, y = 0) {
    const other = new Vector().set(x, y);
    return this.set(this.x - other.x, this.y - other.y);
  }
  /** @param {number} factor */
  mult(factor) {
    return this.set(this.x * factor, this.y * factor);
  }
  /** @param {number} divisor */
  div(divisor) {
    return this.set(this.x / divisor, this.y / divisor);
  }
  /** @param {Vector} other */
  dot(other) {
    return this.x * other.x + this.y * other.y;
  }
  magSq() {
    return this.dot(this);
  }
  mag() {
    return Math.sqrt(this.magSq());
  }
  /** @param {Vector} other */
  dist(other) {
    return this.copy().sub(other).mag();
  }
  heading() {
    return Math.atan2(this.y, this.x);
  }
  normalize() {
    return this.div(this.mag() || 1);
  }
  /** @param {number} length */
  setMag(length) {
    return this.normalize().mult(length);
  }
  /** @param {number} most */
  limit(most) {
    return this.mag() > most ? this.setMag(most) : this;
  }
  /** @type {(a: Vector, b: Vector) => number} */
  static dist = (a, b) => a.dist(b);
  /** @type {(a: Vector, b: Vector) => number} */
  static dot = (a, b) => a.dot(b);
  /** @type {(a: Vector, b: Vector) => Vector} */
  static sub = (a, b) => a.copy().sub(b);
  /** @type {(a: Vector, b: Vector) => Vector} */
  static add = (a, b) => a.copy().add(b);
  /** @type {(a: Vector, factor: number) => Vector} */
  static mult = (a, factor) => a.copy().mult(factor);
  /** @type {(a: Vector, divisor: number) => Vector} */
  static div = (a, divisor) => a.copy().div(divisor);
  static random2D = () => new Vector(1, 0);
}

/** @param {Record<string, unknown>} world */
const installP5 = (world) => {
  const MOST_OUTPUT = 100000;
  /** @param {unknown[]} words */
  const write = (...words) => {
    effects.printed += words.join(" ") + "\n";
    if (effects.printed.length > MOST_OUTPUT) throw "TooMuchOutput";
  };

  /** A button, a colour or a sound. Any call or field of it is itself again, and as a number it is 0.
   * @type {unknown} */
  const thing = new Proxy(() => 0, { get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : thing), apply: () => thing });

  /** @param {string} names @param {(name: string) => unknown} valueOf */
  const define = (names, valueOf) => names.split(/\s+/).forEach((name) => (world[name] = valueOf(name)));
  define(
    `resizeCanvas background clear fill noFill stroke noStroke strokeWeight strokeCap strokeJoin circle ellipse rect square line
    point triangle quad arc bezier image tint noTint textSize textAlign textFont textStyle textLeading rectMode ellipseMode
    imageMode angleMode colorMode blendMode push pop translate rotate scale resetMatrix frameRate loop redraw cursor noCursor
    beginShape vertex endShape keyIsDown smooth noSmooth pixelDensity describe randomSeed noiseSeed storeItem getItem
    setTimeout setInterval clearInterval`,
    () => () => undefined,
  );
  define(
    `createCanvas createGraphics createButton createSlider createInput createCheckbox createSelect createP createDiv select
    color lerpColor loadImage loadSound loadFont document`,
    () => thing,
  );
  define(
    `CENTER CORNER CORNERS RADIUS LEFT RIGHT TOP BOTTOM BOLD NORMAL CLOSE RGB HSB DEGREES RADIANS
    LEFT_ARROW RIGHT_ARROW UP_ARROW DOWN_ARROW ENTER ESCAPE`,
    (name) => name,
  );
  define("sqrt abs pow exp log floor ceil round sin cos tan asin acos atan atan2 PI", (name) => Reflect.get(Math, name));

  /** @type {Record<string, (...numbers: number[]) => number>} */
  const maths = {
    sq: (value) => value * value,
    mag: (x, y) => Math.sqrt(x * x + y * y),
    dist: (x1, y1, x2, y2) => maths.mag(x2 - x1, y2 - y1),
    min: (...values) => Math.min(...values.flat()),
    max: (...values) => Math.max(...values.flat()),
    constrain: (value, low, high) => Math.max(Math.min(value, high), low),
    norm: (value, from, to) => (value - from) / (to - from),
    lerp: (from, to, part) => from + (to - from) * part,
    map: (value, from, to, newFrom, newTo) => maths.lerp(newFrom, newTo, maths.norm(value, from, to)),
    radians: (angle) => (angle * Math.PI) / 180,
    degrees: (angle) => (angle * 180) / Math.PI,
    int: (value) => Math.trunc(value),
    float: (value) => Number(value),
    random: (low = 0, high) => (high === undefined ? 0 : low),
    noise: () => 0.5,
    millis: () => 0,
    textWidth: () => 0,
  };
  /** From the library p5.collide2D, which takes diameters.
   * @type {Record<string, (...numbers: number[]) => boolean>} */
  const collide2D = {
    collideCircleCircle: (x1, y1, d1, x2, y2, d2) => 2 * maths.dist(x1, y1, x2, y2) <= d1 + d2,
    collideRectRect: (x1, y1, w1, h1, x2, y2, w2, h2) =>
      Math.max(x1, x2) <= Math.min(x1 + w1, x2 + w2) && Math.max(y1, y2) <= Math.min(y1 + h1, y2 + h2),
  };
  define("width height windowWidth windowHeight", () => 400);
  define("mouseX mouseY pmouseX pmouseY frameCount deltaTime keyCode", () => 0);
  define("mouseIsPressed keyIsPressed", () => false);
  define("print alert", () => write);
  Object.assign(world, maths, collide2D, {
    p5: { Vector },
    createVector: (x = 0, y = 0) => new Vector(x, y),
    TWO_PI: 2 * Math.PI,
    HALF_PI: Math.PI / 2,
    nf: String,
    str: String,
    key: "",
    window: world,
    console: { log: write, warn: write, error: write },
    text: (/** @type {unknown} */ words) => write(words),
    noLoop: () => (effects.stopped = true),
    prompt: () => {
      throw "AsksForInput";
    },
  });
};
