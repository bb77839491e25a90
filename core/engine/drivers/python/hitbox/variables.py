"""Finds the numbers that a running game holds, so that the lab can read and change them."""

import collections
import sys
import types
from typing import Any, Iterator, Optional

from .channel import PROJECT

MOST_VARIABLES = 3000
LONGEST_LIST = 400
LONGEST_LIST_OF_NUMBERS = 100  # A longer one is a map or a table.

slots: list = []  # Of the last survey that was kept.
loop_names: set = set()


class Slot:
    """A place for a value. It is looked up anew each time, as in `self.pos = self.pos + speed`."""

    __slots__ = ("parent", "holder", "key", "is_attribute")

    def __init__(self, parent: Optional["Slot"], holder: Any, key: Any, is_attribute: bool) -> None:
        self.parent, self.holder, self.key, self.is_attribute = parent, holder, key, is_attribute

    def read(self) -> Any:
        try:
            holder = self.parent.read() if self.parent else self.holder
            return getattr(holder, self.key) if self.is_attribute else holder[self.key]
        except Exception:
            return None  # It does not exist just now.

    def write(self, value: Any) -> None:
        holder = self.parent.read() if self.parent else self.holder
        try:
            if isinstance(holder, tuple) and self.parent:
                items = (*holder[: self.key], value, *holder[self.key + 1:])
                self.parent.write(getattr(holder, "_make", tuple)(items))
            elif self.is_attribute:
                setattr(holder, self.key, value)
            else:
                holder[self.key] = value
        except Exception:
            pass  # The lab reads back where a thing really is.


def is_learners(value: Any) -> bool:
    module = value if isinstance(value, types.ModuleType) else sys.modules.get(value.__module__)
    return str(getattr(module, "__dict__", {}).get("__file__")).startswith(PROJECT)


def fields_of(value: Any) -> Iterator[tuple]:
    """For each: its part of a path, its key, and whether that is an attribute."""
    if isinstance(value, (list, tuple, collections.deque)):
        is_table = len(value) > LONGEST_LIST_OF_NUMBERS and isinstance(value[0], (int, float))
        for index in range(0 if is_table else min(len(value), LONGEST_LIST)):
            yield f"[{index}]", index, False
    elif isinstance(value, dict):
        for key in list(value)[:LONGEST_LIST]:
            if isinstance(key, (str, int)):
                yield f"[{key!r}]", key, False
    else:
        kind = value if isinstance(value, type) else type(value)
        numbers = () if value is kind else getattr(kind, "lab_numbers", None)
        is_own = is_learners(kind)
        if is_own or (numbers is not None and value is not kind) or kind is types.SimpleNamespace:
            names = [*(numbers or ()), *getattr(value, "__dict__", ())]
            for name in dict.fromkeys(names):
                if not name.startswith(("__", "_Sprite") if is_own else "_"):
                    yield f".{name}", name, True


def roots_of(held: dict) -> list:
    """A loop's variable comes last, since it is only another name for a member of a list."""
    scopes = [held]
    frame: Any = sys._getframe()
    while frame:
        if frame.f_code.co_filename.startswith(PROJECT) and frame.f_locals is not frame.f_globals:
            scopes.append(frame.f_locals)
        frame = frame.f_back
    scopes += [vars(module) for module in list(sys.modules.values()) if is_learners(module)]
    return [
        (name, Slot(None, scope, name, False))
        for scope in scopes
        for name in list(scope)
        if not name.startswith("__") and not is_library_constant(name, scope[name])
    ]


def is_library_constant(name: str, value: Any) -> bool:
    """Such as the hundreds that `from pygame.locals import *` brings."""
    libraries = [vars(sys.modules[each]) for each in ("pygame", "pyxel") if each in sys.modules]
    return name[:1].isupper() and any(library.get(name, library) is value for library in libraries)


def walk(held: dict) -> Iterator[tuple]:
    """Each path with its slot, its value and the class that it is part of. Short paths go first."""
    roots = roots_of(held)
    seen = set()
    for is_loop_name in (False, True):
        queue = collections.deque(
            (name, slot, "") for name, slot in roots if (name in loop_names) == is_loop_name
        )
        while queue:
            path, slot, owner = queue.popleft()
            value = slot.read()
            if value is None or isinstance(value, (int, float, str)):
                yield path, slot, value, owner
                continue
            if id(value) in seen and not isinstance(value, tuple):
                continue
            seen.add(id(value))
            if hasattr(type(value), "spritedict") or hasattr(type(value), "_spritegroup"):
                value = value.sprites()
                slot = Slot(None, [value], 0, False)
            if isinstance(value, (list, dict, set, collections.deque)):
                yield f"len({path})", None, len(value), owner
            elif is_learners(type(value)):
                owner = type(value).__name__
            # A member of a list keeps its identity when the list changes.
            is_member = isinstance(slot.key, int) and not isinstance(value, tuple)
            for part, key, is_attribute in fields_of(value):
                queue.append(
                    (
                        path + part,
                        Slot(None if is_member else slot, value, key, is_attribute),
                        owner,
                    )
                )


def survey(held: dict, keep: bool) -> list:
    found, listed = [], []
    for path, slot, value, owner in walk(held):
        is_number = slot is not None and type(value) in (int, float) and -1e9 < value < 1e9
        found.append(slot)
        listed.append([path, value if is_number else repr(value)[:40], owner])
        if len(listed) == MOST_VARIABLES:
            break
    if keep:
        slots[:] = found
    return listed


def put(values: list) -> None:
    for index, value in values:
        slots[index].write(value)


def set_by_path(held: dict, values: dict) -> None:
    for path, slot, _, _ in list(walk(held)):
        if slot and path in values:
            slot.write(values[path])
