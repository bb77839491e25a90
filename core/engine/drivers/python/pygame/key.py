"""pygame.key."""

from typing import Any

from hitbox.stage import stage

from . import constants

_MODIFIERS = {"Shift": "LSHIFT", "Control": "LCTRL", "Alt": "LALT"}


def _code_of(key: str) -> int:
    """From the lab's name for it."""
    return (
        ord(key)
        if len(key) == 1
        else getattr(constants, f"K_{_MODIFIERS.get(key, key).upper()}", 0)
    )


class ScancodeWrapper:
    def __init__(self) -> None:
        self._held = set(map(_code_of, stage.keys))

    def __getitem__(self, code: int) -> bool:
        if not isinstance(code, int):
            raise TypeError(f"'{type(code).__name__}' object cannot be interpreted as an integer")
        return code in self._held

    def __iter__(self) -> Any:
        return iter([False] + [True] * len(self._held))


def get_pressed() -> ScancodeWrapper:
    return ScancodeWrapper()


def get_mods() -> int:
    return constants.KMOD_LSHIFT * ("Shift" in stage.keys) + constants.KMOD_LCTRL * (
        "Control" in stage.keys
    )


def name(key: int, use_compat: bool = True) -> str:
    names = (
        each[2:].lower()
        for each, code in vars(constants).items()
        if each[:2] == "K_" and code == key
    )
    return next(names, "")


def set_repeat(*_times: int) -> None:
    pass
