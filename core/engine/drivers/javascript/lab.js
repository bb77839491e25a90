// Requests, replies and errors: see README.md in core/engine.

/**
 * What guest/javascript.c gives the drivers.
 * @typedef {object} Lab
 * @property {(text: string) => void} send Adds to the reply.
 * @property {() => string} awaitRequest Ends the reply, and gives the next request.
 * @property {(path: string) => string | null} readText
 * @property {() => number} workDone Since the request began.
 * @property {(milliseconds: number) => void} passTime
 * @property {(source: string, path: string, isModule?: boolean) => any} evaluate
 * @property {() => void} runJobs Until no promise has anything left to do.
 * @property {() => [string, number]} place The file and line that the learner's code is at.
 * @property {() => number} callStack A number for the learner's calls that led here.
 * @property {(closure: Function) => [string, number][]} closure Its variables' names and addresses.
 * @property {(closure: Function, index: number, value?: unknown) => any} closedVariable Gets or sets one.
 * @property {() => string[]} lexicalNames Those of the top level's let, const and class.
 * @property {(path: string) => string} moduleSource The engine calls these two.
 * @property {(promise: Promise<unknown>, reason: unknown, isHandled: boolean) => void} onRejection
 */
/** @typedef {Record<string, any>} Message */

/** @type {Message} */
export const world = globalThis;
/** @type {Lab} */
export const lab = world.hitboxLab;
delete world.hitboxLab;

/** The name of source that comes in a request. */
export const CODE_FILE = "/project/<code>";

const { parse, stringify } = JSON; // The learner's code may replace them.

/** An error that has a name in RunError::Kind. */
export class Stop extends Error {
  /** @param {"TooMuchOutput" | "AsksForInput" | "LabLacks"} kind @param {string} message */
  constructor(kind, message = kind) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} part */
export const send = (part) => lab.send(stringify(part) + ",");

/** Ends the reply, and waits. @returns {Message} */
export const nextRequest = () => parse(lab.awaitRequest());

/** @param {any} error */
export function sendError(error) {
  const [, file = "", line = 0] = /(\/project\/.*?):(\d+)/.exec(error?.stack ?? "") ?? [];
  const message = (error instanceof Stop ? error.message : String(error)).slice(0, 300);
  let kind = error instanceof Stop ? error.kind : "Exception";
  if (message.endsWith("Error: stack overflow")) kind = "RecursionError";
  else if (/^InternalError: (out of memory|string too long)/.test(message)) kind = "MemoryError";
  else if (error instanceof SyntaxError) kind = "SyntaxError";
  send({ error: { kind, message, file, line: Number(line) } });
}
