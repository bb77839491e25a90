// Lowers acorn's syntax tree to the small tree of core/engine/README.md. Nothing is run.

import * as acorn from "../vendor/acorn.js";

/** @param {string} source */
export function lower(source) {
  /** @typedef {any[]} Node [kind, line, start, end, text, ...children] */
  const FIRST_CHILD = 5;
  /** @type {Record<string, string>} */
  const OPERATORS = { "===": "==", "!==": "!=", "&&": "and", "||": "or", "!": "not" };

  /** The line of each character. Asking acorn for lines would make it much slower. */
  const lineAt = new Int32Array(source.length + 1);
  let lineStart = 0;
  source.split("\n").forEach((line, index) => lineAt.fill(index + 1, lineStart, (lineStart += line.length + 1)));

  /** The names that each function around the present node declares. @type {Node[][]} */
  const declared = [[]];

  /** @param {any} node @param {string} kind @param {string} text @param {Node[]} children @returns {Node} */
  const make = (node, kind, text, children = []) => [kind, lineAt[node.start], node.start, node.end, text, ...children];
  /** @param {any[]} nodes */
  const each = (nodes) => nodes.filter(Boolean).map(lowered);
  /** @param {any} node @param {any[]} statements */
  const block = (node, statements) => make(node, "block", "", each(statements));
  /** @param {any} key */
  const nameOf = (key) => String(key?.name ?? key?.value ?? "");

  /** @param {Node} target */
  function declare(target) {
    if (target[0] === "name") declared[declared.length - 1].push(target);
    else target.slice(FIRST_CHILD).forEach(declare);
    return target;
  }

  /** @param {any} node @param {string} name */
  function routine(node, name) {
    declared.push([]);
    const body = node.expression ? make(node, "return", "", each([node.body])) : lowered(node.body);
    const locals = make(node, "list", "", declared.pop());
    return make(node, "function", name, [make(node, "list", "", each(node.params)), locals, body]);
  }

  /** @param {any} node @returns {Node} */
  function lowered(node) {
    switch (node.type) {
      case "Literal":
        if (typeof node.value === "number") return make(node, "number", String(node.value));
        if (typeof node.value === "string") return make(node, "text", node.value.slice(0, 40));
        if (node.value === null) return make(node, "truth", "nothing");
        return make(node, "truth", node.value ? "yes" : "no");
      case "Identifier":
      case "PrivateIdentifier":
        return make(node, "name", node.name);
      case "ThisExpression":
        return make(node, "name", "this");
      case "MemberExpression":
        if (node.computed) return make(node, "index", "", each([node.object, node.property]));
        return make(node, "member", node.property.name, each([node.object]));
      case "CallExpression":
      case "NewExpression":
        return make(node, "call", "", each([node.callee, ...node.arguments]));
      case "BinaryExpression":
      case "LogicalExpression":
        return make(node, "binary", OPERATORS[node.operator] ?? node.operator, each([node.left, node.right]));
      case "UnaryExpression":
        return make(node, "unary", OPERATORS[node.operator] ?? node.operator, each([node.argument]));
      case "ConditionalExpression":
        return make(node, "choice", "", each([node.test, node.consequent, node.alternate]));
      case "ArrayExpression":
      case "ArrayPattern":
        return make(node, "list", "", each(node.elements));
      case "ObjectExpression":
      case "ObjectPattern":
        return make(node, "list", "", each(node.properties));
      case "Property":
        return make(node, "field", nameOf(node.key), each([node.value]));
      case "AssignmentPattern":
        return node.left.name ? make(node.left, "name", node.left.name, each([node.right])) : lowered(node.left);
      case "AssignmentExpression": {
        const [target, value] = each([node.left, node.right]);
        const operator = node.operator.slice(0, -1);
        return make(node, "assign", operator, [target, operator ? make(node, "binary", operator, [target, value]) : value]);
      }
      case "UpdateExpression": {
        const target = lowered(node.argument);
        const [sign] = node.operator;
        return make(node, "assign", sign, [target, make(node, "binary", sign, [target, make(node, "number", "1")])]);
      }
      case "VariableDeclaration":
        return make(node, "block", node.kind, each(node.declarations));
      case "VariableDeclarator": {
        const target = declare(lowered(node.id));
        return node.init ? make(node, "assign", "", [target, lowered(node.init)]) : target;
      }
      case "IfStatement":
        return make(node, "if", "", [lowered(node.test), block(node, [node.consequent]), block(node, [node.alternate])]);
      case "SwitchStatement":
        return block(node, node.cases);
      case "SwitchCase": // It may or may not run, and a break leaves it, as with a loop.
        return make(node, "while", "", [make(node, "unknown", ""), block(node, node.consequent)]);
      case "ForStatement": {
        const start = block(node, [node.init]);
        const loop = make(node, "while", "", [make(node, "unknown", ""), block(node, [node.update, node.body])]);
        return make(node, "block", "", [start, loop]);
      }
      case "WhileStatement":
      case "DoWhileStatement":
        return make(node, "while", "", each([node.test, node.body]));
      case "ForOfStatement":
      case "ForInStatement": {
        const target = node.left.declarations ? declare(lowered(node.left.declarations[0].id)) : lowered(node.left);
        const items = node.type === "ForOfStatement" ? lowered(node.right) : make(node, "unknown", "");
        return make(node, "each", "", [target, items, lowered(node.body)]);
      }
      case "ReturnStatement":
        return make(node, "return", "", [node.argument ? lowered(node.argument) : make(node, "truth", "nothing")]);
      case "BreakStatement":
        return make(node, "jump", "break");
      case "ContinueStatement":
        return make(node, "jump", "continue");
      case "FunctionDeclaration":
        return routine(node, nameOf(node.id));
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return routine(node, "");
      case "MethodDefinition":
        return routine(node.value, nameOf(node.key));
      case "PropertyDefinition": {
        const field = make(node, "member", nameOf(node.key), [make(node, "name", "this")]);
        return node.value ? make(node, "assign", "", [field, lowered(node.value)]) : block(node, []);
      }
      case "ClassDeclaration":
      case "ClassExpression":
        return make(node, "class", nameOf(node.id), [make(node, "list", "", each([node.superClass])), block(node, node.body.body)]);
      case "Program":
      case "BlockStatement":
        return block(node, node.body);
      case "TryStatement":
        return lowered(node.block);
      case "ExpressionStatement":
      case "ChainExpression":
        return lowered(node.expression);
      case "ExportNamedDeclaration":
      case "ExportDefaultDeclaration":
        return block(node, [node.declaration]);
      case "ImportDeclaration":
        return make(node, "import", nameOf(node.source));
      case "EmptyStatement":
        return block(node, []);
      case "SequenceExpression":
        return make(node, "list", ",", each(node.expressions));
      case "SpreadElement":
        return make(node, "unknown", "...", each([node.argument]));
      default:
        return make(node, "unknown", "", each([node.argument, ...(node.expressions ?? [])]));
    }
  }

  // QuickJS's regular expressions make this look ahead through the whole file, for every function.
  acorn.Parser.prototype.strictDirective = () => false;
  const options = { ecmaVersion: "latest", allowReturnOutsideFunction: true };
  /** @param {string} sourceType */
  const parseAs = (sourceType) => new acorn.Parser({ ...options, sourceType }, source).parse();
  try {
    return lowered(parseAs("script"));
  } catch (error) {
    // Only a module may import and export, and only a script may leave strict mode's rules.
    if (!String(error).includes("sourceType: module")) throw error;
    return lowered(parseAs("module"));
  }
}
