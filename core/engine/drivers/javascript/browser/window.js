// As much of a browser as a game on a canvas needs.

import { Stop, lab, world } from "../lab.js";
import { silent, stage } from "../stage.js";
import { Context, Matrix } from "./context.js";
import { Canvas, Element, Image, createElement } from "./elements.js";
import { Event, EventTarget } from "./events.js";
import { Path } from "./path.js";
import { animationFrames, later, now, requestAnimationFrame, runDueTimers, timers } from "./timers.js";

export { later };

const [WIDTH, HEIGHT] = [1280, 720];
/** Browsers have these. Code that uses one has met a gap in the lab, and made no slip. */
const LACKING = `WebSocket Worker Blob File FileReader URLSearchParams MutationObserver ResizeObserver IntersectionObserver
  OffscreenCanvas DOMParser crypto indexedDB createImageBitmap matchMedia open history`;

export const windowEvents = new EventTarget();
const html = new Element("html");
export const body = html.appendChild(new Element("body"));
for (const each of [html, body]) Object.assign(each.style, { width: WIDTH, height: HEIGHT });

export const page = Object.assign(new Element("#document"), {
  readyState: "loading",
  documentElement: html,
  children: [html],
  body,
  head: new Element("head"),
  fonts: Object.assign(new Set(), { ready: Promise.resolve(), load: async () => [] }),
  createElement,
  createElementNS: (/** @type {string} */ _space, /** @type {string} */ tag) => createElement(tag),
  createTextNode: (/** @type {string} */ text) => Object.assign(new Element("#text"), { innerHTML: text }),
  getElementById: (/** @type {string} */ id) => html.descendants().find((each) => each.id === id) ?? null,
  hasFocus: () => true,
});

function newStorage() {
  const items = new Map();
  return {
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    setItem: (/** @type {string} */ key, /** @type {unknown} */ value) => items.set(key, String(value)),
    removeItem: (/** @type {string} */ key) => items.delete(key),
    clear: () => items.clear(),
  };
}

/** It reaches the project's own files, and nothing else. @param {any} request */
async function fetch(request) {
  const text = lab.readText(`/project/${stage.folder ? `${stage.folder}/` : ""}${String(request.url ?? request).replace(/^\.?\//, "")}`);
  if (text === null) throw new Stop("LabLacks", `fetch("${request.url ?? request}")`);
  return { ok: true, status: 200, headers: new Map(), text: async () => text, json: async () => JSON.parse(text) };
}

export function installWindow() {
  const clearTimer = (/** @type {number} */ id) => timers.delete(id);
  const newClass = () => class {};
  let seed = 1; // Park and Miller's generator, so that every run is the same.
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  Math.random();

  Object.assign(world, {
    window: world, self: world, top: world, parent: world, document: page,
    innerWidth: WIDTH, innerHeight: HEIGHT, outerWidth: WIDTH, outerHeight: HEIGHT, devicePixelRatio: 1, scrollX: 0, scrollY: 0,
    screen: { width: WIDTH, height: HEIGHT },
    navigator: { userAgent: "Hitbox Lab", language: "en", languages: ["en"], platform: "" },
    location: { href: "", search: "", pathname: "/", protocol: "http:", reload: () => (stage.stopped = true) },
    performance: { now },
    localStorage: newStorage(), sessionStorage: newStorage(),
    console: new Proxy({}, { get: () => stage.print }),
    alert: stage.print,
    confirm: () => false,
    prompt() {
      if (!stage.isPlaying) throw new Stop("AsksForInput");
      stage.note("gap", "prompt()");
      return "1";
    },
    setTimeout: (/** @type {any} */ call, delay = 0, /** @type {unknown[]} */ ...given) => later(call, delay, 0, given),
    setInterval: (/** @type {any} */ call, delay = 0, /** @type {unknown[]} */ ...given) => later(call, delay, Number(delay) || 1, given),
    clearTimeout: clearTimer, clearInterval: clearTimer,
    requestAnimationFrame,
    cancelAnimationFrame: (/** @type {number} */ id) => animationFrames.delete(id),
    queueMicrotask: (/** @type {() => void} */ call) => Promise.resolve().then(call),
    structuredClone: (/** @type {unknown} */ value) => JSON.parse(JSON.stringify(value)),
    addEventListener: windowEvents.addEventListener.bind(windowEvents),
    removeEventListener: windowEvents.removeEventListener.bind(windowEvents),
    dispatchEvent: (/** @type {Event} */ event) => windowEvents.dispatchEvent(event, world),
    getComputedStyle: (/** @type {Element} */ element) => element.style,
    print() {}, scrollTo() {}, focus() {},
    fetch,
    Request: class {
      constructor(url = "") {
        this.url = url;
      }
    },
    AbortController: class {
      abort() {}
    },
    Event, CustomEvent: Event, KeyboardEvent: Event, MouseEvent: Event, EventTarget,
    Element, Node: Element, HTMLElement: Element, HTMLCanvasElement: Canvas, HTMLImageElement: Image, Image,
    CanvasRenderingContext2D: Context, Path2D: Path, DOMMatrix: Matrix,
    Audio: silent, AudioContext: silent, Howl: silent,
    Intl: { Segmenter: newClass(), Collator: newClass(), getCanonicalLocales: (/** @type {unknown} */ names) => [names].flat() },
  });
  for (const name of `PromiseRejectionEvent Headers XMLHttpRequest TextEncoder TextDecoder ImageData FontFace CanvasGradient CanvasPattern
    HTMLVideoElement HTMLAudioElement HTMLInputElement HTMLSelectElement HTMLDivElement HTMLSpanElement HTMLMediaElement`.split(/\s+/)) {
    world[name] = newClass();
  }
}

/** After the libraries have loaded, since those look for what a browser may lack. */
export function refuseWhatLacks() {
  for (const name of LACKING.split(/\s+/).filter((each) => !(each in world))) {
    Object.defineProperty(world, name, {
      configurable: true,
      get() {
        throw new Stop("LabLacks", name);
      },
      set(value) {
        Object.defineProperty(world, name, { value, writable: true, enumerable: true });
      },
    });
  }
}

/** What follows the last script, up to the point at which every picture has come in. */
export function loadPage() {
  const ROUNDS_OF_LOADING = 20;
  page.dispatchEvent(new Event("DOMContentLoaded"));
  world.dispatchEvent(new Event("DOMContentLoaded"));
  page.readyState = "complete";
  world.dispatchEvent(new Event("load"));
  body.dispatchEvent(new Event("load"));
  for (let round = 0; round < ROUNDS_OF_LOADING; ++round) {
    lab.runJobs();
    runDueTimers();
  }
}
