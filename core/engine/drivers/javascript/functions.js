// Calls a learner's function, or runs a fragment, for each of many scenes.

import { CODE_FILE, lab, send, world } from "./lab.js";
import { stage } from "./stage.js";

/** @typedef {import("./lab.js").Message} Message */

/** @param {string} source */
const evaluate = (source) => lab.evaluate(source, CODE_FILE);

/** By the names of their roles. @param {number[]} box @returns {Record<string, number>} */
const numbersOf = ([x, y, width, height]) => ({ x, y, width, height, radius: width / 2,
  right: x + width, bottom: y + height, centreX: x + width / 2, centreY: y + height / 2 });
/** @typedef {ReturnType<typeof numbersOf>} Numbers */

/** @type {Record<string, string[]>} */
const PAIRS = { position: ["x", "y"], farCorner: ["right", "bottom"], sizes: ["width", "height"], centre: ["centreX", "centreY"] };

const MOST_NOTES = 2000;
const ARGUMENT = -1; // In place of the index of a note.

/** @param {any} value @returns {string} */
function shown(value) {
  if (typeof value === "number") return String(Number(value.toPrecision(6)));
  if (Array.isArray(value)) return `[${value.map((each) => (typeof each === "object" ? "\u2026" : each)).join(", ")}]`.slice(0, 80);
  if (!value || typeof value !== "object") return String(value).slice(0, 80);
  const numbers = Object.entries(value).filter(([, each]) => typeof each === "number");
  return `{${numbers.map(([key, each]) => `${key}: ${shown(each)}`).join(", ")}}`.slice(0, 80);
}

/** The learner's code, loaded under one reading. */
export class Attempt {
  /** @param {Message} reading */
  constructor(reading) {
    this.reading = reading;
    this.notesLeft = 0;
    world.hitboxLabNote = (/** @type {number} */ index, /** @type {unknown} */ value) => {
      if (this.notesLeft-- > 0) send({ note: [index, shown(value)] });
      return value;
    };
    const flag = reading.reply === "flag" && reading.flag[0] === "global" ? reading.flag[1] : "undefined";
    /** @type {Message} */
    this.own = {};
    if (reading.function) {
      evaluate(reading.source);
      try {
        evaluate("Promise.resolve(setup()).catch(() => {})");
      } catch {
        // There may be none, and the test can do without.
      }
      if (reading.class) this.own = this.construct(reading.class, numbersOf([0, 0, 2, 2]));
    }
    this.routine = reading.class ? null : evaluate(reading.function || `(function () {${reading.source}\n;return ${flag};})`);
    this.readFlag = evaluate(`() => ${flag}`);
    /** @type {Record<string, (value: unknown) => void>} */
    this.setters = {};
  }

  /** @param {string} name @param {Numbers} numbers @returns {Message} */
  construct(name, numbers) {
    const kind = (world[`class ${name}`] ??= evaluate(name));
    try {
      return new kind(...this.reading.constructors[name].map((/** @type {string} */ role) => this.value(role, numbers)));
    } catch {
      return Object.create(kind.prototype ?? kind);
    }
  }

  /** @param {string} role @param {Numbers} numbers @returns {unknown} */
  value(role, numbers) {
    if (role in numbers) return numbers[role];
    if (role in PAIRS) {
      const [x, y] = PAIRS[role].map((part) => numbers[part]);
      return Object.assign(new world.p5.Vector(x, y), { 0: x, 1: y, [Symbol.iterator]: () => [x, y].values() },
        role === "sizes" ? { w: x, h: y, width: x, height: y } : {});
    }
    if (role === "whole") return this.shape(this.reading.shapeClass, numbers);
    return role === "list" ? [this.value("whole", numbers)] : 1;
  }

  /** @param {string} name @param {Numbers} numbers @returns {Message} */
  shape(name, numbers) {
    /** @type {[string, string][]} */
    const fields = this.reading.fields;
    if (this.reading.form === "tuple") return fields.map(([, role]) => this.value(role, numbers));
    const made = name ? this.construct(name, numbers) : {};
    for (const [key, role] of fields) Reflect.set(made, key, this.value(role, numbers));
    return made;
  }

  /** @param {string} place @param {string} name @param {unknown} value */
  put(place, name, value) {
    if (place === "own") this.own[name] = value;
    else (this.setters[name] ??= evaluate(`(newValue) => { ${name} = newValue; }`))(value);
  }

  /** @param {number[]} scene */
  call(scene) {
    const { reading } = this;
    const shapes = [numbersOf(scene), numbersOf(scene.slice(4))];
    const values = [];
    for (const [place, name, role, shape] of reading.inputs) {
      if (place === "parameter") values.push(this.value(role, shapes[shape]));
      else if (place === "self") this.own = this.shape(reading.class, shapes[shape]);
      else this.put(place, name, this.value(role, shapes[shape]));
    }
    const [place, flag, meansHit] = reading.flag;
    if (reading.reply === "flag") this.put(place, flag, !meansHit);
    Object.assign(stage, { printed: "", stopped: false });

    for (const value of reading.notes ? values : []) world.hitboxLabNote(ARGUMENT, value);
    const method = this.own[reading.function] ?? Reflect.get(this.own.constructor, reading.function);
    const result = reading.class ? method.apply(this.own, values) : this.routine(...values);
    if (reading.reply === "flag") {
      if (place === "own") return Boolean(this.own[flag]) === meansHit;
      return Boolean(reading.function ? this.readFlag() : result) === meansHit;
    }
    return reading.reply === "stops" ? stage.stopped : result;
  }

  /** Sends each answer at once, so that an error leaves those before it.
   * @param {number[][]} scenes @param {number} work */
  ask(scenes, work) {
    this.notesLeft = MOST_NOTES;
    const end = lab.workDone() + work;
    for (const scene of scenes) {
      const result = this.call(scene);
      if (this.reading.reply === "prints") send({ printed: stage.printed.trim().slice(0, 80) });
      else if ([true, false, 0, 1].includes(result)) send(Number(result));
      else send((typeof result === "string" ? JSON.stringify(result) : String(result)).slice(0, 80));
      if (lab.workDone() > end) return;
    }
  }
}
