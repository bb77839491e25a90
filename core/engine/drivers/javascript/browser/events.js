// Events, and what listens to them.

export class Event {
  defaultPrevented = false;
  isStopped = false;
  /** @type {any} */
  target = null;

  /** @param {string} type @param {object} [fields] */
  constructor(type, fields) {
    this.type = type;
    Object.assign(this, fields);
  }
  preventDefault() {}
  stopPropagation() {
    this.isStopped = true;
  }
  stopImmediatePropagation() {
    this.isStopped = true;
  }
}

/** Every listener that there is. Their closures hold much of a game's state. @type {Set<Function>} */
export const allListeners = new Set();

export class EventTarget {
  /** @type {Record<string, Function[]>} */
  listeners = {};

  /** @param {string} type @param {Function} listener @param {any} [options] */
  addEventListener(type, listener, options) {
    if (typeof listener !== "function" || this.listeners[type]?.includes(listener)) return;
    allListeners.add(listener);
    const once = (/** @type {Event} */ event) => (this.removeEventListener(type, once), listener.call(this, event));
    this.listeners[type] = [...(this.listeners[type] ?? []), options?.once ? once : listener];
  }

  /** @param {string} type @param {Function} listener */
  removeEventListener(type, listener) {
    allListeners.delete(listener);
    this.listeners[type] = this.listeners[type]?.filter((each) => each !== listener) ?? [];
  }

  /** @param {Event} event @param {any} owner The object whose `on…` field counts too. */
  dispatchEvent(event, owner = this) {
    event.target ??= owner;
    for (const listener of [...(this.listeners[event.type] ?? []), owner[`on${event.type}`]]) {
      if (typeof listener === "function") listener.call(owner, Object.assign(event, { currentTarget: owner }));
    }
    return true;
  }
}
