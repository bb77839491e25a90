// Takes the lab's requests, one after another. See README.md in core/engine.

import { Attempt } from "./functions.js";
import { Game } from "./game.js";
import { CODE_FILE, lab, nextRequest, send, sendError, world } from "./lab.js";
import { lower } from "./lower.js";
import { Stage } from "./p5.js";

const stage = new Stage(world);
/** @type {Attempt | undefined} */
let attempt;
/** @type {Game} */
let game;

/** @param {import("./lab.js").Message} request */
async function play(request) {
  if (request.play) await (game = new Game(stage, request.play)).start((source) => lab.evaluate(source, CODE_FILE));
  for (const input of request.inputs) send(await game.play(input));
}

Object.assign(world, { module: { exports: {} }, exports: {} });
for (;;) {
  const request = nextRequest();
  try {
    if ("compile" in request) lab.evaluate(`if (false) (function () {${request.compile}\n})`, CODE_FILE);
    else if ("lower" in request) send(lower(request.lower));
    else if ("load" in request) attempt = new Attempt(request.load, stage);
    else if ("ask" in request) attempt?.ask(request.ask, request.work);
    else play(request).catch(sendError);
    lab.runJobs();
  } catch (error) {
    sendError(error);
  }
}
