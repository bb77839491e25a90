"""pygame.event."""

import itertools
from typing import Any

from hitbox.stage import stage

from . import constants, display, key, time

MOST_WAITING = 200

_queue: list = []
_custom_types = itertools.count(constants.USEREVENT + 1)


class Event:
    def __init__(self, type: int, attributes: Any = (), **more: Any) -> None:
        vars(self).update(attributes, **more, type=type)

    @property
    def dict(self) -> Any:
        return vars(self)


EventType = Event


def _take(events: list) -> None:
    """The lab's events, at the start of a frame."""
    for kind, first, second in events:
        if kind == "mouse":
            held = tuple(int(button in stage.buttons) for button in range(3))
            post(Event(constants.MOUSEMOTION, pos=(first, second), rel=(0, 0), buttons=held))
        elif kind == "button":
            post(Event(constants.MOUSEBUTTONDOWN if second else constants.MOUSEBUTTONUP,
                       pos=stage.mouse, button=first + 1))
        else:
            code = key._code_of(first)
            post(Event(constants.KEYDOWN if second else constants.KEYUP, key=code, scancode=0,
                       mod=key.get_mods(), unicode=chr(code) if code < 256 else ""))
    for due in time._due_events():
        post(due if isinstance(due, Event) else Event(due))


stage.on_events = _take


def _matching(types: Any) -> list:
    wanted = [types] if isinstance(types, int) else types
    return [each for each in _queue if wanted is None or each.type in wanted]


def post(event: Event) -> bool:
    _queue.append(event)
    del _queue[:-MOST_WAITING]
    return True


def pump() -> None:
    if not stage.is_playing:
        raise SystemExit  # Only a function is being checked, and this is a game's loop.
    display._note_poll()


def clear(eventtype: Any = None, pump: bool = True) -> None:
    for each in _matching(eventtype):
        _queue.remove(each)


def get(eventtype: Any = None, **_how: Any) -> list:
    pump()
    events = _matching(eventtype)
    clear(eventtype)
    return events


def peek(eventtype: Any = None, **_how: Any) -> bool:
    pump()
    return bool(_matching(eventtype))


def poll() -> Event:
    if not _queue:
        pump()
    return _queue.pop(0) if _queue else Event(constants.NOEVENT)


def wait(timeout: int = 0) -> Event:
    while not _queue:
        pump()
    return poll()


def custom_type() -> int:
    return next(_custom_types)


def set_allowed(_types: Any) -> None:
    pass


set_blocked = set_grab = set_allowed
