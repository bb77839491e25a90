"""A recording double of the few Pyxel calls that an exported program makes.

The signatures follow the API reference in Pyxel's README. run() reads "x y" lines from standard
input, plays one frame with the mouse at each, and prints 1 if anything was drawn in red.
"""

import sys

COLOR_RED = 8
MOUSE_BUTTON_LEFT, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN = range(5)

mouse_x = 0
mouse_y = 0
_started = False
_colours = []


def init(width, height, title="Pyxel", fps=30):
    global _started
    assert width > 0 and height > 0 and fps > 0 and isinstance(title, str)
    title.encode()
    _started = True


def mouse(visible):
    assert _started and isinstance(visible, bool)


def btn(key):
    assert _started and key in range(5)
    return False


def _draw(numbers, col):
    assert _started and col in range(16)
    assert all(isinstance(number, (int, float)) for number in numbers)
    _colours.append(col)


def cls(col):
    _colours.clear()
    _draw([], col)


def rect(x, y, w, h, col):
    _draw([x, y, w, h], col)


def elli(x, y, w, h, col):
    _draw([x, y, w, h], col)


def circb(x, y, r, col):
    _draw([x, y, r], col)


def line(x1, y1, x2, y2, col):
    _draw([x1, y1, x2, y2], col)


def tri(x1, y1, x2, y2, x3, y3, col):
    _draw([x1, y1, x2, y2, x3, y3], col)


def pset(x, y, col):
    _draw([x, y], col)


def text(x, y, s, col):
    assert isinstance(s, str)
    _draw([x, y], col)


def run(update, draw):
    global mouse_x, mouse_y
    assert _started
    for line in sys.stdin:
        mouse_x, mouse_y = map(int, line.split())
        update()
        draw()
        print(int(COLOR_RED in _colours), end="")
