"""pygame.Rect. It holds whole numbers, and drops the fraction of whatever it is given."""

from typing import Any, Iterator

from hitbox import recorder

from ._real import member_refuser


def numbers_of(given: Any) -> tuple:
    """x, y, width and height, from anything that pygame takes for a rectangle."""
    if isinstance(given, Rect):
        return given._x, given._y, given._w, given._h
    try:
        if hasattr(given, "rect") and not hasattr(given, "__len__"):
            return numbers_of(given.rect() if callable(given.rect) else given.rect)
        given = tuple(given)
        if len(given) == 1:
            return numbers_of(given[0])
        x, y, w, h = (*given[0], *given[1]) if len(given) == 2 else given
        return x + 0, y + 0, w + 0, h + 0
    except (TypeError, ValueError):
        raise TypeError("Argument must be rect style object") from None


def pair_of(given: tuple) -> tuple:
    try:
        x, y = given[0] if len(given) == 1 else given
        return x + 0, y + 0
    except (TypeError, ValueError):
        raise TypeError("argument must contain two numbers") from None


def edge(start: str, size: str, halves: int) -> property:
    """The place that lies this many halves of the size past the start."""

    def offset(rect: Any) -> Any:
        return rect._kept(getattr(rect, size) * halves / 2) if halves else 0

    def put(rect: Any, value: Any) -> None:
        if not isinstance(value, (int, float)):
            raise TypeError("invalid rect assignment")
        setattr(rect, start, rect._kept(value) - offset(rect))

    return property(lambda rect: getattr(rect, start) + offset(rect), put)


def both(across: property, down: property) -> property:
    def put(rect: Any, value: Any) -> None:
        x, y = pair_of((value,))
        across.__set__(rect, x)
        down.__set__(rect, y)

    return property(lambda rect: (across.__get__(rect), down.__get__(rect)), put)


def in_place(method: Any) -> Any:
    return lambda rect, *given: rect.update(method(rect, *given))


class Rect:
    __slots__ = ("_x", "_y", "_w", "_h")
    __getattr__ = member_refuser("Rect")
    __hash__: Any = None
    _kept: Any = int
    lab_numbers = ("x", "y", "w", "h")

    def __new__(cls, *_given: Any, **_named: Any) -> "Rect":
        rect = object.__new__(cls)
        rect._x = rect._y = rect._w = rect._h = 0
        return rect

    def update(self, *given: Any) -> None:
        self._x, self._y, self._w, self._h = map(self._kept, numbers_of(given))

    def __init__(self, *given: Any) -> None:
        Rect.update(self, *given)

    x = left = edge("_x", "_w", 0)
    y = top = edge("_y", "_h", 0)
    w = width = edge("_w", "_w", 0)
    h = height = edge("_h", "_h", 0)
    centerx, right = edge("_x", "_w", 1), edge("_x", "_w", 2)
    centery, bottom = edge("_y", "_h", 1), edge("_y", "_h", 2)
    topleft, midtop, topright = both(left, top), both(centerx, top), both(right, top)
    midleft, center, midright = both(left, centery), both(centerx, centery), both(right, centery)
    bottomleft, midbottom = both(left, bottom), both(centerx, bottom)
    bottomright, size = both(right, bottom), both(w, h)

    def _like(self, *given: Any) -> Any:
        rect = Rect.__new__(type(self))
        Rect.update(rect, *given)
        return rect

    def __iter__(self) -> Iterator:
        return iter(numbers_of(self))

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __setitem__(self, index: int, value: Any) -> None:
        setattr(self, "xywh"[index], value)

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (Rect, tuple, list)) and tuple(self) == tuple(other)

    def __bool__(self) -> bool:
        return bool(self._w and self._h)

    def __repr__(self) -> str:
        return f"<rect{tuple(self)}>"

    def copy(self) -> Any:
        return self._like(self)

    def move(self, *by: Any) -> Any:
        x, y = map(self._kept, pair_of(by))
        return self._like(self._x + x, self._y + y, self._w, self._h)

    def inflate(self, *by: Any) -> Any:
        x, y = map(self._kept, pair_of(by))
        return self._like(
            self._x - self._kept(x / 2), self._y - self._kept(y / 2), self._w + x, self._h + y
        )

    def scale_by(self, x: float, y: Any = None) -> Any:
        w, h = self._w * abs(x), self._h * abs(y or x)
        return self._like(self.centerx - w / 2, self.centery - h / 2, w, h)

    def clamp(self, *other: Any) -> Any:
        def held(start: int, size: int, first: int, room: int) -> Any:
            if size >= room:
                return first + self._kept(room / 2) - self._kept(size / 2)
            return max(first, min(start, first + room - size))

        x, y, w, h = self._like(*other)
        return self._like(
            held(self._x, self._w, x, w), held(self._y, self._h, y, h), self._w, self._h
        )

    def clip(self, *other: Any) -> Any:
        x, y, w, h = self._like(*other)
        left, top = max(self._x, x), max(self._y, y)
        w, h = min(self.right, x + w) - left, min(self.bottom, y + h) - top
        return (
            self._like(left, top, w, h) if w > 0 and h > 0 else self._like(self._x, self._y, 0, 0)
        )

    def union(self, *other: Any) -> Any:
        x, y, w, h = self._like(*other)
        left, top = min(self._x, x), min(self._y, y)
        return self._like(left, top, max(self.right, x + w) - left, max(self.bottom, y + h) - top)

    move_ip, inflate_ip, scale_by_ip, clamp_ip, union_ip = map(
        in_place, (move, inflate, scale_by, clamp, union)
    )

    def normalize(self) -> None:
        Rect.update(
            self, min(self._x, self.right), min(self._y, self.bottom), abs(self._w), abs(self._h)
        )

    def _answer(self, other: list, answer: bool) -> bool:
        if recorder.trace is None:
            return answer
        return recorder.library_test(["rect", *self], other, answer)

    def contains(self, *other: Any) -> bool:
        x, y, w, h = self._like(*other)
        return (
            self._x <= x < self.right
            and self._y <= y < self.bottom
            and x + w <= self.right
            and y + h <= self.bottom
        )

    def collidepoint(self, *point: Any) -> bool:
        x, y = map(self._kept, pair_of(point))
        return self._answer(
            ["point", x, y], self._x <= x < self._x + self._w and self._y <= y < self._y + self._h
        )

    def colliderect(self, *other: Any) -> bool:
        x, y, w, h = map(self._kept, numbers_of(other))
        return self._answer(
            ["rect", x, y, w, h],
            overlap(self._x, self._w, x, w) and overlap(self._y, self._h, y, h),
        )

    def collidelist(self, rects: list) -> int:
        return next((index for index, rect in enumerate(rects) if self.colliderect(rect)), -1)

    def collidelistall(self, rects: list) -> list:
        return [index for index, rect in enumerate(rects) if self.colliderect(rect)]


def overlap(start: int, size: int, other_start: int, other_size: int) -> bool:
    """Of two stretches, either of which may run backwards. Touching does not count."""
    if size < 0:
        start, size = start + size, -size
    if other_size < 0:
        other_start, other_size = other_start + other_size, -other_size
    return bool(size and other_size) and other_start - size < start < other_start + other_size


class FRect(Rect):
    __slots__ = ()
    _kept = float


RectType = Rect
