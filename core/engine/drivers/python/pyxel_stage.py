"""Stands in for Pyxel. Its maths works, and what is drawn is written down."""

import math
import sys
from typing import Callable

KEYS = """UP DOWN LEFT RIGHT SPACE RETURN ESCAPE BACKSPACE TAB SHIFT CTRL ALT LSHIFT RSHIFT LCTRL
RCTRL DELETE A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9""".split()
BUTTONS = "A B X Y START BACK DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT".split()
COLOURS = """BLACK NAVY PURPLE GREEN BROWN DARK_BLUE LIGHT_BLUE WHITE RED ORANGE YELLOW LIME CYAN
GRAY PINK PEACH""".split()
SIZES = {"FONT_WIDTH": 4, "FONT_HEIGHT": 6, "TILE_SIZE": 8, "IMAGE_SIZE": 256, "NUM_COLORS": 16}
# What these do or give has no part in the shapes.
OTHER_NAMES = """title icon fullscreen load save screenshot screencast mouse clip pal dither cls
line tri trib fill bltm pget playm stop play_pos btnv noise nseed rseed image images tilemap
tilemaps sound sounds music musics channel channels tones colors screen cursor font Image Tilemap
Sound Music Font""".split()


class Stage:
    """Each of its methods whose name starts with `do_` is a function of the module `pyxel`."""

    def __init__(self, effects: object) -> None:
        self.effects = vars(effects)
        self.write = getattr(effects, "write")
        self.shapes: list = []  # As core/engine/README.md describes them.
        self.touches: list = []  # The colours and sounds since the frame began.
        self.site = 0  # The drawing call that is being made.
        self.camera = (0.0, 0.0)
        self.rate = 30
        self.held: set = set()
        self.held_before: set = set()
        self.end_frame = self.no_game
        self.seed = 48271

        names = [f"KEY_{key}" for key in KEYS] + [f"GAMEPAD1_BUTTON_{each}" for each in BUTTONS]
        names += [f"MOUSE_BUTTON_{side}" for side in ("LEFT", "MIDDLE", "RIGHT")]
        self.codes = {name: code for code, name in enumerate(names, 1)}
        sys.modules["pyxel"] = type(sys)("pyxel")
        self.names = vars(sys.modules["pyxel"])
        thing = Thing(getattr(effects, "guess"))
        self.names.update(dict.fromkeys(OTHER_NAMES, thing), **self.codes, **SIZES)
        self.names.update({f"COLOR_{name}": index for index, name in enumerate(COLOURS)})
        self.names.update({key[3:]: getattr(self, key) for key in dir(self) if key[:3] == "do_"})
        self.names.update(
            width=256, height=256, mouse_x=0, mouse_y=0, mouse_wheel=0, frame_count=0,
            sqrt=math.sqrt, floor=math.floor, ceil=math.ceil,
            rectb=self.do_rect, circb=self.do_circ, ellib=self.do_elli,
            MOUSE_LEFT_BUTTON=self.codes["MOUSE_BUTTON_LEFT"], KEY_ENTER=self.codes["KEY_RETURN"],
        )
        self.names["__all__"] = [name for name in self.names if not name.startswith("_")]
        self.names["__getattr__"] = lambda name: 0 if name.isupper() else getattr(thing, name)

    def no_game(self) -> None:
        """While only a function is checked, a frame has no end."""

    def record(self, is_round: bool, box: tuple, colour: object) -> None:
        x, y, width, height = map(float, box)
        self.touches.append(colour)
        if width >= 0 and height >= 0 and math.isfinite(x + y + width + height):
            left, top = x - self.camera[0], y - self.camera[1]
            self.shapes.append([self.site, int(is_round), left, top, width, height])

    def do_rect(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.record(False, (x, y, w, h), col)

    def do_elli(self, x: float, y: float, w: float, h: float, col: int) -> None:
        self.record(True, (x, y, w, h), col)

    def do_circ(self, x: float, y: float, r: float, col: int) -> None:
        self.record(True, (x - r, y - r, 2 * r, 2 * r), col)

    def do_pset(self, x: float, y: float, col: int) -> None:
        self.record(False, (x, y, 0, 0), col)

    def do_blt(
        self, x: float, y: float, img: object, u: float, v: float, w: float, h: float,
        *_more: object, **_named: object,
    ) -> None:
        self.record(False, (x, y, abs(w), abs(h)), (u, v))

    def do_text(self, x: float, y: float, s: str, col: int, font: object = None) -> None:
        self.write(f"{s}\n")

    def do_camera(self, x: float = 0, y: float = 0) -> None:
        self.camera = (x, y)

    def do_play(self, *_given: object, **_named: object) -> None:
        self.touches.append("sound")

    def do_init(self, width: int, height: int, *_more: object, **named: int) -> None:
        self.names.update(width=width, height=height)
        self.rate = named.get("fps") or self.rate

    def do_run(self, update: object, draw: object) -> None:
        while self.end_frame != self.no_game and callable(update) and callable(draw):
            update()
            draw()
            self.end_frame()

    def do_show(self) -> None:
        self.do_run(int, int)

    def do_flip(self) -> None:
        self.end_frame()

    def do_quit(self) -> None:
        self.effects["stopped"] = True
        self.end_frame()

    def do_btn(self, key: int) -> bool:
        return key in self.held

    def do_btnp(self, key: int, hold: int = 0, repeat: int = 0) -> bool:
        repeats = bool(repeat) and self.names["frame_count"] % repeat == 0
        return key in self.held and (key not in self.held_before or repeats)

    def do_btnr(self, key: int) -> bool:
        return key in self.held_before - self.held

    def do_sin(self, deg: float) -> float:
        return math.sin(math.radians(deg))

    def do_cos(self, deg: float) -> float:
        return math.cos(math.radians(deg))

    def do_atan2(self, y: float, x: float) -> float:
        return math.degrees(math.atan2(y, x))

    def do_sgn(self, x: float) -> int:
        return (x > 0) - (x < 0)

    def do_clamp(self, x: float, lower: float, upper: float) -> float:
        return max(lower, min(x, upper))

    def do_rndf(self, a: float, b: float) -> float:
        self.seed = self.seed * 48271 % 2147483647  # Park and Miller's, so that runs are the same.
        return a + (b - a) * self.seed / 2147483647

    def do_rndi(self, a: int, b: int) -> int:
        return math.floor(self.do_rndf(min(a, b), max(a, b) + 1))


class Thing:
    """A picture, a tilemap or a sound. Any call, field or item of it is itself again."""

    def __init__(self, on_guess: Callable) -> None:
        self.on_guess = on_guess

    def __call__(self, *_arguments: object, **_named: object) -> "Thing":
        return self

    __getitem__ = __setitem__ = __call__

    def __getattr__(self, name: str) -> "Thing":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def guess(self, *_other: object) -> bool:
        self.on_guess()
        return False

    __bool__ = __eq__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = guess
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = guess

    def __iter__(self) -> object:
        return iter([self.guess()] * 2)
