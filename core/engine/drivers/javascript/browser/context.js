// A canvas's 2D context. It holds the draws that were made on it, and no pixels.

import { recorder } from "../game/recorder.js";
import { lab } from "../lab.js";
import { Picture, stage } from "../stage.js";
import { Path } from "./path.js";

const MOST_DRAWS = 5000;
const DEEPEST = 12; // Of pictures within pictures. A canvas that is drawn on itself gets there.
const IDENTITY = [1, 0, 0, 1, 0, 0];
const NARROW = " .,:;!|'iljtfrI()";
const WIDE = "mwMW@%";
/** Shares of the width, and of the size, from a text's anchor to the start of its baseline. @type {Record<string, number>} */
const TEXT_SHIFTS = { center: 0.5, right: 1, end: 1, top: 0.8, hanging: 0.7, middle: 0.3, bottom: -0.2 };
const DEFAULTS = { fillStyle: "#000", strokeStyle: "#000", lineWidth: 1, globalAlpha: 1, globalCompositeOperation: "source-over",
  font: "10px sans-serif", textAlign: "start", textBaseline: "alphabetic", matrix: IDENTITY, clipped: /** @type {number[] | null} */ (null) };

export class Matrix {
  /** @param {number[]} numbers */
  constructor(numbers = IDENTITY) {
    this.a = numbers[0];
    this.b = numbers[1];
    this.c = numbers[2];
    this.d = numbers[3];
    this.e = numbers[4];
    this.f = numbers[5];
  }
}

/** A gradient or a pattern is painted in one colour. */
class Gradient {
  colour = "";
  /** @param {number} _at @param {string} colour */
  addColorStop(_at, colour) { this.colour ||= colour; }
  toString() { return this.colour || "gray"; }
}

export class Context {
  /** Since the canvas was last cleared. @type {any[][]} */
  draws = [];
  /** Since the last frame. @type {any[][]} */
  fresh = [];
  depth = 0;
  /** @type {Picture | undefined} */
  picture;
  /** @type {(typeof DEFAULTS)[]} */
  saved = [];
  path = new Path();
  pathMatrix = IDENTITY;
  /** The steps and the draw of the last fill, so that a stroke of the same path can join it. @type {any[]} */
  lastFill = [];
  fillStyle = DEFAULTS.fillStyle;
  strokeStyle = DEFAULTS.strokeStyle;
  lineWidth = DEFAULTS.lineWidth;
  globalAlpha = DEFAULTS.globalAlpha;
  globalCompositeOperation = DEFAULTS.globalCompositeOperation;
  font = DEFAULTS.font;
  textAlign = DEFAULTS.textAlign;
  textBaseline = DEFAULTS.textBaseline;
  matrix = DEFAULTS.matrix;
  clipped = DEFAULTS.clipped;

  /** @param {{width: number, height: number}} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  reset() {
    Object.assign(this, DEFAULTS, { saved: [] });
    this.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  asPicture() {
    return (this.picture ??= new Picture(["layer", this.canvas.width, this.canvas.height, [...this.draws]], this.depth));
  }

  /** @param {string} kind @param {unknown} fill @param {unknown} stroke @param {unknown[]} geometry */
  draw(kind, fill, stroke, geometry, matrix = this.matrix) {
    if (!/^(source-over|copy|lighter)$/.test(this.globalCompositeOperation)) return stage.note("gap", "globalCompositeOperation");
    const paint = [fill && String(fill), stroke && String(stroke), Number(this.lineWidth), Number(this.globalAlpha),
      matrix === IDENTITY ? null : matrix, this.clipped];
    const draw = [lab.callStack(), recorder.moment(), kind, paint, ...geometry];
    for (const list of [this.draws, this.fresh]) if (list.push(draw) > MOST_DRAWS) list.splice(1, MOST_DRAWS / 10);
    this.picture = undefined;
    return draw;
  }

  /** @param {string} kind @param {unknown} fill @param {unknown} stroke @param {number[]} given */
  drawBox(kind, fill, stroke, given) {
    const box = [0, 1, 2, 3].map((index) => Number(given[index]));
    const covers = box[0] <= 0 && box[1] <= 0 && box[2] >= this.canvas.width && box[3] >= this.canvas.height;
    if (covers && (kind === "clear" || /^(#|rgb\(|[a-z]+$|rgba.*,\s*1\))/.test(String(fill)))) Object.assign(this, { draws: [], depth: 0 });
    if (box.every(Number.isFinite)) this.draw(kind, fill, stroke, box);
  }
  /** @param {number[]} box */
  fillRect(...box) { this.drawBox("rect", this.fillStyle, null, box); }
  /** @param {number[]} box */
  strokeRect(...box) { this.drawBox("rect", null, this.strokeStyle, box); }
  /** @param {number[]} box */
  clearRect(...box) { this.drawBox("clear", null, null, box); }

  beginPath() { this.path = new Path(); }
  /** @param {unknown} given @param {unknown} fill @param {unknown} stroke */
  drawPath(given, fill, stroke) {
    const { steps } = given instanceof Path ? given : this.path;
    const [filledSteps, filled] = this.lastFill;
    if (stroke && steps === filledSteps && filled && filled === this.fresh.at(-1) && filled[4].length === steps.length) {
      filled[3].splice(1, 2, String(stroke), Number(this.lineWidth));
    } else if (steps.length > 0) {
      this.lastFill = [steps, this.draw("path", fill, stroke, [[...steps]], given instanceof Path ? this.matrix : this.pathMatrix)];
    }
  }
  /** @param {unknown} [path] */
  fill(path) { this.drawPath(path, this.fillStyle, null); }
  /** @param {unknown} [path] */
  stroke(path) { this.drawPath(path, null, this.strokeStyle); }
  clip() {
    const [kind, x, y, w, h] = this.path.steps[0] ?? [];
    const [a, , , d, e, f] = this.pathMatrix;
    if (kind === "rect") this.clipped = [a * x + e, d * y + f, a * w, d * h];
    else stage.note("gap", "clip()");
  }

  /** @param {{picture: Picture}} source @param {number[]} given */
  drawImage(source, ...given) {
    const picture = source?.picture;
    if (!(picture instanceof Picture)) throw new TypeError("drawImage: the first argument is no image or canvas");
    const numbers = given.map(Number);
    const part = numbers.length >= 8 ? numbers.splice(0, 4) : [];
    const [x, y, w = picture.width, h = picture.height] = numbers;
    if (picture.depth > DEEPEST || ![x, y, w, h].every(Number.isFinite)) return;
    this.depth = Math.max(this.depth, picture.depth + 1);
    this.draw("image", null, null, [x, y, w, h, picture, ...part]);
  }

  fontSize() { return Number(/([\d.]+)p[xt]/.exec(this.font)?.[1] ?? 10); }
  /** Every font is the lab's own, at about the width that a usual one has. @param {unknown} text */
  measureText(text) {
    const size = this.fontSize();
    let ems = 0;
    for (const each of String(text)) ems += NARROW.includes(each) ? 0.3 : WIDE.includes(each) ? 0.86 : each < "A" || each > "Z" ? 0.56 : 0.68;
    const [ascent, descent] = [0.8 * size, 0.2 * size];
    return { width: ems * size, actualBoundingBoxLeft: 0, actualBoundingBoxRight: ems * size, actualBoundingBoxAscent: ascent,
      actualBoundingBoxDescent: descent, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent };
  }
  /** @param {unknown} text @param {number} x @param {number} y */
  fillText(text, x, y) {
    if (!stage.isPlaying) return stage.print(text);
    const [{ width }, size] = [this.measureText(text), this.fontSize()];
    const start = [x - width * (TEXT_SHIFTS[this.textAlign] ?? 0), Number(y) + size * (TEXT_SHIFTS[this.textBaseline] ?? 0)];
    if (start.every(Number.isFinite)) this.draw("text", this.fillStyle, null, [...start, width, size, String(text), /bold/.test(this.font) ? "bold" : ""]);
  }

  save() {
    const { fillStyle, strokeStyle, lineWidth, globalAlpha, globalCompositeOperation, font, textAlign, textBaseline, matrix, clipped } = this;
    this.saved.push({ fillStyle, strokeStyle, lineWidth, globalAlpha, globalCompositeOperation, font, textAlign, textBaseline, matrix, clipped });
  }
  restore() { Object.assign(this, this.saved.pop()); }

  /** @param {number[]} given */
  transform(...given) {
    const [[a, b, c, d, e, f], [g, h, i, j, k, l]] = [this.matrix, given.map(Number)];
    const product = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
    if (product.every(Number.isFinite) && product.some((each, index) => each !== this.matrix[index])) this.matrix = product;
  }
  resetTransform() { this.matrix = IDENTITY; }
  /** @param {any[]} given */
  setTransform(...given) {
    this.resetTransform();
    this.transform(...(given.length === 1 ? [..."abcdef"].map((name) => given[0][name]) : given));
  }
  getTransform() { return new Matrix(this.matrix); }
  /** @param {number} x @param {number} y */
  translate(x, y) { this.transform(1, 0, 0, 1, x, y); }
  /** @param {number} x @param {number} y */
  scale(x, y) { this.transform(x, 0, 0, y, 0, 0); }
  /** @param {number} angle */
  rotate(angle) { this.transform(Math.cos(angle), Math.sin(angle), -Math.sin(angle), Math.cos(angle), 0, 0); }

  /** @param {number[]} area */
  getImageData(...area) {
    const whole = area.map(Math.trunc);
    return { width: whole[2], height: whole[3], data: stage.askPixels(this.asPicture(), whole) };
  }
  /** @param {number} width @param {number} height */
  createImageData(width, height) { return { width, height, data: new Uint8ClampedArray(4 * width * height) }; }
  putImageData() { stage.note("gap", "putImageData()"); }
}

/** @type {Record<string, any>} */
const methods = Context.prototype;
for (const name of ["closePath", "moveTo", "lineTo", "bezierCurveTo", "quadraticCurveTo", "rect", "roundRect", "arc", "ellipse", "arcTo"]) {
  methods[name] = /** @this {Context} */ function (/** @type {unknown[]} */ ...given) {
    if (this.path.steps.length === 0) this.pathMatrix = this.matrix;
    Reflect.get(this.path, name).apply(this.path, given);
  };
}
for (const name of ["createLinearGradient", "createRadialGradient", "createConicGradient", "createPattern"]) methods[name] = () => new Gradient();
for (const name of ["strokeText", "setLineDash"]) methods[name] = () => {};
