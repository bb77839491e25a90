"""Tells a name that pygame has, and the lab lacks, from one that pygame lacks too."""

import sys
import types
from typing import Any

from hitbox.channel import LabLacks
from hitbox.stage import stage

from ._names import NAMES  # By module and by class. The build takes them from pygame's stubs.

# The community edition, pygame-ce, is imported under the same name, and has these as well.
COMMUNITY_NAMES = """IS_CE Window Sound Channel geometry system typing get_just_pressed
    get_just_released fblits get_frect move_to box_blur gaussian_blur invert aacircle""".split()


class error(RuntimeError):
    pass


def real_names(owner: str) -> list:
    return NAMES.get(owner, []) + COMMUNITY_NAMES


def member_refuser(kind: str) -> Any:
    """A class's __getattr__."""

    def refuse(instance: object, name: str) -> None:
        if name in real_names(kind) and not name.startswith("_"):
            raise LabLacks(f"pygame.{kind}.{name}")
        raise AttributeError(f"'{type(instance).__name__}' object has no attribute '{name}'")

    return refuse


def complete(package: types.ModuleType) -> None:
    """Gives pygame every module that it really has, and each of those its __getattr__."""
    for name in NAMES["modules"]:
        module = getattr(package, name, None) or types.ModuleType(f"pygame.{name}")
        module = sys.modules.setdefault(f"pygame.{name}", module)
        setattr(package, name, module)
        if name not in ("sprite", "constants", "locals"):
            vars(module)["__getattr__"] = stage.refuser(f"pygame.{name}", real_names(name))
    vars(package.locals).update(
        {
            name: value
            for name, value in vars(package.constants).items()
            if name in NAMES["constants"]
        },
        Rect=package.Rect,
        Color=package.Color,
    )
    vars(package)["__getattr__"] = stage.refuser("pygame", real_names("__init__"))
