// Loads the real p5.js and p5.collide2D. Only what fetches pictures, fonts and sounds is replaced.

import { later, loadPage } from "./browser/window.js";
import { recorder } from "./game/recorder.js";
import { lab, world } from "./lab.js";
import { silent, stage } from "./stage.js";

/** How p5.collide2D's arguments make its two shapes. Its circles take a diameter. @type {Record<string, string[]>} */
const COLLIDE_SHAPES = {
  RectRect: ["rect", "rect"], RectCircle: ["rect", "circle"], CircleCircle: ["circle", "circle"],
  PointRect: ["point", "rect"], PointCircle: ["point", "circle"],
};
/** @type {Record<string, number>} */
const NUMBERS_OF_SHAPE = { rect: 4, circle: 3, point: 2 };

/** @param {string} name */
function runLibrary(name) {
  // QuickJS reads a dot after a hexadecimal number as a fraction.
  const source = lab.readText(`/lib/vendor/${name}.js`)?.replace(/0xde0b6b3a7640080(?=\.)/, "($&)");
  lab.evaluate(source ?? "", `/lib/vendor/${name}.js`);
}

/** @param {any} sketch @param {any} image @param {string} path */
function fill(sketch, image, path) {
  const element = Object.assign(new world.Image(), { picture: stage.loadPicture(path) });
  for (const each of [image, image.canvas]) Object.assign(each, { width: element.width, height: element.height });
  image.drawingContext.drawImage(element, 0, 0);
  return Object.assign(image, { _pInst: sketch });
}

/** @param {boolean} isFirstVersion It gives a thing at once and fills it later. The second gives a promise. */
function replaceLoaders(isFirstVersion) {
  const { p5 } = world;
  /** @param {() => any} make @param {(sketch: any, made: any, path: string) => void} [complete] @param {boolean} isAwaited */
  const loader = (make, complete, isAwaited = true) =>
    /** @this {any} @param {string} path @param {unknown[]} callbacks */
    function (path, ...callbacks) {
      const made = make();
      const done = new Promise((resolve) => later(() => {
        complete?.(this, made, path);
        if (typeof callbacks[0] === "function") callbacks[0](made);
        if (isFirstVersion && isAwaited) this._decrementPreload();
        resolve(made);
      }));
      return isFirstVersion ? made : done;
    };
  Object.assign(p5.prototype, {
    loadImage: loader(() => new p5.Image(1, 1), fill),
    loadFont: loader(() => "sans-serif"),
    loadSound: loader(() => silent, undefined, false),
  });
  for (const name of ["createAudio", "soundFormats", "userStartAudio", "getAudioContext", "outputVolume", "masterVolume"]) {
    p5.prototype[name] = () => silent;
  }
  for (const name of "SoundFile Oscillator SinOsc TriOsc SawOsc SqrOsc Noise Envelope Env MonoSynth PolySynth Reverb".split(" ")) {
    p5[name] = silent;
  }
}

/** @param {string} name @param {any[]} given @returns {unknown[][]} */
function shapesOf(name, given) {
  const numbers = given.flatMap((each) => (each?.x === undefined ? [each] : [each.x, each.y]));
  const kinds = COLLIDE_SHAPES[name.replace(/^collide|Vector$/g, "")];
  if (!kinds) return [["other", ...numbers.filter((each) => typeof each === "number")], ["other"]];
  return kinds.map((kind) => [kind, ...Array.from({ length: NUMBERS_OF_SHAPE[kind] }, () => Number(numbers.shift()))]);
}

export function addCollide2d() {
  runLibrary("p5.collide2d");
  stage.printed = "";
  let isInside = false; // One of its tests may call another.
  const { prototype } = world.p5;
  for (const name of Object.keys(prototype).filter((each) => /^collide(?!Debug)/.test(each))) {
    const test = prototype[name];
    prototype[name] = function (/** @type {unknown[]} */ ...given) {
      if (isInside || !recorder.trace) return test.apply(this, given);
      isInside = true;
      const answer = test.apply(this, given);
      isInside = false;
      const [first, second] = shapesOf(name, given);
      return recorder.libraryTest(first, second, answer);
    };
  }
}

/** @param {"canvas" | "p5-1" | "p5-2"} library @param {boolean} forFunctions Starts an empty sketch, whose functions any code can call. */
export function prepare(library, forFunctions) {
  if (library === "canvas") return;
  runLibrary(library);
  replaceLoaders(library === "p5-1");
  if (forFunctions) {
    addCollide2d();
    world.p5.prototype.noLoop = () => (stage.stopped = true);
    world.setup = () => world.createCanvas(400, 400);
    loadPage();
    Object.assign(world, { setup: undefined, module: { exports: {} }, exports: {} });
  }
}
