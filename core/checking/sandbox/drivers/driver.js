// Runs one learner's JavaScript for Hitbox Lab, in QuickJS. See protocol.md beside this file.
// It goes on a command line, which on Windows keeps only ASCII.
// @ts-check

(async () => {
  /** @typedef {Record<string, any>} Message */
  /** @type {Message} */
  const world = globalThis;
  const { std } = world;
  const { parse, stringify } = JSON;
  /**
   * import() would bring QuickJS's modules for files and programs back, so it is renamed, to a
   * name of the same length. That stops accidents, and is no sandbox.
   * @param {string} source
   */
  const evaluate = (source) => std.evalScript(source.replace(/(?<![\w$.])import(?=\s*\()/g, "noLoad"));
  const [POSITION, FAR_CORNER, SIZES, CENTRE, WHOLE, LIST] = [9, 10, 11, 12, 13, 14];
  /** Where each pair starts in what numbersOf gives. @type {Record<number, number>} */
  const PAIRS = { [POSITION]: 0, [FAR_CORNER]: 5, [SIZES]: 2, [CENTRE]: 7 };

  /** From the request "library". @type {Message} */
  let library;
  /** @type {Stage} */
  let stage;

  /** In the order of Role. @param {number[]} box */
  const numbersOf = ([x, y, w, h]) => [x, y, w, h, w / 2, x + w, y + h, x + w / 2, y + h / 2];

  const MOST_NOTES = 2000;
  const ARGUMENT = -1; // In place of the index of a note.

  /** @param {any} value @returns {string} */
  function shown(value) {
    if (typeof value === "number") return String(Number(value.toPrecision(6)));
    if (Array.isArray(value)) return `[${value.map((each) => (typeof each === "object" ? "\u2026" : each)).join(", ")}]`.slice(0, 80);
    if (!value || typeof value !== "object") return String(value).slice(0, 80);
    const numbers = Object.entries(value).filter(([, each]) => typeof each === "number");
    return `{${numbers.map(([key, each]) => `${key}: ${shown(each)}`).join(", ")}}`.slice(0, 80);
  }

  /** The learner's code, loaded under one reading. */
  class Attempt {
    /** @param {Message} reading */
    constructor(reading) {
      this.reading = reading;
      /** @type {[number, string][]} */
      this.notes = [];
      world.hitboxLabNote = (/** @type {number} */ index, /** @type {unknown} */ value) => {
        if (this.notes.length < MOST_NOTES) this.notes.push([index, shown(value)]);
        return value;
      };
      const flag = reading.reply === "flag" && reading.flag[0] === "global" ? reading.flag[1] : "undefined";
      /** @type {Message} */
      this.own = {};
      if (reading.function) {
        evaluate(reading.source);
        try {
          evaluate("Promise.resolve(setup()).catch(() => {})");
        } catch {
          // There may be none, and the test can do without.
        }
        if (reading.class) this.own = this.construct(reading.class, numbersOf([0, 0, 2, 2]));
      }
      this.routine = reading.class ? null : evaluate(reading.function || `(function () {${reading.source}\n;return ${flag};})`);
      this.readFlag = evaluate(`() => ${flag}`);
      /** @type {Record<string, (value: unknown) => void>} */
      this.setters = {};
    }

    /** @param {string} name @param {number[]} numbers @returns {Message} */
    construct(name, numbers) {
      const kind = (world[`class ${name}`] ??= evaluate(name));
      try {
        return new kind(...this.reading.constructors[name].map((/** @type {number} */ role) => this.value(role, numbers)));
      } catch {
        return Object.create(kind.prototype ?? kind);
      }
    }

    /** @param {number} role @param {number[]} numbers @returns {unknown} */
    value(role, numbers) {
      if (role < POSITION) return numbers[role];
      if (role in PAIRS) {
        const [x, y] = numbers.slice(PAIRS[role]);
        return Object.assign(new library.Vector(x, y), role === SIZES ? { w: x, h: y, width: x, height: y } : {});
      }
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
      else (this.setters[name] ??= evaluate(`(newValue) => { ${name} = newValue; }`))(value);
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
      Object.assign(stage, { printed: "", stopped: false });

      for (const value of reading.notes ? values : []) world.hitboxLabNote(ARGUMENT, value);
      const method = this.own[reading.function] ?? Reflect.get(this.own.constructor, reading.function);
      const result = reading.class ? method.apply(this.own, values) : this.routine(...values);
      if (reading.reply === "flag") {
        if (place === "own") return Boolean(this.own[flag]) === meansHit;
        return Boolean(reading.function ? this.readFlag() : result) === meansHit;
      }
      return reading.reply === "stops" ? stage.stopped : result;
    }

    /** Fills `reply` as it goes, so that an error leaves the answers before it.
     * @param {number[][]} scenes @param {number} seconds @param {Message} reply */
    ask(scenes, seconds, reply) {
      reply.answers = [];
      this.notes = reply.notes = [];
      const end = Date.now() + 1000 * seconds;
      for (const scene of scenes) {
        const result = this.call(scene);
        if (this.reading.reply === "prints") reply.answers.push({ printed: stage.printed.trim().slice(0, 80) });
        else if ([true, false, 0, 1].includes(result)) reply.answers.push(Number(result));
        else reply.answers.push((typeof result === "string" ? stringify(result) : String(result)).slice(0, 80));
        if (Date.now() > end) return;
      }
    }
  }

  /** @param {any} error */
  function describe(error) {
    const line = /<evalScript>:(\d+)/.exec(error?.stack ?? ""); // The library's lines are in "<input>".
    // With no memory left to make an error, QuickJS throws null.
    return { error: String(error ?? "InternalError: out of memory").slice(0, 300), line: Number(line?.[1] ?? 0) };
  }

  /** @type {Attempt | undefined} */
  let attempt;
  /** @type {Game} */
  let game;

  /** @param {Message} request @param {Message} reply */
  async function serve(request, reply) {
    if (request.library) {
      library = new Function(`${request.library}\nreturn { Game, Stage, Vector };`)();
      stage = new library.Stage(world);
    }
    if ("compile" in request) evaluate(`if (false) (function () {${request.compile}\n})`);
    else if ("lower" in request) {
      const acorn = {};
      std.evalScript(`(function (exports, module) {${request.acorn}\n})`)(acorn, {});
      reply.tree = evaluate(`(${request.script})`)(request.lower, acorn);
    } else if ("load" in request) attempt = new Attempt(request.load);
    else if ("ask" in request) attempt?.ask(request.ask, request.seconds, reply);
    else {
      reply.frames = [];
      if (request.play) await (game = new library.Game(stage, request.play)).start(evaluate);
      for (const input of request.inputs) reply.frames.push(await game.play(input));
    }
  }

  /** @param {string} line */
  async function replyTo(line) {
    /** @type {Message} */
    const reply = { done: true };
    await serve(parse(line), reply).catch((error) => Object.assign(reply, describe(error)));
    return { ...reply, guessed: stage?.guessed };
  }

  Object.assign(world, { module: { exports: {} }, exports: {} });
  delete world.std;
  delete world.os;
  delete world.__loadScript;
  world.noLoad = () => {
    throw Object.assign(new Error("import"), { name: "PermissionError" });
  };
  for (let line; (line = std.in.getline()) !== null; ) {
    std.out.puts(stringify(await replyTo(line)) + "\n");
    std.out.flush();
  }
})();
