"""pygame.image."""

from typing import Any

from hitbox.stage import stage

from .surface import Surface


def load(file: Any, namehint: str = "") -> Surface:
    picture, size = stage.load_picture(
        getattr(file, "name", file) if hasattr(file, "read") else file
    )
    return Surface._showing(picture, size, (0, 0, *size))


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    pass
