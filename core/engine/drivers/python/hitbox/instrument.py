"""Rewrites a game so that recorder.py sees its comparisons, and tells the lab where they stand.

`if a.x < b.x:` becomes `if _lab_decide(1, _lab_moment(), _lab_compare(0, "<", a.x, b.x)):`.
"""

import ast
import bisect
import itertools
import re
from typing import Any

from . import variables
from .channel import Message, send
from .lower import utf16_length

SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
LIBRARY_TEST = re.compile("collide|^contains$|^overlap(_area)?$")
LONGEST_TEXT = 600  # In bytes.
MOST_LINES = 8  # That are listed for a branch.


def name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


def is_library_test(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and bool(LIBRARY_TEST.search(name_of(node.func)))


def is_test(node: ast.AST) -> bool:
    if isinstance(node, ast.BoolOp):
        return any(map(is_test, node.values))
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return is_test(node.operand)
    return isinstance(node, ast.Compare) or is_library_test(node)


def acting_lines(statements: list) -> list:
    """Those that do something, as opposed to asking more or handing an answer on."""

    def acts(statement: Any) -> bool:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            return not isinstance(getattr(statement.value, "value", None), bool)
        return not isinstance(
            statement,
            (ast.If, ast.Pass, ast.Return, ast.Break, ast.Continue, ast.Global, ast.Nonlocal),
        )

    return [each.lineno for each in statements if acts(each)][:MOST_LINES]


class Instrumenter(ast.NodeTransformer):
    def __init__(self, path: str, source: str, sites: list) -> None:
        self.path, self.sites = path, sites
        self.lines = source.split("\n")
        self.line_starts = [0, *itertools.accumulate(utf16_length(line) + 1 for line in self.lines)]
        self.units = source.encode("utf-16-le")
        self.function = ""
        self.is_in_decision = False

    def span(self, node: Any) -> list:
        ends = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        return [
            self.line_starts[line - 1]
            + utf16_length(self.lines[line - 1].encode()[:column].decode(errors="replace"))
            for line, column in ends
        ]

    def add_site(self, kind: str, span: list, **more: Any) -> int:
        line, last_line = (bisect.bisect(self.line_starts, end) for end in span)
        text = self.units[2 * span[0]:2 * span[1]][:LONGEST_TEXT].decode("utf-16-le", "replace")
        self.sites.append(
            {
                "kind": kind,
                "file": self.path,
                "span": span,
                "line": line,
                "lastLine": last_line,
                "text": text,
                "function": self.function,
                **more,
            }
        )
        return len(self.sites) - 1

    def hook(self, name: str, at: ast.AST, *arguments: Any) -> ast.expr:
        values = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
        call = ast.Call(ast.Name(f"_lab_{name}", ast.Load()), values, [])
        return ast.fix_missing_locations(ast.copy_location(call, at))

    def decision(self, node: ast.expr, if_yes: Any = (), if_no: Any = ()) -> ast.expr:
        guards = [[each[0].lineno, each[-1].end_lineno] if each else [] for each in (if_no, if_yes)]
        site = self.add_site(
            "decision",
            self.span(node),
            guards=guards,
            lines=[acting_lines(if_no), acting_lines(if_yes)],
        )
        was_in_decision, self.is_in_decision = self.is_in_decision, True
        answer = super().visit(node)
        self.is_in_decision = was_in_decision
        return self.hook("decide", node, site, self.hook("moment", node), answer)

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr) and not self.is_in_decision and is_test(node):
            return self.decision(node)
        for _, block in ast.iter_fields(node):
            for index, each in enumerate(block if isinstance(block, list) else ()):
                if isinstance(each, ast.If):
                    setattr(each, "following", block[index + 1:])
        return super().visit(node)

    def visit_If(self, node: Any) -> Any:
        leaves = isinstance(node.body[-1], (ast.Return, ast.Continue))
        otherwise = node.orelse or (node.following if leaves else [])
        test = self.decision(node.test, node.body, otherwise)
        node.test = ast.copy_location(ast.Constant(0), node.test)
        self.generic_visit(node)
        node.test = test
        return node

    def visit_FunctionDef(self, node: Any) -> Any:
        outer, self.function = self.function, node.name
        self.add_site("function", self.span(node))
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_For(self, node: Any) -> Any:
        variables.loop_names.update(name_of(each) for each in ast.walk(node.target))
        return self.generic_visit(node)

    def visit_Compare(self, node: Any) -> Any:
        if not all(type(sign) in SIGNS for sign in node.ops):
            return self.generic_visit(node)
        operands = [node.left, *node.comparators]
        spans = [self.span(each) for each in operands]
        links = []
        for index, sign in enumerate(SIGNS[type(each)] for each in node.ops):
            whole = self.span(node) if len(spans) == 2 else [spans[index][0], spans[index + 1][1]]
            site = self.add_site("comparison", whole, sign=sign, operands=spans[index:index + 2])
            left = self.hook("last_operand", node) if index else self.visit(node.left)
            right = self.visit(operands[index + 1])
            links.append(self.hook("compare", operands[index], site, sign, left, right))
        return ast.copy_location(ast.BoolOp(ast.And(), links), node) if links[1:] else links[0]

    def visit_Call(self, node: Any) -> Any:
        if not is_library_test(node):
            return self.generic_visit(node)
        site = self.add_site("call", self.span(node))
        return self.hook("claim", node, site, self.hook("moment", node), self.generic_visit(node))


def uses_of_names(trees: dict) -> Message:
    """A name alone, as a statement or a condition, is only `named`: that calls nothing."""
    used, named = set(), {}
    for path, tree in trees.items():
        for parent in ast.walk(tree):
            if isinstance(parent, ast.FunctionDef) and parent.decorator_list:
                used.add(parent.name)  # Such as a property.
            for child in ast.iter_child_nodes(parent):
                if not isinstance(child, (ast.Name, ast.Attribute)):
                    continue
                if isinstance(parent, (ast.Expr, ast.If)):
                    named[name_of(child)] = [path, child.lineno]
                else:
                    used.add(name_of(child))
    return {"used": sorted(used), "named": named}


def instrumented(scripts: dict) -> dict:
    """From the sources to their code, both by path."""
    trees = {path: ast.parse(source, path) for path, source in scripts.items()}
    uses = uses_of_names(trees)
    sites: list = []
    codes = {
        path: compile(Instrumenter(path, scripts[path], sites).visit(tree), path, "exec")
        for path, tree in trees.items()
    }
    send({"sites": sites, **uses})
    return codes
