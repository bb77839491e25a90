"""Prints a module that lists every name in pygame, from the folder of its type stubs.

With it, the lab's stand-in tells a gap of its own from a name that a learner has misspelt.
"""

import ast
import pathlib
import sys

BASE_CLASSES = {"Vector2": "_GenericVector", "Rect": "_GenericRect"}


def names_in(statements: list[ast.stmt]) -> list[str]:
    names = []
    for statement in statements:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            names.append(statement.name)
        elif isinstance(statement, (ast.AnnAssign, ast.Assign)):
            names += [node.id for node in ast.walk(statement)
                      if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
        elif isinstance(statement, ast.ImportFrom):
            names += [each.asname for each in statement.names if each.asname]
    return sorted(set(names))


def main(folder: str) -> None:
    stubs = sorted(pathlib.Path(folder).glob("*.pyi"))
    names = {"modules": [stub.stem for stub in stubs if not stub.stem.startswith("_")]}
    for stub in stubs:
        statements = ast.parse(stub.read_text(encoding="utf-8")).body
        names[stub.stem] = names_in(statements)
        for each in statements:
            if isinstance(each, ast.ClassDef):
                names[each.name] = names.get(each.name, []) + names_in(each.body)
    for name, base in BASE_CLASSES.items():
        names[name] += names.get(base, [])
    print(f"NAMES = {names!r}")


main(sys.argv[1])
