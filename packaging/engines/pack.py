"""Writes files as an archive for the engines: see core/engine/guest/files.c.

Usage: pack.py ARCHIVE [--compile] PLACE=SOURCE...

A source is a file or a folder. With --compile, Python's own library is stored as bytecode, for
the version of Python that runs this. Two archives end to end are one archive.
"""

import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER

# They need a screen, a network or an installer, or only serve Python's own development.
LEFT_OUT = {"__pycache__", "_pyrepl", "curses", "ensurepip", "idlelib", "pydoc_data", "test",
            "tkinter", "turtle.py", "turtledemo", "venv", "wsgiref", "xmlrpc"}
BYTECODE_HEADER = MAGIC_NUMBER + bytes(12)  # No flags, and no source to compare a date with.


def files_in(place: str, source: str) -> list[tuple[str, str]]:
    if not os.path.isdir(source):
        return [(place, source)]
    names = sorted(set(os.listdir(source)) - LEFT_OUT)
    return [file for name in names for file in files_in(f"{place}/{name}", f"{source}/{name}")]


def record(path: str, content: bytes) -> bytes:
    return b"".join(len(part).to_bytes(4, "little") + part for part in (path.encode(), content))


def compiled(path: str, content: bytes) -> bytes:
    if not path.endswith(".py"):
        return b""
    code = compile(content, "/" + path, "exec", optimize=2)
    return record(path + "c", BYTECODE_HEADER + marshal.dumps(code))


def main(archive: str, *arguments: str) -> None:
    store = compiled if "--compile" in arguments else record
    records = []
    for pair in arguments:
        place, _, source = pair.partition("=")
        for path, file in files_in(place, source) if source else []:
            with open(file, "rb") as opened:
                records.append(store(path, opened.read()))
    with open(archive, "wb") as written:
        written.write(b"".join(records))


main(*sys.argv[1:])
