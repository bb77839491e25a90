"""pygame.time. Waiting only moves the fake clock."""

import time as _time
from typing import Any

USUAL_RATE = 60

_rate = 0.0  # That a Clock last asked for.
_waited = 0  # In this frame, in milliseconds.
_timers: dict = {}  # By event type: the event, when it is due, its interval and the turns left.
_start = _time.monotonic()


def _take_frame_time() -> tuple:
    """How long this frame lasts, and how much of that has passed."""
    global _waited
    waited, _waited = _waited, 0
    return max(waited, 1000 / _rate if _rate else 0 if waited else 1000 / USUAL_RATE), waited


def get_ticks() -> int:
    return int(1000 * (_time.monotonic() - _start))


def wait(milliseconds: int) -> int:
    global _waited
    if not isinstance(milliseconds, int):
        raise TypeError("wait requires one integer argument")
    _waited += max(0, milliseconds)
    _time.sleep(max(0, milliseconds) / 1000)
    return milliseconds


delay = wait


def set_timer(event: Any, millis: int, loops: int = 0) -> None:
    kind = getattr(event, "type", event)
    _timers.pop(kind, None)
    if millis > 0:
        _timers[kind] = [event, get_ticks() + millis, millis, loops or -1]


def _due_events() -> list:
    due = [timer for timer in _timers.values() if timer[3] and timer[1] <= get_ticks()]
    for timer in due:
        timer[1], timer[3] = get_ticks() + timer[2], timer[3] - 1
    return [timer[0] for timer in due]


class Clock:
    def __init__(self) -> None:
        self._frame_time = 1000 / USUAL_RATE

    def tick(self, framerate: float = 0) -> int:
        global _rate
        _rate = framerate
        self._frame_time = 1000 / (framerate or USUAL_RATE)
        return self.get_time()

    tick_busy_loop = tick

    def get_time(self) -> int:
        return round(self._frame_time)

    get_rawtime = get_time

    def get_fps(self) -> float:
        return 1000 / self._frame_time
