"""Reads a .pyxres file, which is a zip, in both of its formats."""

import json
import os
import re
import zipfile
from typing import Any

from hitbox.stage import stage

from ._canvas import PALETTE, Grid, images, tilemaps

OLD_FOLDER = "pyxel_resource/"
OLD_TILES_PER_ROW = 32


def fill(grid: Grid, rows: list) -> None:
    """The last row and the last cell of a row stand for all after them."""
    padded = [row + row[-1:] * (grid.width - len(row)) for row in rows]
    grid.rows = padded + padded[-1:] * (grid.height - len(rows))
    grid.own_rows, grid.pictures = set(), {}


def tiles_of(numbers: list, width: int) -> list:
    numbers = numbers + numbers[-1:] * min(4, 2 * width - len(numbers))
    return list(zip(numbers[::2], numbers[1::2]))


def read_toml(text: str, wanted: dict) -> None:
    """Each table's `data` is also JSON, which is read far faster than tomllib would."""
    for name, grids in wanted.items():
        tables = re.findall(rf"^\[\[{name}\]\]\n((?:.+\n?)+)", text, re.MULTILINE)
        for grid, table in zip(grids, tables):
            fields = dict(re.findall(r"^(\w+) = (.*)$", table, re.MULTILINE))
            rows = json.loads(fields["data"])
            if name == "tilemaps":
                grid.imgsrc = int(fields["imgsrc"])
                rows = [tiles_of(row, grid.width) for row in rows]
            fill(grid, rows)


def old_tiles(line: str) -> list:
    if len(line) == 4 * 256:
        return tiles_of(list(bytes.fromhex(line)), 256)
    numbers = (int(line[start:start + 3], 16) for start in range(0, len(line), 3))
    return [(number % OLD_TILES_PER_ROW, number // OLD_TILES_PER_ROW) for number in numbers]


def read_old(archive: zipfile.ZipFile, wanted: dict) -> None:
    """A file for each image and tile map, with a line of hexadecimal digits for each row."""
    for name, grids in wanted.items():
        for index, grid in enumerate(grids):
            entry = f"{OLD_FOLDER}{name[:-1]}{index}"
            lines = archive.read(entry).decode().split() if entry in archive.namelist() else []
            rows = {
                line: list(bytes.fromhex("0" + "0".join(line)))
                if name == "images"
                else old_tiles(line)
                for line in set(lines[:256])
            }
            if lines:
                fill(grid, [rows[line] for line in lines[:256]])
            if lines[256:]:
                grid.imgsrc = int(lines[256])


def found(filename: str) -> str:
    """A game may name its author's own folders."""
    name = re.split(r"[\\/]", filename)[-1].lower()
    others = (
        os.path.join(folder, each)
        for folder, _, files in os.walk("/project")
        for each in files
        if each.lower() in (name, name + ".pyxres")
    )
    return filename if os.path.isfile(filename) else next(others, "")


def load(
    filename: str,
    exclude_images: Any = None,
    exclude_tilemaps: Any = None,
    *_more: Any,
    **others: Any,
) -> None:
    path = found(str(filename))
    if not path or not zipfile.is_zipfile(path):
        stage.note("missing", os.path.basename(filename))
        for image in images:  # A placeholder: a grey and white chequer.
            fill(
                image, [[(13, 7)[(x // 2 + y // 2) % 2] for x in range(256)] for y in range(4)] * 64
            )
        return
    wanted = {
        "images": () if exclude_images or others.get("excl_images") else images,
        "tilemaps": () if exclude_tilemaps or others.get("excl_tilemaps") else tilemaps,
    }
    with zipfile.ZipFile(path) as archive:
        if "pyxel_resource.toml" in archive.namelist():
            read_toml(archive.read("pyxel_resource.toml").decode().replace("\r", ""), wanted)
        else:
            read_old(archive, wanted)
    palette = os.path.splitext(path)[0] + ".pyxpal"
    if os.path.isfile(palette):
        with open(palette) as colours:
            PALETTE[:] = [int(colour, 16) for colour in colours.read().split()]
