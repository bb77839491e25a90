// Rewrites a script so that recorder.js sees its comparisons, and tells the lab where they stand.
// `if (a.x < b.x)` becomes `if ($labDecide(1, $labMoment(), $labCompare(0, "<", a.x, b.x)))`.
// Every line keeps its number.

import * as acorn from "../../vendor/acorn.js";
import { send } from "../lab.js";

const SIGNS = /^([<>]=?|[=!]==?)$/;
const LONGEST_TEXT = 300;
const MOST_LINES = 8; // That are listed for a branch.

/** @param {any} node @returns {any} */
const bare = (node) => (node.type === "ParenthesizedExpression" ? bare(node.expression) : node);
/** @param {any} node @returns {string} */
const nameOf = (node) => node?.name ?? node?.property?.name ?? "";
/** @param {any} node */
const isComparison = (node) => node.type === "BinaryExpression" && SIGNS.test(node.operator);
/** @param {any} node */
const isLibraryTest = (node) => node.type === "CallExpression" && /^collide/.test(nameOf(node.callee));
/** @param {any} node @returns {any[]} */
const statementsOf = (node) => (node?.type === "BlockStatement" ? node.body : node ? [node] : []);

/** @param {any} given @returns {boolean} */
function isTest(given) {
  const node = bare(given);
  if (node.type === "LogicalExpression") return isTest(node.left) || isTest(node.right);
  return node.operator === "!" ? isTest(node.argument) : isComparison(node) || isLibraryTest(node);
}

/** Whether it does something, as opposed to asking more or handing an answer on. @param {any} statement */
function acts({ type, expression }) {
  if (expression?.type === "AssignmentExpression" && expression.left.name) return typeof expression.right.value !== "boolean";
  return !/^(If|Return|Break|Continue|Empty)Statement$/.test(type);
}

/** @param {any} node @returns {any[]} */
function childrenOf(node) {
  return Object.values(node).flat().filter((each) => typeof each?.type === "string").sort((a, b) => a.start - b.start || b.end - a.end);
}

/** @param {string} source @returns {any} Nothing if it does not parse: the engine then says why. */
function parsed(source) {
  for (const sourceType of ["script", "module"]) {
    try {
      return acorn.parse(source, { ecmaVersion: "latest", sourceType, preserveParens: true, locations: true });
    } catch {
      // The other kind may do.
    }
  }
}

let siteCount = 0;

class Instrumenter {
  /** @type {object[]} */
  sites = [];
  /** A name that stands alone, as a statement or a condition, is only `named`: that calls nothing. */
  uses = { used: new Set(), named: new Map() };
  function = "";
  isInDecision = false;

  /** @param {string} source @param {string} path */
  constructor(source, path) {
    this.source = source;
    this.path = path;
  }

  /** @param {string} kind @param {any} node @param {object} [more] */
  addSite(kind, { start, end, loc }, more) {
    this.sites.push({ kind, file: this.path, span: [start, end], line: loc.start.line, lastLine: loc.end.line,
      text: this.source.slice(start, end).slice(0, LONGEST_TEXT), function: this.function, ...more });
    return siteCount++;
  }

  /** @param {any} node @param {any[][]} branches The statements after a no, and after a yes. @param {any} parent */
  decision(node, branches, parent) {
    const lines = branches.map((each) => each.filter(acts).slice(0, MOST_LINES).map(({ loc }) => loc.start.line));
    const guards = branches.map((each) => [each[0]?.loc.start.line, each.at(-1)?.loc.end.line]);
    const site = this.addSite("decision", node, { lines, guards });
    const wasInDecision = this.isInDecision;
    this.isInDecision = true;
    const text = this.rewritten(node, parent);
    this.isInDecision = wasInDecision;
    return ` $labDecide(${site}, $labMoment(), (${text}))`;
  }

  /** @param {any} node */
  comparison(node) {
    const { left, right, operator } = node;
    const site = this.addSite("comparison", node, { sign: operator.slice(0, 2), operands: [[left.start, left.end], [right.start, right.end]] });
    const lineEnds = this.source.slice(left.end, right.start).replace(/[^\n]/g, "");
    return ` $labCompare(${site}, "${operator}", ${this.rewritten(left, node)},${lineEnds} ${this.rewritten(right, node)})`;
  }

  /** @param {any} node @param {any} parent */
  noteUse(node, parent) {
        const isGiven = parent.id === node || parent.key === node || (parent.left === node && parent.operator === "=");
    const isPlainFunction = /Function/.test((parent.init ?? parent.right ?? parent.value ?? parent).type) && parent.kind !== "get";
    const isDefined = parent.property === node || (isGiven && isPlainFunction);
    if (typeof node.value === "string") this.uses.used.add(node.value.replace(/\(.*/, "")); // As in setInterval("step()").
    if (node.callee?.computed) this.uses.used.add("eval"); // As in screens[name]().
const standsAlone = parent.type === "ExpressionStatement" || parent.type === "IfStatement";
    if (!nameOf(node) || isDefined) return;
    if (standsAlone) this.uses.named.set(nameOf(node), [this.path, node.loc.start.line]);
    else this.uses.used.add(nameOf(node));
  }

  /** @param {any} node @param {any} parent @returns {string} */
  rewritten(node, parent) {
    this.noteUse(node, parent);
    // A loop's own test is no collision test, and there are very many of them.
    if (parent.type === "ForStatement" && parent.test === node && isComparison(node)) return this.source.slice(node.start, node.end);
    if (!this.isInDecision && isTest(node)) return this.decision(node, [[], []], parent);
    if (isComparison(node)) return this.comparison(node);

    const outer = { function: this.function, isInDecision: this.isInDecision };
    if (/Function/.test(node.type)) {
      const name = nameOf(node.id ?? parent.key ?? parent.id ?? parent.left);
      Object.assign(this, { function: name || this.function, isInDecision: false });
      if (name) this.addSite("function", node);
    }
    const call = isLibraryTest(node) ? this.addSite("call", node) : -1;
    let [text, at] = ["", node.start];
    for (const child of childrenOf(node)) {
      if (child.start < at) continue; // The x of {x} is there twice.
      const isCondition = node.type === "IfStatement" && child === node.test;
      text += this.source.slice(at, child.start) + (isCondition ? this.decision(child, branchesOf(node, parent), node) : this.rewritten(child, node));
      at = child.end;
    }
    text += this.source.slice(at, node.end);
    Object.assign(this, outer);
    return call < 0 ? text : ` $labClaim(${call}, $labMoment(), ${text})`;
  }
}

/** After an early exit, what follows the `if` is its other branch. @param {any} node @param {any} parent */
function branchesOf(node, parent) {
  const ifYes = statementsOf(node.consequent);
  const leaves = /^(Return|Continue)/.test(ifYes.at(-1)?.type) && Array.isArray(parent.body);
  return [!node.alternate && leaves ? parent.body.slice(parent.body.indexOf(node) + 1) : statementsOf(node.alternate), ifYes];
}

/** @param {string} source @param {string} path */
export function instrumented(source, path) {
  const tree = parsed(source);
  if (!tree) return { text: source, isModule: false };
  const instrumenter = new Instrumenter(source, path);
  const text = source.slice(0, tree.start) + instrumenter.rewritten(tree, {});
  const { used, named } = instrumenter.uses;
  send({ sites: instrumenter.sites, used: [...used], named: Object.fromEntries(named) });
  return { text, isModule: tree.sourceType === "module" };
}
