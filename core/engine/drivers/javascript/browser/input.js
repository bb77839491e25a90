// Turns the lab's keys and mouse into a browser's events.

import { lab, world } from "../lab.js";
import { Canvas } from "./elements.js";
import { Event } from "./events.js";
import { body, page } from "./window.js";

/** By the lab's names: keyCode, key and code. @type {Record<string, [number, string, string]>} */
const KEYS = {
  "\b": [8, "Backspace", "Backspace"], "\t": [9, "Tab", "Tab"], "\r": [13, "Enter", "Enter"], "\x1b": [27, "Escape", "Escape"],
  " ": [32, " ", "Space"], Shift: [16, "Shift", "ShiftLeft"], Control: [17, "Control", "ControlLeft"], Alt: [18, "Alt", "AltLeft"],
  Left: [37, "ArrowLeft", "ArrowLeft"], Up: [38, "ArrowUp", "ArrowUp"], Right: [39, "ArrowRight", "ArrowRight"], Down: [40, "ArrowDown", "ArrowDown"],
};
const BUTTON_GAP = 6;

const mouse = { x: 0, y: 0, buttons: 0 };

/** The largest one that is on show. */
export function mainCanvas() {
  /** @type {Canvas | undefined} */
  let main;
  for (const each of body.descendants()) {
    if (each instanceof Canvas && each.isShown() && (!main || each.width * each.height >= main.width * main.height)) main = each;
  }
  return main;
}

/** What can be clicked besides the canvas. Those with no place of their own stand along its bottom. */
export function buttons() {
  const { width, height } = mainCanvas() ?? { width: 300, height: 150 };
  let nextLeft = BUTTON_GAP;
  const listens = (/** @type {any} */ each) => ["click", "mousedown", "pointerdown"].some((type) => each.listeners[type]?.length || each[`on${type}`]);
  return body.descendants().filter((each) => !(each instanceof Canvas) && listens(each) && each.isShown()).map((element) => {
    const [w, h] = element.size();
    let [x, y] = [parseFloat(element.style.left), parseFloat(element.style.top)];
    if (!(x >= 0 && y >= 0 && x + w <= width && y + h <= height)) {
      [x, y] = [nextLeft, height - h - BUTTON_GAP];
      nextLeft += w + BUTTON_GAP;
    }
    return { element, label: element.textContent || element.value || element.id, x, y, w, h };
  });
}

/** @param {import("./elements.js").Element | null} target @param {string} type @param {object} fields */
function bubble(target, type, fields) {
  const event = new Event(type, fields);
  world.event = event;
  for (let each = target; each && !event.isStopped; each = each.parentNode) each.dispatchEvent(event);
  if (!event.isStopped) page.dispatchEvent(event);
  if (!event.isStopped) world.dispatchEvent(event);
  lab.runJobs();
}

/** @param {string} name @param {boolean} isDown */
function sendKey(name, isDown) {
  const capital = name.toUpperCase();
  const [keyCode, key, code] = KEYS[name] ?? [capital.charCodeAt(0), name, (/\d/.test(name) ? "Digit" : "Key") + capital];
  bubble(body, isDown ? "keydown" : "keyup", { keyCode, which: keyCode, key, code, repeat: false });
  const charCode = name.charCodeAt(0);
  if (isDown && name.length === 1) bubble(body, "keypress", { keyCode: charCode, which: charCode, charCode, key, code });
}

/** @param {string[]} types @param {number} button */
function sendMouse(types, button) {
  const { x, y } = mouse;
  const under = buttons().find((each) => x >= each.x && x <= each.x + each.w && y >= each.y && y <= each.y + each.h);
  const fields = { x, y, clientX: x, clientY: y, pageX: x, pageY: y, offsetX: x, offsetY: y, layerX: x, layerY: y, movementX: 0, movementY: 0,
    button, which: button + 1, buttons: mouse.buttons, pointerType: "mouse", pointerId: 1, isPrimary: true };
  for (const type of types) bubble(under?.element ?? mainCanvas() ?? body, type, fields);
}

/** @param {[string, any, any]} event */
export function sendEvent([kind, first, second]) {
  if (kind === "key") {
    sendKey(first, second);
  } else if (kind === "mouse") {
    Object.assign(mouse, { x: first, y: second });
    sendMouse(["pointermove", "mousemove"], 0);
  } else {
    mouse.buttons = second ? [1, 4, 2][first] : 0;
    sendMouse(second ? ["pointerdown", "mousedown"] : ["pointerup", "mouseup", first === 0 ? "click" : "auxclick"], first);
  }
}
