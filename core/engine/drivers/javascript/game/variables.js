// Finds the numbers that a running game holds, so that the lab can read and change them.

import { Context } from "../browser/context.js";
import { Event, EventTarget, allListeners } from "../browser/events.js";
import { animationFrames, timers } from "../browser/timers.js";
import { lab, world } from "../lab.js";
import { silent } from "../stage.js";

const MOST_VARIABLES = 3000;
const LONGEST_LIST = 400;
const LONGEST_LIST_OF_NUMBERS = 100; // A longer one is a map or a table.

/** @typedef {{read(): any, write(value: unknown): void}} Slot */

/** The global names that are not the learner's. @type {Set<string>} */
let foreignNames = new Set();
/** @type {Map<string, Slot>} */
const lexicalSlots = new Map();

export function noteForeignNames() {
  foreignNames = new Set([...Object.keys(world), ...lab.lexicalNames(), "event"]);
}

/** It is looked up anew each time, as in `this.pos = p5.Vector.add(…)`. @param {() => any} holder @param {string | number} key @returns {Slot} */
const fieldSlot = (holder, key) => ({ read: () => holder()?.[key], write: (value) => Reflect.set(holder() ?? {}, key, value) });

/** A const cannot be written, and a let cannot be read before its line. @param {string} name @returns {Slot} */
function lexicalSlot(name) {
  const source = `({ read() { try { return ${name}; } catch {} }, write($value) { try { ${name} = $value; } catch {} } })`;
  if (!lexicalSlots.has(name)) lexicalSlots.set(name, lab.evaluate(source, "/lib/javascript/slot"));
  return /** @type {Slot} */ (lexicalSlots.get(name));
}

/** @param {any} value */
function isForeign(value) {
  const { p5 } = world;
  const isOfP5 = p5 && [p5, p5.Image, p5.Color, p5.Element, p5.Graphics, p5.Renderer].some((kind) => kind && value instanceof kind);
  return value === world || isOfP5 || value instanceof EventTarget || value instanceof Context || value instanceof Event;
}

/** For each: its part of a path, and its key. @param {any} value @returns {[string, string | number][]} */
function fieldsOf(value) {
  if (Array.isArray(value)) {
    const isTable = value.length > LONGEST_LIST_OF_NUMBERS && typeof value[0] === "number";
    return Array.from({ length: isTable ? 0 : Math.min(value.length, LONGEST_LIST) }, (_, index) => [`[${index}]`, index]);
  }
  if (world.p5 && value instanceof world.p5.Vector) return [[".x", "x"], [".y", "y"]];
  return ArrayBuffer.isView(value) ? [] : Object.keys(value).slice(0, LONGEST_LIST).map((key) => [`.${key}`, key]);
}

/** @returns {[string, Slot][]} */
function roots() {
  const sketch = world.p5?.instance ?? {};
  const own = (/** @type {string} */ name) => !foreignNames.has(name);
  const callbacks = [...allListeners, ...animationFrames.values(), ...[...timers.values()].map(({ call }) => call), sketch.draw, sketch.setup];
  return [
    ...lab.lexicalNames().filter(own).map((name) => /** @type {[string, Slot]} */ ([name, lexicalSlot(name)])),
    ...Object.keys(world).filter((name) => own(name) && !(name in sketch && !/^(draw|setup)$/.test(name)))
      .map((name) => /** @type {[string, Slot]} */ ([name, fieldSlot(() => world, name)])),
    ...callbacks.map((call) => /** @type {[string, Slot]} */ (["", fieldSlot(() => [call], 0)])),
  ];
}

/** Each path with its slot, its value and the class that it is part of. Short paths go first. */
function walk() {
  /** @type {{path: string, slot?: Slot, value: unknown, owner: string}[]} */
  const found = [];
  const seen = new Set();
  const queue = roots().map(([path, slot]) => ({ path, slot, owner: "" }));
  for (let next = 0; next < queue.length && found.length < MOST_VARIABLES; ++next) {
    let { path, slot, owner } = queue[next];
    let value = slot.read();
    if (Object(value) !== value) {
      if (path) found.push({ path, slot, value, owner });
      continue;
    }
    if (seen.has(value) || value === silent || isForeign(value)) continue;
    seen.add(value);
    if (typeof value === "function") {
      lab.closure(value).forEach(([name, address], index) => {
        const closed = { read: () => lab.closedVariable(value, index), write: (/** @type {unknown} */ to) => lab.closedVariable(value, index, to) };
        if (!seen.has(address)) queue.push({ path: name.replace(/[<>]/g, ""), slot: closed, owner: "" });
        seen.add(address);
      });
      continue;
    }
    const isCollection = value instanceof Set || value instanceof Map;
    if (isCollection) value = [...value.values()];
    if (Array.isArray(value)) found.push({ path: `${path}.length`, value: value.length, owner });
    else if (value.constructor !== Object && value.constructor !== world.p5?.Vector) owner = String(value.constructor?.name);
    // A member of a list keeps its identity when the list changes.
    const holder = isCollection || path.endsWith("]") ? () => value : slot.read;
    for (const [part, key] of fieldsOf(value)) queue.push({ path: path + part, slot: fieldSlot(holder, key), owner });
  }
  return found;
}

/** Of the last survey that was kept. @type {(Slot | undefined)[]} */
export let slots = [];

/** @param {boolean} keep */
export function survey(keep) {
  const found = walk();
  if (keep) slots = found.map(({ slot }) => slot);
  const isNumber = (/** @type {any} */ value) => typeof value === "number" && Math.abs(value) < 1e9;
  return found.map(({ path, slot, value, owner }) => [path, slot && isNumber(value) ? value : String(value).slice(0, 40), owner]);
}

/** @param {Record<string, number>} values */
export function setByPath(values) {
  for (const { path, slot } of walk()) if (Object.hasOwn(values, path)) slot?.write(values[path]);
}
