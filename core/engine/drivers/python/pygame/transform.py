"""pygame.transform."""

import math
from typing import Any, Optional

from .rect import pair_of
from .surface import Surface


def _size_of(surface: Surface) -> tuple:
    if not isinstance(surface, Surface):
        raise TypeError(f"argument 1 must be pygame.surface.Surface, not {type(surface).__name__}")
    return surface.get_size()


def scale(surface: Surface, size: Any, dest_surface: Optional[Surface] = None) -> Surface:
    size = tuple(map(int, pair_of((size,))))
    if min(size) < 0:
        raise ValueError("Cannot scale to negative size")
    scaled = surface.copy() if size == _size_of(surface) else surface._derived(size, (0, 0, *size))
    if dest_surface is not None:
        dest_surface.blit(scaled, (0, 0))
    return scaled


def scale_by(surface: Surface, factor: Any) -> Surface:
    across, down = (factor, factor) if isinstance(factor, (int, float)) else factor
    width, height = _size_of(surface)
    return scale(surface, (width * across, height * down))


def scale2x(surface: Surface) -> Surface:
    return scale_by(surface, 2)


smoothscale, smoothscale_by = scale, scale_by


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    width, height = _size_of(surface)
    matrix = (
        -1 if flip_x else 1,
        0,
        0,
        -1 if flip_y else 1,
        width * bool(flip_x),
        height * bool(flip_y),
    )
    return surface._derived((width, height), (0, 0, width, height), matrix)


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    width, height = _size_of(surface)
    cos, sin = (round(scale * each(math.radians(angle)), 9) for each in (math.cos, math.sin))
    size = int(abs(cos) * width + abs(sin) * height), int(abs(sin) * width + abs(cos) * height)
    return surface._derived(
        size,
        (-width / 2, -height / 2, width, height),
        (cos, -sin, sin, cos, size[0] / 2, size[1] / 2),
    )


def rotate(surface: Surface, angle: float) -> Surface:
    return rotozoom(surface, angle, 1)
