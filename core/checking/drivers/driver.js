// Runs one learner's JavaScript for Hitbox Lab, in QuickJS. See protocol.md beside this file.
// @ts-check

(() => {
  /** @typedef {Record<string, any>} Message */
  /** @type {Message} */
  const world = globalThis;
  const { std } = world;
  const { parse, stringify } = JSON;
  const [POSITION, WHOLE, LIST] = [9, 10, 11];
  const MOST_OUTPUT = 100000;
  const effects = { printed: "", stopped: false };

  class Vector {
    constructor(x = 0, y = 0) {
      this.x = x;
      this.y = y;
      this[0] = x;
      this[1] = y;
    }
    copy() {
      return new Vector(this.x, this.y);
    }
    /** @param {number} x @param {number} y */
    set(x, y) {
      return Object.assign(this, new Vector(x, y));
    }
    /** @param {Vector} other */
    add(other) {
      return this.set(this.x + other.x, this.y + other.y);
    }
    /** @param {Vector} other */
    sub(other) {
      return this.set(this.x - other.x, this.y - other.y);
    }
    /** @param {number} factor */
    mult(factor) {
      return this.set(this.x * factor, this.y * factor);
    }
    magSq() {
      return this.x * this.x + this.y * this.y;
    }
    mag() {
      return Math.sqrt(this.magSq());
    }
    /** @param {Vector} other */
    dist(other) {
      return this.copy().sub(other).mag();
    }
    /** @type {(a: Vector, b: Vector) => number} */
    static dist = (a, b) => a.dist(b);
    /** @type {(a: Vector, b: Vector) => Vector} */
    static sub = (a, b) => a.copy().sub(b);
    /** @type {(a: Vector, b: Vector) => Vector} */
    static add = (a, b) => a.copy().add(b);
    static random2D = () => new Vector(1, 0);
  }

  /** @param {unknown[]} words */
  function write(...words) {
    effects.printed += words.join(" ") + "\n";
    if (effects.printed.length > MOST_OUTPUT) throw "TooMuchOutput";
  }

  /** p5.js: its maths works, and drawing does nothing. */
  function installP5() {
    const drawing = `createCanvas resizeCanvas background clear fill noFill stroke noStroke strokeWeight color circle ellipse
      rect square line point triangle quad arc image loadImage loadSound loadFont textSize textAlign textFont textStyle rectMode
      ellipseMode imageMode angleMode colorMode push pop translate rotate scale frameRate loop redraw cursor noCursor beginShape
      vertex endShape keyIsDown smooth noSmooth`;
    for (const name of drawing.split(/\s+/)) world[name] = () => undefined;
    const constants = "CENTER CORNER RADIUS LEFT RIGHT TOP BOTTOM BOLD CLOSE HSB DEGREES LEFT_ARROW RIGHT_ARROW UP_ARROW DOWN_ARROW";
    for (const name of constants.split(" ")) world[name] = name;
    for (const name of "sqrt abs pow floor ceil round sin cos atan2 PI".split(" ")) world[name] = Reflect.get(Math, name);
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const maths = {
      sq: (value) => value * value,
      mag: (x, y) => Math.sqrt(x * x + y * y),
      dist: (x1, y1, x2, y2) => Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2),
      min: (...values) => Math.min(...values.flat()),
      max: (...values) => Math.max(...values.flat()),
      constrain: (value, low, high) => Math.max(Math.min(value, high), low),
      int: (value) => Math.trunc(value),
      random: (low = 0, high) => (high === undefined ? 0 : low),
      millis: () => 0,
      createVector: (x, y) => new Vector(x, y),
    };
    Object.assign(world, maths, {
      p5: { Vector },
      width: 400,
      height: 400,
      windowWidth: 400,
      windowHeight: 400,
      mouseX: 0,
      mouseY: 0,
      frameCount: 0,
      mouseIsPressed: false,
      keyIsPressed: false,
      key: "",
      keyCode: 0,
      window: world,
      console: { log: write, warn: write, error: write },
      print: write,
      alert: write,
      text: (/** @type {unknown} */ words) => write(words),
      noLoop: () => (effects.stopped = true),
      prompt: () => {
        throw "AsksForInput";
      },
    });
    delete world.std;
    delete world.os;
  }

  /** In the order of Role. @param {number[]} box */
  const numbersOf = ([x, y, w, h]) => [x, y, w, h, w / 2, x + w, y + h, x + w / 2, y + h / 2];

  /** The learner's code, loaded under one reading. */
  class Attempt {
    /** @param {Message} reading */
    constructor(reading) {
      this.reading = reading;
      const flag = reading.reply === "flag" && reading.flag[0] === "global" ? reading.flag[1] : "undefined";
      /** @type {Message} */
      this.own = {};
      if (reading.function) {
        std.evalScript(reading.source);
        try {
          std.evalScript("setup()");
        } catch {
          // There may be none, and the test can do without.
        }
        if (reading.class) this.own = this.construct(reading.class, numbersOf([0, 0, 2, 2]));
      }
      this.routine = reading.class ? null : std.evalScript(reading.function || `(function () {${reading.source}\n;return ${flag};})`);
      this.readFlag = std.evalScript(`() => ${flag}`);
      /** @type {Record<string, (value: unknown) => void>} */
      this.setters = {};
    }

    /** @param {string} name @param {number[]} numbers @returns {Message} */
    construct(name, numbers) {
      const kind = (world[`class ${name}`] ??= std.evalScript(name));
      try {
        return new kind(...this.reading.constructors[name].map((/** @type {number} */ role) => this.value(role, numbers)));
      } catch {
        return Object.create(kind.prototype);
      }
    }

    /** @param {number} role @param {number[]} numbers @returns {unknown} */
    value(role, numbers) {
      if (role < POSITION) return numbers[role];
      if (role === POSITION) return new Vector(numbers[0], numbers[1]);
      if (role === WHOLE) return this.shape(this.reading.shapeClass, numbers);
      return role === LIST ? [this.value(WHOLE, numbers)] : 1;
    }

    /** @param {string} name @param {number[]} numbers @returns {Message} */
    shape(name, numbers) {
      /** @type {[string, number][]} */
      const fields = this.reading.fields;
      if (this.reading.form === "tuple") return fields.map(([, role]) => this.value(role, numbers));
      const made = name ? this.construct(name, numbers) : {};
      for (const [key, role] of fields) Reflect.set(made, key, this.value(role, numbers));
      return made;
    }

    /** @param {string} place @param {string} name @param {unknown} value */
    put(place, name, value) {
      if (place === "own") this.own[name] = value;
      else (this.setters[name] ??= std.evalScript(`(newValue) => { ${name} = newValue; }`))(value);
    }

    /** @param {number[]} scene */
    call(scene) {
      const { reading } = this;
      const shapes = [numbersOf(scene), numbersOf(scene.slice(4))];
      const values = [];
      for (const [place, name, role, shape] of reading.inputs) {
        if (place === "parameter") values.push(this.value(role, shapes[shape]));
        else if (place === "self") this.own = this.shape(reading.class, shapes[shape]);
        else this.put(place, name, this.value(role, shapes[shape]));
      }
      const [place, flag, meansHit] = reading.flag;
      if (reading.reply === "flag") this.put(place, flag, !meansHit);
      Object.assign(effects, { printed: "", stopped: false });

      const method = this.own[reading.function] ?? Reflect.get(this.own.constructor, reading.function);
      const result = reading.class ? method.apply(this.own, values) : this.routine(...values);
      if (reading.reply === "flag") {
        if (place === "own") return Boolean(this.own[flag]) === meansHit;
        return Boolean(reading.function ? this.readFlag() : result) === meansHit;
      }
      return reading.reply === "stops" ? effects.stopped : result;
    }

    /** Fills `reply` as it goes, so that an error leaves the answers before it.
     * @param {number[][]} scenes @param {number} seconds @param {Message} reply */
    ask(scenes, seconds, reply) {
      reply.answers = [];
      const end = Date.now() + 1000 * seconds;
      for (const scene of scenes) {
        const result = this.call(scene);
        if (this.reading.reply === "prints") reply.answers.push({ printed: effects.printed.trim().slice(0, 80) });
        else if ([true, false, 0, 1].includes(result)) reply.answers.push(Number(result));
        else reply.answers.push((typeof result === "string" ? stringify(result) : String(result)).slice(0, 80));
        if (Date.now() > end) return;
      }
    }
  }

  /** @param {any} error */
  function describe(error) {
    const line = /<evalScript>:(\d+)/.exec(error?.stack ?? "");
    // With no memory left to make an error, QuickJS throws null.
    return { error: String(error ?? "InternalError: out of memory").slice(0, 300), line: Number(line?.[1] ?? 0) };
  }

  installP5();
  /** @type {Attempt | undefined} */
  let attempt;
  for (let line; (line = std.in.getline()) !== null; ) {
    const request = parse(line);
    /** @type {Message} */
    const reply = { done: true };
    try {
      if ("compile" in request) std.evalScript(`if (false) (function () {${request.compile}\n})`);
      else if ("load" in request) attempt = new Attempt(request.load);
      else attempt?.ask(request.ask, request.seconds, reply);
    } catch (error) {
      Object.assign(reply, describe(error));
    }
    std.out.puts(stringify(reply) + "\n");
    std.out.flush();
  }
})();
