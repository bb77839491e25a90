"""Lowers Python's syntax tree to the small tree of core/engine/README.md. Nothing is run."""

import ast
import gc
import itertools
import re
from typing import Any

Node = list  # [kind, line, start, end, text, *children]
LINE, START, END = 1, 2, 3

OPERATORS = {
    "Add": "+", "Sub": "-", "Mult": "*", "Div": "/", "FloorDiv": "//", "Pow": "**", "BitXor": "^",
    "BitAnd": "&", "BitOr": "|", "And": "and", "Or": "or", "Not": "not", "USub": "-", "UAdd": "+",
    "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=", "Eq": "==", "NotEq": "!=", "Is": "==",
    "IsNot": "!=", "In": "in", "NotIn": "not in",
}
LARGEST_NUMBER = 1e15
LONGEST_TEXT = 40
NO_CODE = r"""(?s)'''.*?'''|\"\"\".*?\"\"\"|'[^'\n]*'|"[^"\n]*"|#[^\n]*|[\U00010000-\U0010ffff]"""


def operator(node: ast.AST) -> str:
    return OPERATORS.get(type(node).__name__, "?")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class Lowering:
    """Has a method for each of ast's types that it knows, under the name of that type."""

    def __init__(self, source: str) -> None:
        self.lines = re.split("(?<=\n)", source)
        self.starts = [0, *itertools.accumulate(map(utf16_length, self.lines))]
        # As many characters as the lab counts, with no bracket in a text or a comment.
        self.units = re.sub(NO_CODE, lambda found: " " * utf16_length(found.group()), source)
        # For each function around the present node: the names it stores, and those it shares.
        self.scopes: list = [(set(), set())]

    def offset(self, line: int, column: int) -> int:
        """ast counts a column in bytes of UTF-8, and the lab counts as Qt does."""
        text = self.lines[line - 1]
        if not text.isascii():
            column = utf16_length(text.encode()[:column].decode(errors="ignore"))
        return self.starts[line - 1] + column

    def make(self, node: Any, kind: str, text: str = "", *children: Node) -> Node:
        if not hasattr(node, "lineno"):
            return [kind, 0, 0, 0, text, *children]
        start = self.offset(node.lineno, node.col_offset)
        end = self.offset(node.end_lineno, node.end_col_offset)
        return [kind, node.lineno, start, end, text, *children]

    def lowered(self, node: Any) -> Node:
        return getattr(self, type(node).__name__, self.unknown)(node)

    def each(self, *nodes: Any) -> list:
        return [self.lowered(node) for node in nodes if node is not None]

    def block(self, node: Any, statements: list) -> Node:
        return self.make(node, "block", "", *self.each(*statements))

    def joined(self, word: str, parts: list) -> Node:
        whole = parts[0]
        for part in parts[1:]:
            whole = self.between(word, whole, part)
        return whole

    def between(self, word: str, left: Node, right: Node) -> Node:
        """ast has no node for a part of a chain. Its span takes in the brackets that it needs."""
        start, end = left[START], right[END]
        steps = [(sign == "(") - (sign == ")") for sign in self.units[start:end]]
        closed = -min(itertools.accumulate([0, *steps]))
        for _ in range(closed):
            start = max(0, self.units.rfind("(", 0, start))
        for _ in range(closed + sum(steps)):
            end = self.units.find(")", end) + 1 or end
        return ["binary", left[LINE], start, end, word, left, right]

    def unknown(self, node: Any) -> Node:
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        text = ":" if isinstance(node, ast.Slice) else ""
        return self.make(node, "unknown", text, *self.each(*parts))

    def Constant(self, node: Any) -> Node:
        value = node.value
        if value is None or isinstance(value, bool):
            return self.make(node, "truth", {True: "yes", False: "no", None: "nothing"}[value])
        if isinstance(value, (int, float)) and abs(value) < LARGEST_NUMBER:
            return self.make(node, "number", repr(value))
        return self.make(node, "text", value[:LONGEST_TEXT] if isinstance(value, str) else "")

    def Name(self, node: Any) -> Node:
        if isinstance(node.ctx, ast.Store):
            self.scopes[-1][0].add(node.id)
        return self.make(node, "name", node.id)

    def Attribute(self, node: Any) -> Node:
        return self.make(node, "member", node.attr, self.lowered(node.value))

    def Subscript(self, node: Any) -> Node:
        return self.make(node, "index", "", *self.each(node.value, node.slice))

    def Expr(self, node: Any) -> Node:
        return self.lowered(node.value)

    Index = Await = Expr

    def Call(self, node: Any) -> Node:
        return self.make(node, "call", "", *self.each(node.func, *node.args, *node.keywords))

    def Starred(self, node: Any) -> Node:
        return self.make(node, "unknown", "...", self.lowered(node.value))

    def keyword(self, node: Any) -> Node:
        return self.make(node, "field", node.arg or "", self.lowered(node.value))

    def BinOp(self, node: Any) -> Node:
        return self.make(node, "binary", operator(node.op), *self.each(node.left, node.right))

    def BoolOp(self, node: Any) -> Node:
        return self.joined(operator(node.op), self.each(*node.values))

    def Compare(self, node: Any) -> Node:
        sides = self.each(node.left, *node.comparators)
        steps = zip(map(operator, node.ops), sides, sides[1:])
        return self.joined("and", [self.between(*step) for step in steps])

    def UnaryOp(self, node: Any) -> Node:
        return self.make(node, "unary", operator(node.op), self.lowered(node.operand))

    def IfExp(self, node: Any) -> Node:
        return self.make(node, "choice", "", *self.each(node.test, node.body, node.orelse))

    def List(self, node: Any) -> Node:
        return self.make(node, "list", "", *self.each(*node.elts))

    Tuple = List

    def ListComp(self, node: Any) -> Node:
        loop = node.generators[0]
        parts = self.each(loop.target, loop.iter, node.elt, *loop.ifs)
        return self.make(node, "comprehension", "", *parts)

    GeneratorExp = ListComp

    def Dict(self, node: Any) -> Node:
        fields = [
            self.make(value, "field", str(getattr(key, "value", "")), self.lowered(value))
            for key, value in zip(node.keys, node.values)
        ]
        return self.make(node, "list", "", *fields)

    def Assign(self, node: Any) -> Node:
        steps = [self.make(node, "assign", "", *self.each(to, node.value)) for to in node.targets]
        return self.make(node, "block", "", *steps)

    def AnnAssign(self, node: Any) -> Node:
        if not node.value:
            return self.lowered(node.target)
        return self.make(node, "assign", "", *self.each(node.target, node.value))

    NamedExpr = AnnAssign

    def AugAssign(self, node: Any) -> Node:
        target, change = self.each(node.target, node.value)
        sign = operator(node.op)
        value = self.make(node, "binary", sign, target, change)
        return self.make(node, "assign", sign, target, value)

    def If(self, node: Any) -> Node:
        branches = self.block(node, node.body), self.block(node, node.orelse)
        return self.make(node, "if", "", self.lowered(node.test), *branches)

    def For(self, node: Any) -> Node:
        target, items = self.each(node.target, node.iter)
        return self.make(node, "each", "", target, items, self.block(node, node.body))

    def While(self, node: Any) -> Node:
        return self.make(node, "while", "", self.lowered(node.test), self.block(node, node.body))

    def Return(self, node: Any) -> Node:
        value = self.lowered(node.value) if node.value else self.make(node, "truth", "nothing")
        return self.make(node, "return", "", value)

    def Break(self, node: Any) -> Node:
        return self.make(node, "jump", type(node).__name__.lower())

    Continue = Break

    def FunctionDef(self, node: Any) -> Node:
        self.scopes.append((set(), set()))
        if isinstance(node, ast.Lambda):
            body = self.make(node, "return", "", self.lowered(node.body))
        else:
            body = self.block(node, node.body)
        stored, shared = self.scopes.pop()
        own = [self.make(node, "name", name) for name in sorted(stored - shared)]
        arguments = node.args.posonlyargs + node.args.args
        given = [self.make(each, "name", each.arg) for each in arguments]
        for parameter, default in zip(reversed(given), reversed(node.args.defaults)):
            parameter.append(self.lowered(default))
        parts = self.make(node, "list", "", *given), self.make(node, "list", "", *own), body
        decorators = self.each(*getattr(node, "decorator_list", []))
        return self.make(node, "function", getattr(node, "name", ""), *parts, *decorators)

    AsyncFunctionDef = Lambda = FunctionDef

    def ClassDef(self, node: Any) -> Node:
        bases = self.make(node, "list", "", *self.each(*node.bases))
        return self.make(node, "class", node.name, bases, self.block(node, node.body))

    def Module(self, node: Any) -> Node:
        return self.block(node, node.body)

    With = Try = Module

    def Import(self, node: Any) -> Node:
        modules = [self.make(node, "import", each.name) for each in node.names]
        return self.make(node, "block", "", *modules)

    def ImportFrom(self, node: Any) -> Node:
        return self.make(node, "import", node.module or "")

    def Pass(self, node: Any) -> Node:
        return self.block(node, [])

    def Global(self, node: Any) -> Node:
        self.scopes[-1][1].update(node.names)
        return self.block(node, [])

    Nonlocal = Global


def lower(source: str) -> Node:
    gc.disable()  # A tree has no cycles, and looking for them takes as long as building it.
    try:
        return Lowering(source).lowered(ast.parse(source))
    finally:
        gc.enable()
