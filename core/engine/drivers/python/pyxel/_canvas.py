"""Pyxel's images and tile maps, which hold their own cells."""

import math
from typing import Any, Optional

from hitbox.stage import stage

from ._arguments import pixel, whole

TILE = 8
CHUNK = 128  # A tile map is drawn in squares of this many pixels.


class Palette(list):
    def from_list(self, colours: list) -> None:
        self[:] = colours

    def to_list(self) -> list:
        return list(self)


PALETTE = Palette(
    [
        0x000000,
        0x2B335F,
        0x7E2072,
        0x19959C,
        0x8B4852,
        0x395C98,
        0xA9C1FF,
        0xEEEEEE,
        0xD4186C,
        0xD38441,
        0xE9C35B,
        0x70C6A9,
        0x7696DE,
        0xA3A3A3,
        0xFF9798,
        0xEDC7B0,
    ]
)


def nearest_colours(rgba: bytes) -> bytearray:
    known: dict = {}
    indices = bytearray()
    for start in range(0, len(rgba), 4):
        colour = rgba[start:start + 3]
        if colour not in known:
            known[colour] = min(
                range(len(PALETTE)),
                key=lambda index: math.dist(colour, PALETTE[index].to_bytes(3, "big")),
            )
        indices.append(known[colour])
    return indices


class Font:
    def __init__(self, filename: str, font_size: float = 10) -> None:
        stage.note_gap("pyxel.Font")

    def text_width(self, s: str) -> int:
        return 4 * len(s)


class Grid:
    """What an image and a tile map share. Its cells are colours or tiles."""

    def __init__(self, width: int, height: int, empty: Any) -> None:
        self.width, self.height, self.empty = whole(width), whole(height), empty
        self.rows: list = [[empty] * width] * height  # Shared until one is written to.
        self.own_rows: set = set()
        self.pictures: dict = {}

    def write(self, x: int, y: int, cells: Any) -> None:
        first, last = max(0, -x), min(len(cells), self.width - x)
        if 0 <= y < self.height and first < last:
            if y not in self.own_rows:
                self.own_rows.add(y)
                self.rows[y] = list(self.rows[y])
            self.rows[y][x + first:x + last] = cells[first:last]
            self.pictures = {}

    def read(self, x: int, y: int, count: int) -> list:
        row = self.rows[y] if 0 <= y < self.height else []
        cells = [self.empty] * min(count, max(0, -x)) + row[max(0, x):max(0, x + count)]
        return cells + [self.empty] * (count - len(cells))

    def pget(self, x: float, y: float) -> Any:
        x, y = pixel(x), pixel(y)
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else self.empty

    def pset(self, x: float, y: float, col: Any) -> None:
        self.write(pixel(x), pixel(y), [col])

    def cls(self, col: Any) -> None:
        self.rect(0, 0, self.width, self.height, col)

    def rect(self, x: float, y: float, w: float, h: float, col: Any) -> None:
        for row in range(pixel(y), pixel(y) + pixel(h)):
            self.write(pixel(x), row, [col] * pixel(w))

    def rectb(self, x: float, y: float, w: float, h: float, col: Any) -> None:
        for side in ((x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h)):
            self.rect(*side, col)

    def circ(self, x: float, y: float, r: float, col: Any) -> None:
        for row in range(-pixel(r), pixel(r) + 1):
            half = round(math.sqrt(pixel(r) ** 2 - row**2))
            self.rect(pixel(x) - half, pixel(y) + row, 2 * half + 1, 1, col)

    def line(self, x1: float, y1: float, x2: float, y2: float, col: Any) -> None:
        steps = max(1, pixel(abs(x2 - x1)), pixel(abs(y2 - y1)))
        for step in range(steps + 1):
            self.pset(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps, col)

    def copy_from(self, x: float, y: float, other: "Grid", area: tuple, key: Any) -> None:
        u, v, w, h = map(pixel, area)
        for row in range(abs(h)):
            cells = other.read(u, v + (row if h > 0 else -h - 1 - row), abs(w))[
                :: 1 if w > 0 else -1
            ]
            under = self.read(pixel(x), pixel(y) + row, abs(w))
            self.write(
                pixel(x),
                pixel(y) + row,
                [old if new == key else new for new, old in zip(cells, under)],
            )

    def __getattr__(self, name: str) -> Any:
        return stage.refuser(
            f"pyxel.{type(self).__name__}",
            """data_ptr save clip camera pal dither
            circb elli ellib tri trib fill bltm blt3d bltm3d text collide load""".split(),
        )(name)


class Image(Grid):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, 0)

    @staticmethod
    def from_image(filename: str, include_colors: Any = None, incl_colors: Any = None) -> "Image":
        image = Image(*stage.load_picture(filename)[1])
        image.load(0, 0, filename)
        return image

    def load(
        self, x: int, y: int, filename: str, include_colors: Any = None, incl_colors: Any = None
    ) -> None:
        picture, (width, height) = stage.load_picture(filename)
        width, height = min(width, self.width), min(height, self.height)
        colours = nearest_colours(stage.ask_pixels(picture, (0, 0, width, height)))
        for row in range(height):
            self.write(x, y + row, colours[row * width:(row + 1) * width])

    def set(self, x: int, y: int, data: list) -> None:
        for row, digits in enumerate(data):
            self.write(x, y + row, [int(digit, 16) for digit in "".join(digits.split())])

    def blt(
        self,
        x: float,
        y: float,
        img: Any,
        u: float,
        v: float,
        w: float,
        h: float,
        colkey: Optional[int] = None,
    ) -> None:
        self.copy_from(x, y, image_of(img), (u, v, w, h), colkey)


class Tilemap(Grid):
    def __init__(self, width: int, height: int, img: Any) -> None:
        super().__init__(width, height, (0, 0))
        self.imgsrc = img

    @property
    def refimg(self) -> Any:
        return self.imgsrc

    @refimg.setter
    def refimg(self, img: Any) -> None:
        self.imgsrc = img

    def set(self, x: int, y: int, data: list) -> None:
        for row, digits in enumerate(data):
            numbers = bytes.fromhex(digits)
            self.write(x, y + row, list(zip(numbers[::2], numbers[1::2])))

    def blt(
        self,
        x: float,
        y: float,
        tm: Any,
        u: float,
        v: float,
        w: float,
        h: float,
        tilekey: Any = None,
    ) -> None:
        self.copy_from(x, y, tm if isinstance(tm, Tilemap) else tilemaps[tm], (u, v, w, h), tilekey)

    def chunk_rows(self, left: int, top: int) -> list:
        image = image_of(self.imgsrc)
        return [
            [colour for u, v in tiles for colour in image.read(u * TILE, v * TILE + line, TILE)]
            for row in range(CHUNK // TILE)
            for tiles in [self.read(left // TILE, top // TILE + row, CHUNK // TILE)]
            for line in range(TILE)
        ]


images = [Image(256, 256) for _ in range(3)]
tilemaps = [Tilemap(256, 256, 0) for _ in range(8)]


def image_of(img: Any) -> Image:
    if isinstance(img, Image):
        return img
    if not isinstance(img, int):
        raise TypeError("img must be int or Image")
    if not 0 <= img < len(images):
        raise ValueError("img must be a valid image index")
    return images[img]
