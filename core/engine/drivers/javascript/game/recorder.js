// Writes down the comparisons and decisions of instrumented code: see ../../games.md.

import { lab } from "../lab.js";

const MOST_RECORDS = 20000;
const [WATCH, UNCLAIMED] = [-1, -2]; // In place of a site's number.

/** @type {Record<string, (a: any, b: any) => boolean>} */
const OPERATORS = {
  "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b,
  "==": (a, b) => a == b, "!=": (a, b) => a != b, "===": (a, b) => a === b, "!==": (a, b) => a !== b,
};

/** @param {unknown} value */
function numberOf(value) {
  if (value === undefined || Number.isNaN(value)) return "NaN";
  return Number.isFinite(value) ? value : null;
}

export const recorder = {
  /** @type {any[][] | null} */
  trace: null,
  /** @type {Set<number>} */
  covered: new Set(),
  /** @type {({read(): unknown} | undefined)[]} */
  watched: [],
  /** @type {unknown[]} */
  lastWatch: [],
  /** The index of the record whose answer is turned round. */
  flipped: -1,

  /** @param {import("../lab.js").Message} step @param {({read(): unknown} | undefined)[]} watched */
  beginFrame(step, watched) {
    Object.assign(this, { trace: step.trace ? [] : null, covered: new Set(), watched, lastWatch: [], flipped: step.flip ?? -1 });
  },

  /** How far the trace is, after noting any change in the numbers that are watched. */
  moment() {
    const { trace, watched, lastWatch } = recorder;
    if (!trace) return 0;
    if (watched.some((slot, index) => numberOf(slot?.read()) !== lastWatch[index])) {
      recorder.lastWatch = watched.map((slot) => numberOf(slot?.read()));
      trace.push([WATCH, ...recorder.lastWatch]);
    }
    return trace.length;
  },

  /** @param {number} site @param {unknown} first @param {unknown} second @param {unknown} answer */
  record(site, first, second, answer) {
    const given = this.moment() === this.flipped ? !answer : answer;
    if (this.trace && this.trace.length < MOST_RECORDS) this.trace.push([site, lab.callStack(), first, second, Boolean(given)]);
    return given;
  },

  /** @param {unknown[]} first @param {unknown[]} second @param {unknown} answer */
  libraryTest(first, second, answer) {
    const numbers = (/** @type {unknown[]} */ [kind, ...rest]) => [kind, ...rest.map(numberOf)];
    return this.record(UNCLAIMED, numbers(first), numbers(second), answer);
  },
};

/** What instrumented code calls. */
export const HOOKS = {
  $labMoment: recorder.moment,

  /** @param {number} site @param {string} sign @param {unknown} left @param {unknown} right */
  $labCompare(site, sign, left, right) {
    const answer = OPERATORS[sign](left, right);
    recorder.covered.add(2 * site);
    const hasNumber = typeof left === "number" || typeof right === "number";
    if (!recorder.trace || !hasNumber) return answer;
    const [first, second] = [numberOf(left), numberOf(right)];
    return first === null || second === null ? answer : recorder.record(site, first, second, answer);
  },

  /** @param {number} site @param {number} start @param {unknown} answer */
  $labDecide(site, start, answer) {
    const given = recorder.trace ? recorder.record(site, start, null, answer) : answer;
    recorder.covered.add(2 * site + (given ? 1 : 0));
    return given;
  },

  /** The library's tests since `start` were made for this call. @param {number} site @param {number} start @param {unknown} answer */
  $labClaim(site, start, answer) {
    recorder.covered.add(2 * site);
    for (const each of recorder.trace?.slice(start) ?? []) if (each[0] === UNCLAIMED) each[0] = site;
    return answer;
  },
};
