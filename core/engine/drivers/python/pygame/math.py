"""pygame.math."""

import math as _math
from typing import Any, Iterator

from ._real import member_refuser

EPSILON = 1e-6


def _in_place(method: Any) -> Any:
    return lambda vector, *given: vector.update(method(vector, *given))


def _assigning(method: Any) -> Any:
    return lambda vector, other: vector.update(method(vector, other)) or vector


class Vector2:
    __slots__ = ("x", "y")
    __getattr__ = member_refuser("Vector2")
    __hash__: Any = None
    lab_numbers = ("x", "y")

    def __init__(self, x: Any = 0, y: Any = None) -> None:
        if y is None:
            x, y = (x, x) if isinstance(x, (int, float)) else x
        self.x, self.y = x + 0.0, y + 0.0

    update = __init__
    xy = property(lambda self: Vector2(self), __init__)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: Any) -> Any:
        return [self.x, self.y][index]

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xy"[index], value + 0.0)

    def __eq__(self, other: Any) -> bool:
        is_pair = isinstance(other, (Vector2, tuple, list)) and len(other) == 2
        return is_pair and abs(self.x - other[0]) < EPSILON and abs(self.y - other[1]) < EPSILON

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    def __repr__(self) -> str:
        return f"[{self.x:g}, {self.y:g}]"

    def __add__(self, other: Any) -> "Vector2":
        x, y = other
        return Vector2(self.x + x, self.y + y)

    def __sub__(self, other: Any) -> "Vector2":
        x, y = other
        return Vector2(self.x - x, self.y - y)

    def __rsub__(self, other: Any) -> "Vector2":
        return Vector2(other) - self

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, (int, float)):
            return Vector2(self.x * other, self.y * other)
        return self.dot(other)

    def __truediv__(self, by: float) -> "Vector2":
        return Vector2(self.x / by, self.y / by)

    def __floordiv__(self, by: float) -> "Vector2":
        return Vector2(self.x // by, self.y // by)

    def __neg__(self) -> "Vector2":
        return self * -1

    __radd__, __rmul__ = __add__, __mul__
    __iadd__, __isub__, __imul__, __itruediv__ = map(
        _assigning, (__add__, __sub__, __mul__, __truediv__)
    )

    def copy(self) -> "Vector2":
        return Vector2(self)

    def dot(self, other: Any) -> float:
        return self.x * other[0] + self.y * other[1]

    def cross(self, other: Any) -> float:
        return self.x * other[1] - self.y * other[0]

    def length(self) -> float:
        return _math.sqrt(self.dot(self))

    def length_squared(self) -> float:
        return self.dot(self)

    magnitude, magnitude_squared = length, length_squared

    def distance_to(self, other: Any) -> float:
        return (self - other).length()

    def distance_squared_to(self, other: Any) -> float:
        return (self - other).length_squared()

    def normalize(self) -> "Vector2":
        if not self:
            raise ValueError("Can't normalize Vector of length Zero")
        return self / self.length()

    def scale_to_length(self, length: float) -> None:
        if self.length() < EPSILON:
            raise ValueError("Cannot scale a vector with zero length")
        self.update(self * (length / self.length()))

    def rotate_rad(self, angle: float) -> "Vector2":
        cos, sin = round(_math.cos(angle), 15), round(_math.sin(angle), 15)
        return Vector2(cos * self.x - sin * self.y, sin * self.x + cos * self.y)

    def rotate(self, degrees: float) -> "Vector2":
        return self.rotate_rad(_math.radians(degrees))

    def reflect(self, normal: Any) -> "Vector2":
        unit = Vector2(normal).normalize()
        return self - unit * (2 * self.dot(unit))

    def lerp(self, other: Any, amount: float) -> "Vector2":
        return self + (Vector2(other) - self) * amount

    def move_towards(self, target: Any, most: float) -> "Vector2":
        distance = self.distance_to(target)
        return Vector2(target) if distance <= most else self.lerp(target, most / distance)

    def clamp_magnitude(self, most: float) -> "Vector2":
        return self.normalize() * most if self.length() > most else self.copy()

    normalize_ip, rotate_ip, rotate_rad_ip, reflect_ip, move_towards_ip, clamp_magnitude_ip = map(
        _in_place, (normalize, rotate, rotate_rad, reflect, move_towards, clamp_magnitude)
    )

    def as_polar(self) -> tuple:
        return self.length(), _math.degrees(_math.atan2(self.y, self.x))

    def from_polar(self, polar: tuple) -> None:
        self.update(Vector2(polar[0], 0).rotate(polar[1]))

    def angle_to(self, other: Any) -> float:
        return Vector2(other).as_polar()[1] - self.as_polar()[1]


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))


def lerp(a: float, b: float, weight: float) -> float:
    return a + (b - a) * weight
