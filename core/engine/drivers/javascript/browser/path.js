// A path on a canvas, as the steps that ../../games.md describes.

export class Path {
  /** @type {any[][]} */
  steps;

  /** @param {unknown} [other] */
  constructor(other) {
    this.steps = other instanceof Path ? [...other.steps] : [];
  }

  /** @param {string} kind @param {unknown[]} given As in a browser, a step with a value that is no number is left out. */
  add(kind, given) {
    const numbers = given.map(Number);
    if (numbers.every(Number.isFinite)) this.steps.push([kind, ...numbers]);
  }

  /** @param {Path} other */
  addPath(other) { this.steps.push(...other.steps); }
  closePath() { this.steps.push(["close"]); }
  /** @param {number} x @param {number} y */
  moveTo(x, y) { this.add("move", [x, y]); }
  /** @param {number} x @param {number} y */
  lineTo(x, y) { this.add("line", [x, y]); }
  /** @param {number[]} points */
  bezierCurveTo(...points) { this.add("curve", points); }
  /** @param {number[]} points */
  quadraticCurveTo(...points) { this.add("curve", points); }
  /** @param {number} x @param {number} y @param {number} w @param {number} h */
  rect(x, y, w, h) { this.add("rect", [x, y, w, h, 0]); }
  /** @param {number} x @param {number} y @param {number} w @param {number} h @param {number | number[]} radii */
  roundRect(x, y, w, h, radii = 0) { this.add("rect", [x, y, w, h, [radii].flat()[0]]); }
  /** @param {number} x @param {number} y @param {number} radius @param {number} from @param {number} to */
  arc(x, y, radius, from, to, backwards = false) { this.ellipse(x, y, radius, radius, 0, from, to, backwards); }

  /** @param {number} x @param {number} y @param {number} across @param {number} down @param {number} turn @param {number} from @param {number} to */
  ellipse(x, y, across, down, turn, from, to, backwards = false) {
    const WHOLE = 2 * Math.PI;
    const way = backwards ? from - to : to - from;
    const sweep = Math.abs(way) >= WHOLE - 1e-4 ? WHOLE : ((way % WHOLE) + WHOLE) % WHOLE;
    this.add("arc", [x, y, across, down, turn, from, backwards ? -sweep : sweep]);
  }

  /** A rounded corner, drawn as a curve. @param {number} x @param {number} y @param {number} toX @param {number} toY @param {number} radius */
  arcTo(x, y, toX, toY, radius) {
    const [fromX, fromY] = this.steps.at(-1)?.slice(-2) ?? [x, y];
    const towards = (/** @type {number} */ endX, /** @type {number} */ endY) => {
      const share = radius / (Math.hypot(endX - x, endY - y) || Infinity);
      return [x + (endX - x) * share, y + (endY - y) * share];
    };
    this.add("line", towards(fromX, fromY));
    this.add("curve", [x, y, ...towards(toX, toY)]);
  }
}
