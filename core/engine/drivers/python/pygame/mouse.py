"""pygame.mouse."""

from typing import Any

from hitbox.stage import stage

_last = (0, 0)


def get_pos() -> tuple:
    return stage.mouse


def get_rel() -> tuple:
    global _last
    before, _last = _last, stage.mouse
    return _last[0] - before[0], _last[1] - before[1]


def get_pressed(num_buttons: int = 3) -> tuple:
    return tuple(button in stage.buttons for button in range(num_buttons))


def get_focused() -> bool:
    return True


def set_visible(*_given: Any) -> None:
    """The lab always shows the learner's own pointer."""


set_cursor = set_pos = set_visible
