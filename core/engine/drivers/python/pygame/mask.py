"""pygame.mask. Each row of a mask is the bits of one number, with x = 0 the lowest."""

from typing import Any, Optional

from hitbox import recorder

from ._real import member_refuser
from .rect import Rect
from .surface import Surface


class Mask:
    __getattr__ = member_refuser("Mask")

    def __init__(self, size: Any, fill: bool = False) -> None:
        self._size = tuple(size)
        self._rows = [((1 << size[0]) - 1) * bool(fill)] * size[1]

    def get_size(self) -> tuple:
        return self._size

    def get_rect(self, **place: Any) -> Rect:
        return Surface(self._size).get_rect(**place)

    def get_at(self, position: Any) -> int:
        return self._rows[position[1]] >> position[0] & 1

    def count(self) -> int:
        return sum(row.bit_count() for row in self._rows)

    def _shared(self, other: "Mask", offset: Any) -> list:
        x, y = map(int, offset)
        rows = range(max(0, y), min(len(self._rows), y + len(other._rows)))
        shared = [
            (row, bits)
            for row in rows
            if (
                bits := self._rows[row]
                & (other._rows[row - y] << x if x >= 0 else other._rows[row - y] >> -x)
            )
        ]
        if recorder.trace is None:
            return shared
        answer = recorder.library_test(["mask", 0, 0], ["mask", x, y], bool(shared))
        return shared or [(0, 1)] if answer else []

    def overlap(self, other: "Mask", offset: Any) -> Optional[tuple]:
        for row, bits in self._shared(other, offset):
            return (bits & -bits).bit_length() - 1, row
        return None

    def overlap_area(self, other: "Mask", offset: Any) -> int:
        return sum(bits.bit_count() for _, bits in self._shared(other, offset))


def from_surface(surface: Surface, threshold: int = 127) -> Mask:
    width, height = surface.get_size()
    digits = surface._rgba()[3::4].translate(b"0" * (threshold + 1) + b"1" * (255 - threshold))
    mask = Mask((width, height))
    mask._rows = [
        int(b"0" + digits[row * width:(row + 1) * width][::-1], 2) for row in range(height)
    ]
    return mask
