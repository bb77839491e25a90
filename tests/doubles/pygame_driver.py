"""Runs a program in the real pygame, with no display, and moves its mouse.

It reads "x y" lines from standard input, plays one frame with the mouse at each, and prints 1 if
anything was drawn in red.
"""

import os
import runpy
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402

positions = [tuple(map(int, line.split())) for line in sys.stdin]
mouse = (-1, -1)
drew_red = False


def noting_red(draw):
    def call(surface, colour, *rest):
        global drew_red
        drew_red = drew_red or pygame.Color(colour) == pygame.Color("red")
        return draw(surface, colour, *rest)

    return call


def start_frame():
    global mouse, drew_red
    if not positions:
        sys.exit()
    mouse = positions.pop(0)
    drew_red = False
    return []


class Clock:
    def tick(self, rate):
        assert rate > 0


for name in ("circle", "rect", "line", "polygon"):
    setattr(pygame.draw, name, noting_red(getattr(pygame.draw, name)))
pygame.event.get = start_frame
pygame.mouse.get_pos = lambda: mouse
pygame.display.flip = lambda: print(int(drew_red), end="")
pygame.time.Clock = Clock
runpy.run_path(sys.argv[1])
