"""pygame.font. Every font is the lab's own, at about the size that the real one would have."""

from typing import Any

from ._real import error, member_refuser
from .color import argb
from .constants import SRCALPHA
from .surface import Surface

DEFAULT_FONT_SCALE = 0.6875  # pygame shrinks its own font by this much.
NARROW, WIDE = " .,:;!|'iljtfrI()", "mwMW@%"

_is_ready = False


def init() -> None:
    global _is_ready
    _is_ready = True


def quit() -> None:
    pass


def get_init() -> bool:
    return _is_ready


def get_default_font() -> str:
    return "freesansbold.ttf"


def get_fonts() -> list:
    return ["arial"]


def match_font(name: Any, bold: bool = False, italic: bool = False) -> str:
    return "arial.ttf"


class Font:
    __getattr__ = member_refuser("Font")

    def __init__(self, name: Any = None, size: int = 12) -> None:
        if not _is_ready:
            raise error("font not initialized")
        is_default = name is None or name == get_default_font()
        self._size = max(1, int(size * (DEFAULT_FONT_SCALE if name is None else 1)))
        self._height = round(self._size * (1.04 if is_default else 1.15))
        self.bold, self.italic, self.underline = is_default, False, False

    def size(self, text: str) -> tuple:
        ems = sum(
            0.3 if each in NARROW else 0.86 if each in WIDE else 0.68 if each.isupper() else 0.56
            for each in text
        )
        return round(ems * self._size * (1.05 if self.bold else 1)), self._height

    def render(self, text: Any, antialias: Any, color: Any, background: Any = None) -> Surface:
        if not isinstance(text, (str, bytes, type(None))):
            raise TypeError("text must be a unicode or bytes")
        text = text.decode("latin-1") if isinstance(text, bytes) else text or ""
        surface = Surface(self.size(text), SRCALPHA)
        if background is not None:
            surface.fill(background)
        surface._draws.append(
            [
                0,
                0,
                "text",
                (argb(color),),
                0,
                self.get_ascent(),
                surface.get_width(),
                self._size,
                text,
                "bold" if self.bold else "",
            ]
        )
        return surface

    def get_height(self) -> int:
        return self._height

    get_linesize = get_height

    def get_ascent(self) -> int:
        return round(0.8 * self._height)

    def get_descent(self) -> int:
        return self.get_ascent() - self._height

    def set_bold(self, value: bool) -> None:
        self.bold = value

    def set_italic(self, value: bool) -> None:
        pass

    set_underline = set_italic


def SysFont(name: Any, size: int, bold: bool = False, italic: bool = False) -> Font:
    font = Font(name or None, size)
    font.bold |= bool(bold)
    return font
