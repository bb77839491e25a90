// Timers and animation frames, on the fake clock.

import { lab } from "../lab.js";

export const TICK = 1000 / 60;

/** @type {Map<number, {due: number, every: number, call: Function, given: unknown[]}>} */
export const timers = new Map();
/** @type {Map<number, Function>} */
export const animationFrames = new Map();
let lastId = 0;
let elapsed = 0;

export const now = () => elapsed;

/** @param {any} call @param {number} delay @param {number} every @param {unknown[]} given */
export function later(call, delay = 0, every = 0, given = []) {
  if (typeof call === "string") call = new Function(call);
  if (typeof call === "function") timers.set(++lastId, { due: elapsed + (Number(delay) || 0), every, call, given });
  return lastId;
}

/** @param {Function} call */
export function requestAnimationFrame(call) {
  animationFrames.set(++lastId, call);
  return lastId;
}

export function runDueTimers() {
  const SHORTEST_INTERVAL = 4; // As in a browser.
  for (const [id, timer] of [...timers]) {
    while (timers.has(id) && timer.due <= elapsed + 0.5) {
      if (timer.every) timer.due += Math.max(timer.every, SHORTEST_INTERVAL);
      else timers.delete(id);
      timer.call(...timer.given);
      lab.runJobs();
    }
  }
}

/** One refresh of the screen. */
export function tick() {
  elapsed += TICK;
  lab.passTime(TICK);
  runDueTimers();
  for (const [id, call] of [...animationFrames]) {
    if (animationFrames.delete(id)) call(elapsed);
    lab.runJobs();
  }
}
