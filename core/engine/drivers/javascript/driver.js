// Takes the lab's requests, one after another. See README.md in core/engine.

import { installWindow } from "./browser/window.js";
import { Attempt } from "./functions.js";
import { play } from "./game/game.js";
import { CODE_FILE, lab, nextRequest, send, sendError } from "./lab.js";
import { lower } from "./lower.js";
import { prepare } from "./p5.js";

/** @type {Attempt | undefined} */
let attempt;

installWindow();
for (;;) {
  const request = nextRequest();
  try {
    if ("prepare" in request) prepare(request.prepare, request.forFunctions);
    else if ("compile" in request) lab.evaluate(`if (false) (function () {${request.compile}\n})`, CODE_FILE);
    else if ("lower" in request) send(lower(request.lower));
    else if ("load" in request) attempt = new Attempt(request.load);
    else if ("ask" in request) attempt?.ask(request.ask, request.work);
    else if ("play" in request) play(request);
    lab.runJobs();
  } catch (error) {
    sendError(error);
  }
}
