"""Pyxel is native code, and refuses an argument of another type with these words."""

import math
from typing import Any

FURTHEST = 1e9


def real(value: Any) -> float:
    if not isinstance(value, (int, float)):
        raise TypeError(f"must be real number, not {type(value).__name__}")
    return value


def pixel(value: Any) -> int:
    """Pyxel rounds each coordinate, with halves away from zero."""
    if type(value) is int:
        return value
    if not -FURTHEST < real(value) < FURTHEST:
        return 0
    return math.floor(value + 0.5) if value >= 0 else math.ceil(value - 0.5)


def whole(value: Any, signed: bool = False) -> int:
    if not isinstance(value, int):
        raise TypeError(f"'{type(value).__name__}' object cannot be interpreted as an integer")
    if value < 0 and not signed:
        raise OverflowError("out of range integral type conversion attempted")
    return value


def words(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(
            f"argument 's': '{type(value).__name__}' object is not an instance of 'str'"
        )
    return value
