// A page's elements. Only canvases and things to click are ever shown.

import { Picture, stage } from "../stage.js";
import { Context } from "./context.js";
import { Event, EventTarget } from "./events.js";
import { later } from "./timers.js";

export class Element extends EventTarget {
  id = "";
  className = "";
  innerHTML = "";
  value = "";
  hidden = false;
  /** @type {Element | null} */
  parentNode = null;
  /** @type {Element[]} */
  children = [];
  /** @type {Record<string, any>} */
  style = { setProperty() {}, removeProperty() {}, getPropertyValue: () => "" };
  /** @type {Record<string, string>} */
  dataset = new Proxy({}, { set: (target, key, value) => Reflect.set(target, key, String(value)) });

  /** @param {string} tag */
  constructor(tag) {
    super();
    this.tagName = this.nodeName = tag.toUpperCase();
  }

  get parentElement() { return this.parentNode; }
  get childNodes() { return this.children; }
  get firstChild() { return this.children[0] ?? null; }
  get textContent() { return String(this.innerHTML).replace(/<[^>]*>/g, ""); }
  set textContent(text) { this.innerHTML = text; }
  get innerText() { return this.textContent; }
  set innerText(text) { this.innerHTML = text; }
  get offsetWidth() { return this.size()[0]; }
  get offsetHeight() { return this.size()[1]; }
  get clientWidth() { return this.size()[0]; }
  get clientHeight() { return this.size()[1]; }
  get scrollWidth() { return this.size()[0]; }
  get scrollHeight() { return this.size()[1]; }
  get offsetLeft() { return 0; }
  get offsetTop() { return 0; }

  get classList() {
    const names = () => this.className.split(" ").filter(Boolean);
    const list = {
      contains: (/** @type {string} */ name) => names().includes(name),
      add: (/** @type {string[]} */ ...more) => (this.className = [...new Set([...names(), ...more])].join(" ")),
      remove: (/** @type {string[]} */ ...gone) => (this.className = names().filter((name) => !gone.includes(name)).join(" ")),
      toggle: (/** @type {string} */ name, on = !names().includes(name)) => (on ? list.add(name) : list.remove(name)),
    };
    return list;
  }

  size() {
    return [parseFloat(this.style.width) || 8 * this.textContent.length + 16, parseFloat(this.style.height) || 24];
  }

  /** @returns {boolean} */
  isShown() {
    const isHidden = this.hidden || this.style.display === "none" || this.style.visibility === "hidden";
    return !isHidden && (this.tagName === "HTML" || Boolean(this.parentNode?.isShown()));
  }

  getBoundingClientRect() {
    const [width, height] = this.size();
    return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
  }

  /** @param {Element} child */
  appendChild(child) {
    child.remove();
    child.parentNode = this;
    this.children.push(child);
    return child;
  }
  /** @param {(Element | string)[]} children */
  append(...children) {
    for (const child of children) if (child instanceof Element) this.appendChild(child);
  }
  /** @param {Element} child */
  insertBefore(child) { return this.appendChild(child); }
  /** @param {Element} child */
  prepend(child) { this.appendChild(child); }
  /** @param {Element} child */
  removeChild(child) { return child.remove(), child; }
  remove() {
    if (this.parentNode) this.parentNode.children = this.parentNode.children.filter((each) => each !== this);
    this.parentNode = null;
  }
  hasChildNodes() { return this.children.length > 0; }
  /** @param {Element} other */
  contains(other) { return this.descendants().includes(other); }

  /** @param {string} name @param {unknown} value */
  setAttribute(name, value) {
    if (name !== "style") Reflect.set(this, name === "class" ? "className" : name, value);
  }
  /** @param {string} name */
  getAttribute(name) { return Reflect.get(this, name) ?? null; }
  /** @param {string} name */
  hasAttribute(name) { return Boolean(this.getAttribute(name)); }
  /** @param {string} name */
  removeAttribute(name) { this.setAttribute(name, ""); }

  /** @returns {Element[]} */
  descendants() { return this.children.flatMap((child) => [child, ...child.descendants()]); }
  /** Only the selector's last part counts. @param {string} selector */
  querySelectorAll(selector) {
    const [, tag, sign, name] = /(\w*)(?:([#.])([\w-]+))?$/.exec(selector.trim()) ?? [];
    return this.descendants().filter((each) => (tag || sign) && (!tag || each.tagName === tag.toUpperCase())
      && (!sign || (sign === "#" ? each.id === name : each.classList.contains(name))));
  }
  /** @param {string} selector */
  querySelector(selector) { return this.querySelectorAll(selector)[0] ?? null; }
  /** @param {string} tag */
  getElementsByTagName(tag) { return this.querySelectorAll(tag); }
  /** @param {string} name */
  getElementsByClassName(name) { return this.querySelectorAll(`.${name}`); }

  click() { this.dispatchEvent(new Event("click")); }
  play() { return ++stage.sounds, Promise.resolve(); }
}
for (const name of ["focus", "blur", "pause", "load", "insertAdjacentHTML", "requestFullscreen", "setPointerCapture"]) {
  Reflect.set(Element.prototype, name, () => {});
}

export class Canvas extends Element {
  #size = [300, 150];
  context = new Context(this);

  constructor() {
    super("canvas");
  }
  get width() { return this.#size[0]; }
  set width(width) { this.#resize(0, width); }
  get height() { return this.#size[1]; }
  set height(height) { this.#resize(1, height); }
  size() { return this.#size; }

  /** @param {number} side @param {unknown} length */
  #resize(side, length) {
    this.#size[side] = parseInt(String(length)) || 0;
    this.context.reset();
  }

  /** @param {string} kind */
  getContext(kind) {
    if (kind !== "2d") stage.note("gap", "WebGL");
    return kind === "2d" ? this.context : null;
  }
  get picture() { return this.context.asPicture(); }
}

export class Image extends Element {
  picture = new Picture(["layer", 0, 0, []]);
  complete = true;
  #path = "";
  /** @type {(number | undefined)[]} */
  #size;

  /** @param {number} [width] @param {number} [height] */
  constructor(width, height) {
    super("img");
    this.#size = [width, height];
  }
  get src() { return this.#path; }
  set src(path) {
    this.#path = path;
    this.picture = stage.loadPicture(path);
    later(() => this.dispatchEvent(new Event("load")));
  }
  get naturalWidth() { return this.picture.width; }
  get naturalHeight() { return this.picture.height; }
  get width() { return this.#size[0] ?? this.naturalWidth; }
  set width(width) { this.#size[0] = Number(width); }
  get height() { return this.#size[1] ?? this.naturalHeight; }
  set height(height) { this.#size[1] = Number(height); }
  decode() { return Promise.resolve(); }
}

/** @param {string} tag */
export function createElement(tag) {
  if (/^canvas$/i.test(tag)) return new Canvas();
  return /^img$/i.test(tag) ? new Image() : new Element(tag);
}

/** Adds the elements of a page's text, and gives each `on…` attribute its function. @param {Element} body @param {string} page */
export function addMarkup(body, page) {
  const markup = page.replace(/<!--[^]*?-->|<(script|style|head)\b[^]*?<\/\1>/gi, "");
  let parent = body;
  for (const [, closes, tag, attributes, text] of markup.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    if (closes) {
      if (parent !== body && parent.tagName === tag.toUpperCase()) parent = parent.parentNode ?? body;
      continue;
    }
    const element = /^(html|body)$/i.test(tag) ? body : parent.appendChild(createElement(tag));
    element.innerHTML = text.trim();
    for (const [, name, ...values] of attributes.matchAll(/([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g)) {
      const value = values.find((each) => each !== undefined) ?? "";
      if (name === "style" && /display:\s*none/.test(value)) element.style.display = "none";
      element.setAttribute(name.toLowerCase(), /^on/i.test(name) ? new Function("event", value) : value);
    }
    if (!/^(img|br|hr|input|link|meta|source)$/i.test(tag)) parent = element;
  }
}
