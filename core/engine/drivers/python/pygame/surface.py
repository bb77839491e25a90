"""pygame.Surface. It holds the draws that were made on it, and no pixels."""

from typing import Any, Optional

from hitbox.stage import Picture, new_draw, stage

from ._real import error, member_refuser
from .color import Color, argb
from .constants import SRCALPHA
from .rect import Rect, pair_of

MOST_DRAWS = 5000
DEEPEST = 12  # A picture that is made from itself again and again is then turned into pixels.
BLACK = 0xFF000000


class Surface:
    __getattr__ = member_refuser("Surface")

    def __init__(self, size: Any, flags: int = 0, depth: Any = 0, masks: Any = None) -> None:
        self._size = tuple(map(int, pair_of((size,))))
        if min(self._size) < 0:
            raise error("Invalid resolution for Surface")
        self._has_alpha = bool(flags & SRCALPHA)
        self._draws: list = [] if self._has_alpha else [[0, 0, "rect", (BLACK,), 0, 0, *self._size]]
        self._depth = 0
        self._picture: Optional[Picture] = None
        self._key: Optional[int] = None
        self._alpha = 255
        self._clip: Optional[tuple] = None
        self._pixels: tuple = (None, b"")

    @staticmethod
    def _showing(picture: Picture, size: tuple, place: tuple, matrix: Any = None) -> "Surface":
        """One of this size, with the picture at that place."""
        surface = Surface(size, SRCALPHA)
        surface._draws = [[0, 0, "image", (None, None, 1, 1, matrix), *place, picture]]
        surface._depth = picture.depth + 1
        return surface

    def _derived(self, size: tuple, place: tuple, matrix: Any = None) -> "Surface":
        surface = Surface._showing(self._as_picture(), size, place, matrix)
        surface._alpha = self._alpha
        return surface

    def _as_picture(self) -> Picture:
        if not self._picture:
            self._picture = Picture(
                "layer", *self._size, self._draws[:], self._key, depth=self._depth
            )
            if self._depth > DEEPEST:
                self._picture = Picture("rgba", *self._size, self._rgba().hex())
                self._draws, self._depth = [
                    [0, 0, "image", (), 0, 0, *self._size, self._picture]
                ], 0
        return self._picture

    def _rgba(self) -> bytes:
        picture = self._picture or self._as_picture()
        if self._pixels[0] is not picture:
            self._pixels = picture, stage.ask_pixels(picture, (0, 0, *self._size))
        return self._pixels[1]

    def _draw(
        self,
        kind: str,
        fill: Any,
        stroke: Any,
        width: int,
        *geometry: Any,
        alpha: float = 1,
        clip: Any = None,
    ) -> None:
        self._add(new_draw(kind, (fill, stroke, width, alpha, None, clip or self._clip), *geometry))

    def _add(self, draw: list) -> None:
        if len(self._draws) == MOST_DRAWS:
            del self._draws[1]
        self._draws.append(draw)
        self._picture = None

    def _colour(self, colour: Any) -> int:
        return argb(colour, self._has_alpha)

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        area = Rect((0, 0), self._size) if rect is None else Rect(rect)
        if special_flags:
            stage.note_gap("Surface.fill(special_flags)")
            return area
        if rect is None and not self._clip:
            self._draws, self._depth = [], 0
        self._draw("rect", self._colour(color), None, 1, *area)
        return area

    def blit(
        self, source: "Surface", dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        if not isinstance(source, Surface):
            raise TypeError(
                f"argument 1 must be pygame.surface.Surface, not {type(source).__name__}"
            )
        try:
            x, y = map(int, tuple(dest)[:2] if len(dest) != 1 else dest[0])
        except (TypeError, ValueError):
            raise TypeError("invalid destination position for blit") from None
        if special_flags:
            stage.note_gap("Surface.blit(special_flags)")
        if area is not None:
            source = source._part(Rect(area).clip((0, 0), source._size))
        picture = source._as_picture()
        self._depth = max(self._depth, picture.depth + 1)
        self._draw("image", None, None, 1, x, y, *source._size, picture, alpha=source._alpha / 255)
        return Rect(x, y, *source._size)

    def blits(self, blit_sequence: Any, doreturn: bool = True) -> list:
        return [self.blit(*each) for each in blit_sequence]

    def _part(self, area: Rect) -> "Surface":
        return self._derived(area.size, (-area.x, -area.y, *self._size))

    def subsurface(self, *rect: Any) -> "Surface":
        if not self.get_rect().contains(*rect):
            if not stage.noted:  # Otherwise it may be a placeholder, whose size is made up.
                raise ValueError("subsurface rectangle outside surface area")
            return self._derived(Rect(*rect).size, (0, 0, *Rect(*rect).size))
        return self._part(Rect(*rect))

    def copy(self) -> "Surface":
        other = Surface.__new__(Surface)
        vars(other).update(vars(self), _draws=self._draws[:])
        return other

    __copy__ = copy

    def convert_alpha(self, surface: Any = None) -> "Surface":
        other = self.copy()
        other._has_alpha = True
        return other

    def convert(self, *_format: Any) -> "Surface":
        """What was transparent becomes black, as it is in most files."""
        other = Surface(self._size)
        other._draws += self._draws
        other._depth, other._key, other._alpha = self._depth, self._key, self._alpha
        return other

    def set_colorkey(self, color: Any = None, flags: int = 0) -> None:
        self._key, self._picture = None if color is None else argb(color, False), None

    def get_colorkey(self) -> Optional[tuple]:
        return None if self._key is None else tuple(Color(self._key))

    def set_alpha(self, value: Any, flags: int = 0) -> None:
        self._alpha = 255 if value is None else max(0, min(255, int(value)))

    def get_alpha(self) -> int:
        return self._alpha

    def set_clip(self, rect: Any = None) -> None:
        self._clip = None if rect is None else tuple(Rect(rect))

    def get_clip(self) -> Rect:
        return Rect(self._clip) if self._clip else self.get_rect()

    def get_at(self, position: Any) -> Color:
        x, y = map(int, position)
        if not (0 <= x < self._size[0] and 0 <= y < self._size[1]):
            raise IndexError("pixel index out of range")
        start = 4 * (y * self._size[0] + x)
        return Color(self._rgba()[start:start + 4])

    def set_at(self, position: Any, color: Any) -> None:
        self.fill(color, (position, (1, 1)))

    def get_size(self) -> tuple:
        return self._size

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_flags(self) -> int:
        return SRCALPHA * self._has_alpha

    def get_rect(self, **place: Any) -> Rect:
        rect = Rect(0, 0, *self._size)
        for name, value in place.items():
            setattr(rect, name, value)
        return rect

    def lock(self) -> None:
        pass

    unlock = lock


class Screen(Surface):
    """What is drawn on it also goes to the lab."""

    def _add(self, draw: list) -> None:
        super()._add(draw)
        stage.draws.append(draw)
