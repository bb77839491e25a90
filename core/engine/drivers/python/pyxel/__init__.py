"""Stands in for Pyxel 2, and takes what that takes. What is drawn is written down for the lab."""

import math as _math
import random as _random
import sys as _sys
from typing import Any as _Any

from hitbox.channel import effects as _effects
from hitbox.stage import stage as _stage

from . import _files, _keys
from ._arguments import real as _real
from ._arguments import whole as _whole
from ._canvas import PALETTE as colors
from ._canvas import Font, Image, Tilemap, images, tilemaps  # noqa: F401
from ._screen import Screen as _Screen
from ._sound import Channel, Music, Sound, Tone

VERSION = "2.9.9"
NUM_COLORS, NUM_IMAGES, IMAGE_SIZE, NUM_TILEMAPS, TILEMAP_SIZE, TILE_SIZE = 16, 3, 256, 8, 256, 8
FONT_WIDTH, FONT_HEIGHT, NUM_CHANNELS, NUM_TONES, NUM_SOUNDS, NUM_MUSICS = 4, 6, 4, 4, 64, 8
DEFAULT_COLORS = list(colors)
(
    COLOR_BLACK,
    COLOR_NAVY,
    COLOR_PURPLE,
    COLOR_GREEN,
    COLOR_BROWN,
    COLOR_DARK_BLUE,
    COLOR_LIGHT_BLUE,
    COLOR_WHITE,
    COLOR_RED,
    COLOR_ORANGE,
    COLOR_YELLOW,
    COLOR_LIME,
    COLOR_CYAN,
    COLOR_GRAY,
    COLOR_PINK,
    COLOR_PEACH,
) = range(16)
TONE_TRIANGLE, TONE_SQUARE, TONE_PULSE, TONE_NOISE = range(4)
(
    EFFECT_NONE,
    EFFECT_SLIDE,
    EFFECT_VIBRATO,
    EFFECT_FADEOUT,
    EFFECT_HALF_FADEOUT,
    EFFECT_QUARTER_FADEOUT,
) = range(6)
globals().update(_keys.CODES)

width = height = frame_count = mouse_x = mouse_y = mouse_wheel = 0
input_text = ""
input_keys: list = []
dropped_files: list = []
screen = _Screen()
channels, tones = [Channel() for _ in range(4)], [Tone() for _ in range(4)]
sounds, musics = [Sound() for _ in range(NUM_SOUNDS)], [Music() for _ in range(NUM_MUSICS)]

_frame_time = 1000 / 30
_dice = _random.Random(1)

for _name in """clip camera pal dither cls pget pset line rect rectb circ circb elli ellib tri trib
        fill blt bltm text""".split():
    globals()[_name] = getattr(screen, _name)
for _name in """title icon perf_monitor integer_scale screen_mode fullscreen save save_pal load_pal
        screenshot screencast reset_screencast stop play_pos nseed""".split():
    globals()[_name] = lambda *_given, **_named: None
play = playm = _stage.play_sound
btn, btnp, btnr = _keys.btn, _keys.btnp, _keys.btnr
load = _files.load


def init(
    width: int,
    height: int,
    title: _Any = None,
    fps: _Any = None,
    quit_key: _Any = None,
    display_scale: _Any = None,
    capture_scale: _Any = None,
    capture_sec: _Any = None,
    headless: _Any = None,
) -> None:
    global _frame_time
    _frame_time = 1000 / _whole(fps or 30)
    resize(width, height)
    _stage.on_events = _take_events
    screen.cls(0)


def resize(width: int, height: int) -> None:
    _stage.size = screen.width, screen.height = _whole(width), _whole(height)
    globals().update(width=width, height=height)


def _take_events(events: list) -> None:
    global frame_count, mouse_x, mouse_y, input_text
    frame_count += 1
    mouse_x, mouse_y = map(int, _stage.mouse)
    input_text = "".join(
        key for kind, key, down in events if kind == "key" and down and not key[1:]
    )
    _keys.take_events(events, frame_count)


def flip() -> None:
    _stage.end_frame(_frame_time)


def run(update: _Any, draw: _Any) -> None:
    _stage.roots["self"] = getattr(update, "__self__", None)
    while _stage.is_playing:
        update()
        draw()
        flip()


def show() -> None:
    run(int, int)


def quit() -> None:
    _effects.stopped = True
    if _stage.is_playing:
        _sys.exit()


def mouse(visible: bool) -> None:
    """The lab always shows the pointer."""


def btnv(key: int) -> int:
    return 0


def image(img: int) -> Image:
    return images[img]


def tilemap(tm: int) -> Tilemap:
    return tilemaps[tm]


def channel(ch: int) -> Channel:
    return channels[ch]


def sound(snd: int) -> Sound:
    return sounds[snd]


def music(msc: int) -> Music:
    return musics[msc]


def ceil(x: float) -> int:
    return _math.ceil(_real(x))


def floor(x: float) -> int:
    return _math.floor(_real(x))


def clamp(x: float, lower: float, upper: float) -> float:
    return max(lower, min(x, upper))


def sgn(x: float) -> float:
    return type(x)((x > 0) - (x < 0))


def sqrt(x: float) -> float:
    return _math.sqrt(x) if x >= 0 else _math.nan


def sin(deg: float) -> float:
    return _math.sin(_math.radians(deg))


def cos(deg: float) -> float:
    return _math.cos(_math.radians(deg))


def atan2(y: float, x: float) -> float:
    return _math.degrees(_math.atan2(y, x))


def rseed(seed: int) -> None:
    _dice.seed(seed)


def rndi(a: int, b: int) -> int:
    return _dice.randint(*sorted((_whole(a, signed=True), _whole(b, signed=True))))


def rndf(a: float, b: float) -> float:
    return _dice.uniform(_real(a), _real(b))


def noise(x: float, y: float = 0, z: float = 0) -> float:
    """Smooth, and between -1 and 1, but with other values than Pyxel's."""
    _stage.note_gap("pyxel.noise")
    return _math.sin(2.1 * x + _math.sin(1.7 * y + z)) * _math.cos(1.3 * y - 0.7 * x + z) / 2


__getattr__ = _stage.refuser(
    "pyxel",
    """reset user_data_dir set_btn set_btnv set_mouse_pos
    set_input_text set_dropped_files cursor font blt3d bltm3d gen_bgm BASE_DIR WINDOW_STATE_ENV
    WATCH_STATE_FILE_ENV WATCH_RESET_EXIT_CODE APP_FILE_EXTENSION APP_STARTUP_SCRIPT_FILE
    RESOURCE_FILE_EXTENSION PALETTE_FILE_EXTENSION""".split(),
)
