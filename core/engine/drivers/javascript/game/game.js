// Plays a learner's game, one frame for each of the lab's steps. See ../../games.md.

import { addMarkup } from "../browser/elements.js";
import { buttons, mainCanvas, sendEvent } from "../browser/input.js";
import { TICK, animationFrames, tick, timers } from "../browser/timers.js";
import { body, loadPage, refuseWhatLacks } from "../browser/window.js";
import { lab, nextRequest, send, world } from "../lab.js";
import { addCollide2d } from "../p5.js";
import { stage } from "../stage.js";
import { instrumented } from "./instrument.js";
import { HOOKS, recorder } from "./recorder.js";
import { noteForeignNames, setByPath, slots, survey } from "./variables.js";

/** @typedef {import("../lab.js").Message} Message */

const SLOWEST_FRAME = 1000; // In milliseconds.

/** Errors in async code that nothing has caught. @type {Map<unknown, unknown>} */
const rejections = new Map();

function throwAnyRejection() {
  for (const reason of rejections.values()) throw reason;
}

/** @param {Message} setting */
function start(setting) {
  Object.assign(stage, { isPlaying: true, pictureSizes: setting.pictures, folder: setting.folder });
  if (setting.collide2d) addCollide2d();
  for (const [name, value] of Object.entries(HOOKS)) Object.defineProperty(world, name, { value });
  addMarkup(body, setting.page);
  send({ sites: [], used: setting.page.replace(/<script[^]*?<\/script>/gi, "").match(/\w+(?=\()/g) ?? [] });
  for (const element of body.descendants()) if (element.id) world[element.id] ??= element;
  refuseWhatLacks();
  noteForeignNames();
  const plainSource = lab.moduleSource;
  lab.moduleSource = (path) => instrumented(plainSource(path), path).text;
  lab.onRejection = (promise, reason, isHandled) => (isHandled ? rejections.delete(promise) : rejections.set(promise, reason));
  for (const [name, source] of setting.scripts) {
    const { text, isModule } = instrumented(source, `/project/${name}`);
    lab.evaluate(text, `/project/${name}`, isModule);
    lab.runJobs();
  }
  loadPage();
}

const isMoving = () => animationFrames.size > 0 || [...timers.values()].some(({ every }) => every > 0 && every <= SLOWEST_FRAME);

/** A game that is slower than the screen gets as many refreshes as it needs to draw once. @param {Message} step */
function playFrame(step) {
  for (const [index, value] of step.put ?? []) slots[index]?.write(value);
  if (step.set) setByPath(step.set);
  Object.assign(stage, { printed: "", sounds: 0 });
  recorder.beginFrame(step, (step.watch ?? []).map((/** @type {number} */ index) => slots[index]));
  const wasMoving = isMoving();
  let milliseconds = 0;
  let hasFailed = true;
  try {
    for (const event of step.events ?? []) sendEvent(event);
    do {
      tick();
      milliseconds += TICK;
    } while (isMoving() && !mainCanvas()?.context.fresh.length && milliseconds < SLOWEST_FRAME);
    throwAnyRejection();
    hasFailed = false;
  } finally {
    sendFrame(step, milliseconds, hasFailed || stage.stopped || (wasMoving && !isMoving()));
  }
}

/** @param {Message} step @param {number} milliseconds @param {boolean} stopped */
function sendFrame(step, milliseconds, stopped) {
  recorder.moment();
  const canvas = mainCanvas();
  const draws = canvas?.context.fresh.splice(0) ?? [];
  send({ frame: {
    size: canvas?.size() ?? [0, 0], milliseconds, stopped, sounds: stage.sounds, printed: stage.printed.slice(0, 200),
    buttons: buttons().map(({ label, x, y, w, h }) => [x, y, w, h, String(label)]),
    trace: recorder.trace ?? [],
    cover: step.cover ? [...recorder.covered] : [],
    draws: step.blind ? undefined : draws,
    variables: step.read ? survey(false) : undefined,
  } });
  recorder.trace = null;
}

/** It ends only with an error. @param {Message} first */
export function play(first) {
  stage.take(first);
  start(first.play);
  for (let request = first; ; request = nextRequest()) {
    if (request !== first) stage.take(request);
    for (const step of request.steps) {
      if (step.look) send({ variables: survey(true) });
      else playFrame(step);
    }
  }
}
