"""pygame.Color, and all that pygame takes for one."""

from typing import Any, Iterator

from ._real import member_refuser
from .colordict import THECOLORS


def parts_of(colour: Any) -> tuple:
    if isinstance(colour, str):
        digits = colour.removeprefix("#").removeprefix("0x")
        if digits != colour and len(digits) in (6, 8):
            return (*bytes.fromhex(digits), 255)[:4]
        if (name := colour.replace(" ", "").lower()) not in THECOLORS:
            raise ValueError("invalid color name")
        return THECOLORS[name]
    if isinstance(colour, int):
        return (*(colour & 0xffffff).to_bytes(3, "big"), 255)
    try:
        if len(colour) in (3, 4):
            return (*bytes(map(int, colour)), 255)[:4]
    except (TypeError, ValueError):
        pass
    raise ValueError("invalid color argument")


def argb(colour: Any, has_alpha: bool = True) -> int:
    red, green, blue, alpha = parts_of(colour)
    return (alpha if has_alpha else 255) << 24 | red << 16 | green << 8 | blue


class Color:
    __getattr__ = member_refuser("Color")

    def __init__(self, *given: Any) -> None:
        self.r, self.g, self.b, self.a = parts_of(given[0] if len(given) == 1 else given)

    def __iter__(self) -> Iterator[int]:
        return iter((self.r, self.g, self.b, self.a))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return tuple(self)[index]

    def __setitem__(self, index: int, value: int) -> None:
        setattr(self, "rgba"[index], value)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (Color, tuple)) and tuple(self) == (*other, 255)[:4]

    def __repr__(self) -> str:
        return repr(tuple(self))

    def lerp(self, other: Any, amount: float) -> "Color":
        return Color([round(a + (b - a) * amount) for a, b in zip(self, parts_of(other))])
