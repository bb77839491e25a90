"""pygame.draw. A width of 0 fills, and an outline lies inside its shape."""

import math
from typing import Any

from .rect import Rect, pair_of
from .surface import Surface


def _colour(surface: Surface, color: Any) -> int:
    if not isinstance(surface, Surface):
        raise TypeError(f"argument 1 must be pygame.surface.Surface, not {type(surface).__name__}")
    return surface._colour(color)


def _shape(surface: Surface, kind: str, color: Any, box: Rect, width: int, *more: int) -> Rect:
    colour = _colour(surface, color)
    x, y, w, h = box
    if w > 0 and h > 0 and (width == 0 or 2 * width >= min(w, h)):
        surface._draw(kind, colour, None, 1, x, y, w, h, *more)
    elif w > 0 and h > 0 and width > 0:
        surface._draw(
            kind, None, colour, width, x + width / 2, y + width / 2, w - width, h - width, *more
        )
    return box


def _through(
    surface: Surface, color: Any, points: Any, width: int, is_filled: bool = False
) -> Rect:
    colour = _colour(surface, color)
    numbers = [int(number) for point in points for number in pair_of((point,))]
    if width > 0:
        surface._draw(
            "polygon",
            colour if is_filled else None,
            colour,
            width,
            [number + 0.5 for number in numbers],
        )
    xs, ys = numbers[::2], numbers[1::2]
    return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def rect(
    surface: Surface,
    color: Any,
    rect: Any,
    width: int = 0,
    border_radius: int = 0,
    *_corners: int,
    **_named_corners: int,
) -> Rect:
    return _shape(surface, "rect", color, Rect(rect), width, max(0, border_radius))


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    return _shape(surface, "oval", color, Rect(rect), width)


def circle(
    surface: Surface,
    color: Any,
    center: Any,
    radius: float,
    width: int = 0,
    *_quarters: bool,
    **_named_quarters: bool,
) -> Rect:
    x, y = map(int, pair_of((center,)))
    size = int(radius)
    return _shape(surface, "oval", color, Rect(x - size, y - size, 2 * size, 2 * size), width)


def arc(
    surface: Surface, color: Any, rect: Any, start_angle: float, stop_angle: float, width: int = 1
) -> Rect:
    box, steps = Rect(rect), 24
    sweep = (stop_angle - start_angle) % math.tau or math.tau
    angles = (start_angle + sweep * step / steps for step in range(steps + 1))
    return _through(
        surface,
        color,
        [
            (box.centerx + box.w / 2 * math.cos(angle), box.centery - box.h / 2 * math.sin(angle))
            for angle in angles
        ],
        width,
    )


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    if len(points) < 3:
        raise ValueError("points argument must contain more than 2 points")
    return _through(surface, color, [*points, points[0]], width or 1, is_filled=width == 0)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    return _through(surface, color, (start_pos, end_pos), width)


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    if len(points) < 2:
        raise ValueError("points argument must contain 2 or more points")
    return _through(surface, color, [*points, points[0]] if closed else points, width)


aaline, aalines = line, lines
