"""Stands in for pygame 2, and takes what that takes. What is drawn is written down for the lab.

sprite.py and colordict.py are pygame's own, and the build puts them beside these files.
"""

import sys as _sys

from . import _real, _silent
from . import (  # noqa: F401
    display,
    draw,
    event,
    font,
    image,
    key,
    mask,
    math,
    mouse,
    time,
    transform,
)  # noqa: F401
from ._real import error  # noqa: F401
from .color import Color  # noqa: F401
from .constants import *  # noqa: F401,F403
from .math import Vector2  # noqa: F401
from .rect import FRect, Rect  # noqa: F401
from .surface import Surface

from . import sprite  # noqa: F401  It needs the names above.

mixer, joystick = _silent.mixer, _silent.joystick
Mask, SurfaceType, Clock, Font, Event = mask.Mask, Surface, time.Clock, font.Font, event.Event
__version__ = ver = "2.6.1"
vernum = (2, 6, 1)


def init() -> tuple:
    font.init()
    return 5, 0


def get_init() -> bool:
    return font.get_init()


def quit() -> None:
    display.quit()


_real.complete(_sys.modules[__name__])
