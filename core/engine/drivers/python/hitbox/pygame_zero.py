"""Fits the real Pygame Zero to the lab: its tests are recorded, and its files may be missing."""

import sys
import types
from typing import Any, Callable

import pgzero.loaders
import pgzero.ptext
import pgzero.runner
import pygame
from pgzero.actor import Actor
from pgzero.rect import ZRect

from . import recorder
from .stage import stage


def recorded(test: Callable, shape_of: Callable) -> Callable:
    def call(rect: Any, *other: Any) -> Any:
        answer = test(rect, *other)
        if recorder.trace is None:
            return answer
        return recorder.library_test(["rect", *rect], shape_of(*other), answer)

    return call


def point_of(*given: Any) -> list:
    return ["point", *(given[0] if len(given) == 1 else given)]


def load_picture(_loader: Any, name: str) -> pygame.Surface:
    for ending in ("", ".png", ".gif", ".jpg", ".jpeg", ".bmp"):
        if stage.find_picture(f"images/{name}{ending}"):
            return pygame.image.load(f"images/{name}{ending}")
    return pygame.image.load(f"images/{name}.png")


def text_surface(text: str, fontsize: Any = None, color: Any = None, **_style: Any) -> Any:
    """The real one draws gradients and outlines through numpy."""
    font = pygame.font.Font(None, round(fontsize or pgzero.ptext.DEFAULT_FONT_SIZE))
    lines = [font.render(line, True, color or "white") for line in text.split("\n")]
    surface = pygame.Surface((max(line.get_width() for line in lines),
                              len(lines) * font.get_linesize()), pygame.SRCALPHA)
    for index, line in enumerate(lines):
        surface.blit(line, (0, index * font.get_linesize()))
    return surface


def prepare(module: types.ModuleType) -> None:
    setattr(sys, "_pgzrun", True)
    name, file = module.__name__, module.__file__
    pgzero.runner.prepare_mod(module)
    module.__name__, module.__file__ = name, file


def run(module: types.ModuleType) -> None:
    pgzero.runner.run_mod(module)


ZRect.colliderect = recorded(ZRect.colliderect, lambda *other: ["rect", *ZRect(*other)])
ZRect.collidepoint = recorded(ZRect.collidepoint, point_of)
ZRect.lab_numbers = ("x", "y", "w", "h")
Actor.lab_numbers = ("x", "y")
pgzero.loaders.ImageLoader.load = load_picture
pgzero.loaders.SoundLoader.load = lambda _loader, name: pygame.mixer.Sound(name)
pgzero.loaders.ResourceLoader.__getattr__ = lambda loader, name: (
    object.__getattribute__(loader, name) if name.startswith("_") else loader.load(name))
pgzero.music._loader.load = lambda name: name
pgzero.tone.play = lambda *_note: stage.play_sound()
pgzero.tone.create = lambda *_note: pygame.mixer.Sound("")
pgzero.ptext.getsurf = lambda text, _name=None, fontsize=None, *more, **style: text_surface(
    text, fontsize, more[7] if len(more) > 7 else style.get("color"))
pgzero.ptext.getfont = lambda _name=None, fontsize=None, *_more, **_style: pygame.font.Font(
    None, round(fontsize or pgzero.ptext.DEFAULT_FONT_SIZE))
pgzero.ptext._resolveangle = lambda _angle: 0
pgzero.game.PGZeroGame.show_default_icon = staticmethod(lambda: None)
