"""Calls a learner's function, or runs a fragment, for each of many scenes."""

import math  # noqa: F401  Most code imports these two, and here that is done once for everyone.
import random  # noqa: F401
import sys
from operator import itemgetter
from typing import Any, Callable

import _lab

from .channel import CODE_FILE, Message, effects, send

MOST_NOTES = 2000
ARGUMENT = -1  # In place of the index of a note.

# What numbers_of gives, by the names of their roles.
NUMBERS = ["x", "y", "width", "height", "radius", "right", "bottom", "centreX", "centreY"]
PAIRS = {"position": "x", "farCorner": "right", "sizes": "width", "centre": "centreX"}

Maker = Callable[[tuple], Any]  # From a shape's numbers to a value for the learner's code.


class Vector(tuple):
    x = w = width = property(lambda self: self[0])
    y = h = height = property(lambda self: self[1])


class Plain:
    pass


def shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    fields = getattr(value, "__dict__", None)
    if fields and not callable(value):
        return ", ".join(f"{key}={each!r:.12}" for key, each in fields.items()).join("{}")[:80]
    return repr(value)[:80]


def numbers_of(x: int, y: int, width: int, height: int) -> tuple:
    half_width = width / 2 if width % 2 else width // 2
    half_height = height / 2 if height % 2 else height // 2
    return x, y, width, height, half_width, x + width, y + height, x + half_width, y + half_height


class Attempt:
    """The learner's code, loaded under one reading."""

    def __init__(self, reading: Message) -> None:
        self.reading = reading
        # A dataclass looks up the module that it is in.
        module = sys.modules["learner"] = type(sys)("learner")
        self.names = vars(module)
        self.names["hitboxLabNote"] = self.note
        self.notes_left = 0
        self.code = compile(reading["source"], CODE_FILE, "exec")
        self.own: object = None
        self.inputs = [
            (
                place,
                name,
                self.shape_maker(reading["class"]) if place == "self" else self.maker(role),
                shape,
            )
            for place, name, role, shape in reading["inputs"]
        ]
        if reading["function"]:
            exec(self.code, self.names)
            if reading["class"]:
                self.own = self.construct(reading["class"], numbers_of(0, 0, 2, 2))

    def note(self, index: int, value: object) -> object:
        if self.notes_left > 0:
            self.notes_left -= 1
            send({"note": [index, shown(value)]})
        return value

    def construct(self, name: str, numbers: tuple) -> object:
        kind = self.names[name]
        try:
            return kind(*(self.maker(role)(numbers) for role in self.reading["constructors"][name]))
        except Exception:
            if hasattr(kind, "_fields"):  # A named tuple, whose fields cannot be set afterwards.
                roles = dict(self.reading["fields"])
                return kind(*(self.maker(roles.get(key, "x"))(numbers) for key in kind._fields))
            return kind.__new__(kind)

    def maker(self, role: str) -> Maker:
        if role in NUMBERS:
            return itemgetter(NUMBERS.index(role))
        if role in PAIRS:
            first = NUMBERS.index(PAIRS[role])
            return lambda numbers: Vector(numbers[first:first + 2])
        if role == "whole":
            return self.shape_maker(self.reading["shapeClass"])
        if role == "list":
            return lambda numbers: [self.maker("whole")(numbers)]
        return lambda _numbers: 1

    def shape_maker(self, name: str) -> Maker:
        form, roles = self.reading["form"], [role for _, role in self.reading["fields"]]
        if form == "tuple" and len(roles) > 1 and set(roles) <= set(NUMBERS):
            return itemgetter(*map(NUMBERS.index, roles))
        fields = [(key, self.maker(role)) for key, role in self.reading["fields"]]
        if form == "tuple":
            return lambda numbers: tuple(make(numbers) for _, make in fields)
        if form == "dict":
            return lambda numbers: {key: make(numbers) for key, make in fields}

        def make_object(numbers: tuple) -> object:
            made = self.construct(name, numbers) if name else Plain()
            for key, make in () if isinstance(made, tuple) else fields:
                object.__setattr__(made, key, make(numbers))  # Also if it is frozen.
            return made

        return make_object

    def put(self, place: str, name: str, value: object) -> None:
        if place == "self":
            self.own = value
        elif place == "own":
            setattr(self.own, name, value)
        else:
            self.names[name] = value
            if name.startswith("mouse_"):
                setattr(__import__("pyxel"), name, value)

    def call(self, shapes: tuple) -> object:
        reading = self.reading
        arguments = []
        for place, name, make, shape in self.inputs:
            if place == "parameter":
                arguments.append(make(shapes[shape]))
            else:
                self.put(place, name, make(shapes[shape]))
        reply = reading["reply"]
        if reply == "flag":
            place, flag, means_hit = reading["flag"]
            self.put(place, flag, not means_hit)
        effects.printed, effects.stopped = "", False
        if reading["notes"]:
            for argument in arguments:
                self.note(ARGUMENT, argument)

        result = None
        if not reading["function"]:
            exec(self.code, self.names)
        elif reading["class"]:
            result = getattr(self.own, reading["function"])(*arguments)
        else:
            result = self.names[reading["function"]](*arguments)

        if reply == "flag":
            result = getattr(self.own, flag) if place == "own" else self.names[flag]
            return bool(result) == means_hit
        if reply == "prints":
            return effects.printed.strip()
        return effects.stopped if reply == "stops" else result

    def ask(self, scenes: list, work: int) -> None:
        """Sends each answer at once, so that an error leaves those before it."""
        self.notes_left = MOST_NOTES
        prints = self.reading["reply"] == "prints"
        end = _lab.work_done() + work
        for x, y, width, height, other_x, other_y, other_width, other_height in scenes:
            result = self.call(
                (
                    numbers_of(x, y, width, height),
                    numbers_of(other_x, other_y, other_width, other_height),
                )
            )
            if prints:
                send({"printed": str(result)[:80]})
            elif type(result) in (bool, int) and result in (0, 1):
                _lab.send("1," if result else "0,")
            else:
                send(repr(result)[:80])
            if _lab.work_done() > end:
                return
