"""Pyxel's screen. It holds no pixels, but writes down each draw."""

import math
from typing import Any, Callable, Optional

from hitbox.stage import Picture, new_draw, stage

from ._arguments import pixel, real, whole, words
from ._canvas import CHUNK, PALETTE, Grid, Tilemap, image_of, nearest_colours, tilemaps

OPAQUE = 0xFF000000
MOST_PICTURES = 500  # That one image keeps of its parts.


class Screen:
    def __init__(self) -> None:
        self.width = self.height = 0
        self.offset = (0, 0)
        self.area: Optional[tuple] = None
        self.swaps: dict = {}
        self.alpha = 1.0
        self.shown: list = []  # The draws since the last cls().
        self.read_back: tuple = (None, b"")

    def clip(self, x: Any = None, y: Any = None, w: Any = None, h: Any = None) -> None:
        self.area = None if x is None else tuple(map(pixel, (x, y, w, h)))

    def camera(self, x: float = 0, y: float = 0) -> None:
        self.offset = (-pixel(x), -pixel(y))

    def pal(self, col1: Optional[int] = None, col2: Optional[int] = None) -> None:
        self.swaps = {} if col1 is None else {**self.swaps, col1: whole(col2)}

    def dither(self, alpha: float) -> None:
        self.alpha = real(alpha)

    def colour(self, col: int) -> int:
        return OPAQUE | PALETTE[self.swaps.get(whole(col), col) % len(PALETTE)]

    def add(
        self,
        kind: str,
        fill: Any,
        stroke: Any,
        *geometry: Any,
        turn: tuple = (1, 0, 0, 1, 0, 0),
        area: Any = None
    ) -> None:
        matrix = (*turn[:4], turn[4] + self.offset[0], turn[5] + self.offset[1])
        draw = new_draw(kind, (fill, stroke, 1, self.alpha, matrix, area or self.area), *geometry)
        stage.draws.append(draw)
        if len(self.shown) < 5000:
            self.shown.append(draw)

    def cls(self, col: int) -> None:
        self.shown = [new_draw("rect", (self.colour(col),), 0, 0, self.width, self.height)]
        stage.draws.append(self.shown[0])

    def pget(self, x: float, y: float) -> int:
        x, y = pixel(x), pixel(y)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return 0
        if self.read_back[0] is not self.shown[-1]:
            picture = Picture("layer", self.width, self.height, self.shown)
            self.read_back = self.shown[-1], stage.ask_pixels(
                picture, (0, 0, self.width, self.height)
            )
        start = 4 * (y * self.width + x)
        return nearest_colours(self.read_back[1][start:start + 4])[0]

    def pset(self, x: float, y: float, col: int) -> None:
        self.rect(x, y, 1, 1, col)

    def line(self, x1: float, y1: float, x2: float, y2: float, col: int) -> None:
        self.add(
            "polygon", None, self.colour(col), [pixel(each) + 0.5 for each in (x1, y1, x2, y2)]
        )

    def rect(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.add("rect", self.colour(col), None, *box(x, y, w, h))

    def rectb(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.add("rect", None, self.colour(col), *inside(*box(x, y, w, h)))

    def circ(self, x: float, y: float, r: float, col: int) -> None:
        self.add("oval", self.colour(col), None, *around(x, y, r))

    def circb(self, x: float, y: float, r: float, col: int) -> None:
        self.add("oval", None, self.colour(col), *inside(*around(x, y, r)))

    def elli(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.add("oval", self.colour(col), None, *box(x, y, w, h))

    def ellib(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.add("oval", None, self.colour(col), *inside(*box(x, y, w, h)))

    def tri(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, col: int
    ) -> None:
        corners = [pixel(each) + 0.5 for each in (x1, y1, x2, y2, x3, y3)]
        self.add("polygon", self.colour(col), self.colour(col), corners)

    def trib(
        self, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float, col: int
    ) -> None:
        corners = [pixel(each) + 0.5 for each in (x1, y1, x2, y2, x3, y3, x1, y1)]
        self.add("polygon", None, self.colour(col), corners)

    def fill(self, x: float, y: float, col: int) -> None:
        stage.note_gap("pyxel.fill")

    def text(self, x: float, y: float, s: str, col: int, font: Any = None) -> None:
        for row, line in enumerate(words(s).split("\n")):
            self.add(
                "text",
                self.colour(col),
                None,
                pixel(x),
                pixel(y) + 6 * row + 5,
                4 * len(line),
                6,
                line,
                "pixels",
            )

    def picture_of(
        self, grid: Grid, key: tuple, rows_of: Callable, colkey: Optional[int]
    ) -> Picture:
        key = (*key, colkey if colkey is None else whole(colkey), *self.swaps.items(), *PALETTE)
        if key not in grid.pictures:
            if len(grid.pictures) > MOST_PICTURES:
                grid.pictures.clear()
            rows = rows_of()
            colours = [0 if each == colkey else self.colour(each) for each in range(len(PALETTE))]
            grid.pictures[key] = Picture(
                "indexed", len(rows[0]), len(rows), b"".join(map(bytes, rows)).hex(), colours
            )
        return grid.pictures[key]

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
        rotate: Any = None,
        scale: Any = None,
    ) -> None:
        x, y, u, v, w, h = map(pixel, (x, y, u, v, w, h))
        if img is self:
            return stage.note_gap("pyxel.screen")
        image = image_of(img)
        # What lies past the image's edge is not drawn.
        width, height = min(abs(w), image.width - u), min(abs(h), image.height - v)
        if width > 0 and height > 0:
            picture = self.picture_of(
                image,
                (u, v, width, height),
                lambda: [image.read(int(u), int(v) + row, width) for row in range(height)],
                colkey,
            )
            self.add(
                "image",
                None,
                None,
                x,
                y,
                width,
                height,
                picture,
                turn=about_centre(x, y, w, h, rotate or 0, 1 if scale is None else scale),
            )

    def bltm(
        self,
        x: float,
        y: float,
        tm: Any,
        u: float,
        v: float,
        w: float,
        h: float,
        colkey: Optional[int] = None,
        rotate: Any = None,
        scale: Any = None,
    ) -> None:
        x, y, u, v, w, h = map(pixel, (x, y, u, v, w, h))
        tiles = tm if isinstance(tm, Tilemap) else tilemaps[whole(tm)]
        if rotate or scale not in (None, 1) or w < 0 or h < 0:
            stage.note_gap("pyxel.bltm(rotate, scale)")
        left, top = x + self.offset[0], y + self.offset[1]
        image = image_of(tiles.imgsrc)
        if tiles.pictures.get("of") is not image.pictures:  # The image has changed.
            tiles.pictures = {"of": image.pictures}
        for chunk_y in visible_chunks(v, abs(h), top, self.height):
            for chunk_x in visible_chunks(u, abs(w), left, self.width):
                picture = self.picture_of(
                    tiles, (chunk_x, chunk_y), lambda: tiles.chunk_rows(chunk_x, chunk_y), colkey
                )
                self.add(
                    "image",
                    None,
                    None,
                    x - u + chunk_x,
                    y - v + chunk_y,
                    CHUNK,
                    CHUNK,
                    picture,
                    area=(left, top, abs(w), abs(h)),
                )


def box(x: float, y: float, w: float, h: float) -> tuple:
    return pixel(x), pixel(y), max(0, pixel(w)), max(0, pixel(h))


def around(x: float, y: float, r: float) -> tuple:
    radius = max(0, pixel(r))
    return pixel(x) - radius, pixel(y) - radius, 2 * radius + 1, 2 * radius + 1


def inside(x: int, y: int, w: int, h: int) -> tuple:
    """For a line one pixel wide, along the inside of that box."""
    return x + 0.5, y + 0.5, w - 1, h - 1


def about_centre(x: int, y: int, w: int, h: int, degrees: float, scale: float) -> tuple:
    """A negative size flips."""
    if not degrees and scale == 1 and w > 0 and h > 0:
        return 1, 0, 0, 1, 0, 0
    cos, sin = real(scale) * math.cos(math.radians(degrees)), scale * math.sin(
        math.radians(degrees)
    )
    across, down = math.copysign(1, w), math.copysign(1, h)
    a, b, c, d = across * cos, across * sin, -down * sin, down * cos
    centre_x, centre_y = x + abs(w) / 2, y + abs(h) / 2
    return (
        a,
        b,
        c,
        d,
        centre_x - a * centre_x - c * centre_y,
        centre_y - b * centre_x - d * centre_y,
    )


def visible_chunks(start: int, length: int, on_screen: int, screen_length: int) -> range:
    first = max(0, start + max(0, -on_screen))
    return range(first // CHUNK * CHUNK, start + min(length, screen_length - on_screen), CHUNK)
