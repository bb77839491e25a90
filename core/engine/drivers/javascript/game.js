// Plays a learner's p5.js game frame by frame, on a Stage. See README.md in core/engine.

import { KEY_CODES } from "./p5.js";

/** For the lab's name of a key: its keyCode, key and code. @param {string} name @returns {[number, string, string]} */
function keyOf(name) {
  const arrow = KEY_CODES[name + "_ARROW"];
  const word = name[0] + name.slice(1).toLowerCase();
  if (arrow) return [arrow, "Arrow" + word, "Arrow" + word];
  if (name === "RETURN") return [KEY_CODES.ENTER, "Enter", "Enter"];
  return name === "SPACE" ? [32, " ", word] : [name.charCodeAt(0), name.toLowerCase(), "Key" + name];
}

/** An object stands for its x and y, which may lie one level down. @param {any} value @returns {number[]} */
function placesIn(value, depth = 0) {
  return Object.entries(value).flatMap(([key, each]) => {
    if (typeof each === "number") return /[xy]|^[01]$/i.test(key) ? [each] : [];
    return each && typeof each === "object" && depth === 0 && !Array.isArray(each) ? placesIn(each, 1) : [];
  });
}

/** @param {() => unknown} read */
function readingOf(read) {
  try {
    const value = read();
    if (value === undefined || Number.isNaN(value)) return "missing";
    if (typeof value === "number") return value;
    return value && typeof value === "object" ? placesIn(value) : null;
  } catch {
    return null; // It does not exist just now.
  }
}

export class Game {
  /** @typedef {{x: number, y: number, down: boolean, keys: string[]}} Input */
  /** @type {Input} */
  input = { x: 0, y: 0, down: false, keys: [] };
  /** @type {unknown[][]} */
  tests = [];
  frame = 0;

  /** @param {import("./p5.js").Stage} stage @param {Record<string, any>} setting */
  constructor(stage, setting) {
    this.stage = stage;
    this.setting = setting;
    stage.pictures = setting.pictures;
    stage.world.keyIsDown = (/** @type {unknown} */ key) =>
      this.input.keys.some((name) => keyOf(name).some((spelling) => spelling === key));
    stage.world.hitboxLabSite = (/** @type {number} */ site, /** @type {unknown} */ value) => ((stage.site = site), value);
    stage.world.hitboxLabTest = this.noteTest.bind(this);
  }

  /** @param {number} test @param {(() => unknown)[]} values @param {unknown} answer */
  noteTest(test, values, answer) {
    const [forcedTest, turn, from, forced] = this.setting.force;
    const isForced = test === forcedTest && this.frame >= from && this.tests.filter(([id]) => id === test).length === turn;
    const given = isForced ? forced : answer;
    this.tests.push([test, Boolean(given), values.map(readingOf)]);
    return given;
  }

  /** @param {(source: string) => void} runScript */
  async start(runScript) {
    // Each starts at its line in the whole, so that an error's line also tells its file.
    for (const { source, linesBefore } of this.setting.scripts) runScript("\n".repeat(linesBefore) + source);
    this.stage.world.onload?.();
    await this.call("preload");
    await this.call("setup");
  }

  /** A promise that never settles must not stop the driver. @param {string} name @param {unknown} [event] */
  async call(name, event = this.stage.thing) {
    const MOST_TURNS = 2000;
    const result = this.stage.sketch[name]?.(event);
    if (!(result instanceof Promise)) return;
    /** @type {{error?: unknown} | undefined} */
    let end;
    result.then(() => (end = {}), (error) => (end = { error }));
    for (let turn = 0; turn < MOST_TURNS && !end; ++turn) await null;
    if (end?.error) throw end.error;
    if (!end) this.stage.guess();
  }

  /** @param {Input} input */
  async handle(input) {
    const { world, sketch } = this.stage;
    const before = this.input;
    this.input = input;
    Object.assign(world, { pmouseX: before.x, pmouseY: before.y, mouseX: input.x, mouseY: input.y, mouseButton: "LEFT" });
    Object.assign(world, { mouseIsPressed: input.down, keyIsPressed: input.keys.length > 0 });
    if (input.x !== before.x || input.y !== before.y) await this.call(input.down ? "mouseDragged" : "mouseMoved");
    if (input.down && !before.down) await this.call(sketch.mousePressed ? "mousePressed" : "touchStarted");
    for (const name of before.down && !input.down ? ["mouseReleased", "mouseClicked"] : []) await this.call(name);
    for (const name of new Set([...before.keys, ...input.keys])) {
      const isDown = input.keys.includes(name);
      if (isDown === before.keys.includes(name)) continue;
      const [keyCode, key, code] = keyOf(name);
      Object.assign(world, { keyCode, key, code });
      for (const hook of isDown ? ["keyPressed", "keyTyped"] : ["keyReleased"]) {
        await this.call(hook, { keyCode, key, code, preventDefault: this.stage.thing });
      }
    }
  }

  /** @param {Input} input */
  async play(input) {
    const { stage } = this;
    const { world } = stage;
    Object.assign(stage, { printed: "", touches: "", shapes: [], savedPens: [] });
    this.tests = [];
    await this.handle(input);
    stage.now += world.deltaTime = 1000 / stage.framesPerSecond;
    for (const timer of stage.timers.filter(({ due }) => due <= stage.now)) {
      timer.due = timer.every ? timer.due + timer.every : Infinity;
      timer.call();
    }
    const draws = !stage.stopped || this.frame === 0;
    if (draws) {
      ++world.frameCount;
      Object.assign(stage.pen, { x: 0, y: 0, distorted: false });
      await this.call("draw");
    }
    ++this.frame;
    const { shapes, printed, touches, stopped } = stage;
    return { shapes, tests: this.tests, printed, touches, stopped, draws, size: [world.width, world.height], rate: stage.framesPerSecond };
  }
}
