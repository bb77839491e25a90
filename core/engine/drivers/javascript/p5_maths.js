// The parts of p5.js and of p5.collide2D that only calculate.

export class Vector {
  constructor(x = 0, y = 0) {
    this.x = x;
    this.y = y;
    this.z = 0;
  }
  get 0() {
    return this.x;
  }
  get 1() {
    return this.y;
  }
  *[Symbol.iterator]() {
    yield* [this.x, this.y];
  }
  copy() {
    return new Vector(this.x, this.y);
  }
  /** @param {Vector | number} x @param {number} y */
  set(x = 0, y = 0) {
    [this.x, this.y] = typeof x === "number" ? [x, y] : [x[0], x[1]];
    return this;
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
  /** @param {Vector | number} x @param {Vector | number} y */
  mult(x, y = x) {
    const factors = new Vector().set(x, Number(y));
    return this.set(this.x * factors.x, this.y * factors.y);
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
  /** @param {number} angle */
  rotate(angle) {
    return this.setHeading(this.heading() + angle);
  }
  /** @param {number} angle */
  setHeading(angle) {
    return this.set(Vector.fromAngle(angle, this.mag()));
  }
  /** @param {Vector} other */
  angleBetween(other) {
    return Math.atan2(this.x * other.y - this.y * other.x, this.dot(other));
  }
  /** @param {Vector} other @param {number} part */
  lerp(other, part) {
    return this.add(Vector.sub(other, this).mult(part));
  }
  /** @param {Vector} normal */
  reflect(normal) {
    const unit = normal.copy().normalize();
    return this.sub(unit.mult(2 * this.dot(unit)));
  }
  /** @param {Vector | number} x @param {number} y */
  equals(x, y = 0) {
    return this.dist(new Vector().set(x, y)) === 0;
  }
  array() {
    return [this.x, this.y, this.z];
  }
  /** @type {(a: Vector) => Vector} */
  static normalize = (a) => a.copy().normalize();
  /** @type {(a: Vector, b: Vector, part: number) => Vector} */
  static lerp = (a, b, part) => a.copy().lerp(b, part);
  static fromAngle = (angle = 0, length = 1) => new Vector(length * Math.cos(angle), length * Math.sin(angle));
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
  static random2D = () => Vector.fromAngle(2 * Math.PI * Math.random());
}

/** @typedef {Record<string, (...values: any[]) => any>} Functions */

/** @param {{degrees: boolean}} angles @returns {Functions} */
export function p5Maths(angles) {
  const perRadian = () => (angles.degrees ? 180 / Math.PI : 1);
  /** @type {Functions} */
  const maths = {
    sq: (value) => value * value,
    mag: (x, y) => Math.sqrt(x * x + y * y),
    dist: (...given) => (given.length === 4 ? maths.mag(given[2] - given[0], given[3] - given[1]) : distanceInSpace(given)),
    min: (...values) => Math.min(...values.flat()),
    max: (...values) => Math.max(...values.flat()),
    round: (value, decimals = 0) => Math.round(value * 10 ** decimals) / 10 ** decimals,
    fract: (value) => value - Math.floor(value),
    constrain: (value, low, high) => Math.max(Math.min(value, high), low),
    norm: (value, from, to) => (value - from) / (to - from),
    lerp: (from, to, part) => from + (to - from) * part,
    map: (value, from, to, newFrom, newTo, within) =>
      maths.lerp(newFrom, newTo, within ? maths.constrain(maths.norm(value, from, to), 0, 1) : maths.norm(value, from, to)),
    radians: (angle) => (angle * Math.PI) / 180,
    degrees: (angle) => (angle * 180) / Math.PI,
    int: (value) => Math.trunc(value),
    float: Number,
    boolean: Boolean,
    str: String,
    nf: String,
    noise: (x = 0, y = 0) => 0.5 + Math.sin(2 * x + 3 * y) / 4,
    randomGaussian: (mean = 0, spread = 1) => mean + spread * 2 * (Math.random() + Math.random() + Math.random() - 1.5),
    random: (from = 1, to) => {
      if (Array.isArray(from)) return from[Math.floor(Math.random() * from.length)];
      return to === undefined ? Math.random() * from : maths.lerp(Math.min(from, to), Math.max(from, to), Math.random());
    },
    shuffle: (list, inPlace) => (inPlace ? list : [...list]).sort(() => Math.random() - 0.5),
    append: (list, item) => (list.push(item), list),
    createVector: (x = 0, y = 0) => new Vector(x, y),

    // p5.collide2D takes diameters, and counts touching.
    collideCircleCircle: (x1, y1, d1, x2, y2, d2) => 2 * maths.dist(x1, y1, x2, y2) <= d1 + d2,
    collideRectRect: (x1, y1, w1, h1, x2, y2, w2, h2) => x1 + w1 >= x2 && x1 <= x2 + w2 && y1 + h1 >= y2 && y1 <= y2 + h2,
    collideRectCircle: (x, y, w, h, cx, cy, d) =>
      maths.collideCircleCircle(maths.constrain(cx, x, x + w), maths.constrain(cy, y, y + h), 0, cx, cy, d),
    collidePointCircle: (x, y, cx, cy, d) => maths.collideCircleCircle(x, y, 0, cx, cy, d),
    collidePointRect: (x, y, left, top, w, h) => maths.collideRectRect(x, y, 0, 0, left, top, w, h),
  };
  /** @param {number[]} given */
  const distanceInSpace = ([x1, y1, z1, x2, y2, z2]) => Math.hypot(x2 - x1, y2 - y1, z2 - z1);
  for (const name of Object.keys(maths).filter((each) => each.startsWith("collide"))) {
    maths[name + "Vector"] = (...given) => maths[name](...given.flatMap((each) => (each instanceof Vector ? [...each] : each)));
  }
  for (const name of ["sqrt", "abs", "pow", "exp", "log", "floor", "ceil"]) maths[name] = Reflect.get(Math, name);
  for (const name of ["sin", "cos", "tan"]) maths[name] = (angle) => Reflect.get(Math, name)(angle / perRadian());
  for (const name of ["asin", "acos", "atan", "atan2"]) maths[name] = (...given) => Reflect.get(Math, name)(...given) * perRadian();
  return maths;
}
