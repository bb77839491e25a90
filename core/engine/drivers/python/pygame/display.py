"""pygame.display, and where a frame ends."""

import types
from typing import Any, Optional

from _lab import call_stack
from hitbox.stage import stage

from . import time
from .surface import Screen, Surface

DESKTOP = (1366, 768)

_screen: Optional[Screen] = None
_flips: set = set()  # Of this frame, by their call stacks. So are the next.
_polls: set = set()


def set_mode(size: Any = (0, 0), flags: int = 0, depth: int = 0, display: int = 0,
             vsync: int = 0) -> Surface:
    """As in pygame, a second call gives the same surface."""
    global _screen
    _screen = _screen if _screen is not None else Screen((0, 0))
    Surface.__init__(_screen, size if all(size) else DESKTOP)
    stage.size = (_screen.get_width(), _screen.get_height())
    _screen.fill(0)
    return _screen


def _end_frame() -> None:
    _flips.clear()
    _polls.clear()
    stage.end_frame(*time._take_frame_time())


def _note_poll() -> None:
    """A loop that waits for a key may never flip, so asking again in one place ends a frame too."""
    if call_stack() in _polls:
        _end_frame()
    _polls.add(call_stack())


def flip() -> None:
    """A loop may flip several times a turn. The turn ends at the first flip after it read input."""
    if _polls or call_stack() in _flips:
        _end_frame()
    _flips.add(call_stack())


def update(*_rectangles: Any) -> None:
    flip()


def get_surface() -> Optional[Surface]:
    return _screen


def get_window_size() -> tuple:
    return stage.size


def get_desktop_sizes() -> list:
    return [DESKTOP]


def Info() -> Any:
    width, height = stage.size if _screen is not None else DESKTOP
    return types.SimpleNamespace(current_w=width, current_h=height)


def init(*_given: Any) -> None:
    pass


quit = set_caption = set_icon = toggle_fullscreen = init
