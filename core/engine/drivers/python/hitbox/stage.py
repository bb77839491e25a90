"""What every library's stand-in plays on: frames, input, draws and pictures.

The learner's program has the loop, so the end of each frame calls back into this and waits for the
lab. drivers/games.md has the formats.
"""

import json
import time
from typing import Any, Callable, NoReturn, Optional

import _lab

from . import recorder, variables
from .channel import LabLacks, Message, effects, next_request, send

PICTURES_PER_REQUEST = 1 << 20
MISSING_SIZE = (48, 48)


class Picture:
    """A recipe that never changes. The lab is told it when a draw first uses it."""

    __slots__ = ("recipe", "depth", "number", "epoch")

    def __init__(self, *recipe: Any, depth: int = 0) -> None:
        self.recipe = recipe
        self.depth = depth  # Of the pictures within pictures.
        self.number = 0
        self.epoch = -1

    def introduced(self) -> int:
        if self.epoch != stage.epoch:
            stage.last_picture += 1
            self.number, self.epoch = stage.last_picture, stage.epoch
            _lab.send(encode({"picture": [self.number, *self.recipe]}) + ",")
        return self.number


encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False,
                          default=Picture.introduced).encode


class Stage:
    def __init__(self) -> None:
        self.is_playing = False  # It is not while only a function is checked.
        self.size = (0, 0)
        self.draws: list = []
        self.sounds = 0
        self.keys: set = set()
        self.buttons: set = set()
        self.mouse = (0, 0)
        self.on_events: Callable = lambda _events: None
        self.roots: dict = {}  # What the library holds of the learner's, such as callbacks.
        self.picture_sizes: dict = {}
        self.epoch = 0
        self.last_picture = 0
        self.steps: list = []
        self.step: Message = {}
        self.noted: set = set()

    def start(self, request: Message) -> None:
        self.is_playing = True
        self.picture_sizes = request["play"]["pictures"]
        self.take(request)
        self.begin_frame()

    def take(self, request: Message) -> None:
        self.steps = request["steps"]
        self.epoch = request["epoch"]
        self.last_picture = request["serial"] * PICTURES_PER_REQUEST

    def begin_frame(self) -> None:
        while True:
            while not self.steps:
                self.take(next_request())
            step = self.step = self.steps.pop(0)
            if not step.get("look"):
                break
            send({"variables": variables.survey(self.roots, keep=True)})
        variables.put(step.get("put", ()))
        if "set" in step:
            variables.set_by_path(self.roots, step["set"])
        self.draws, self.sounds, effects.printed = [], 0, ""
        recorder.begin_frame(step)
        events = step.get("events", ())
        for kind, first, second in events:
            if kind == "mouse":
                self.mouse = (first, second)
            else:
                held = self.keys if kind == "key" else self.buttons
                (held.add if second else held.discard)(first)
        self.on_events(events)

    def send_frame(self, milliseconds: float, has_ended: bool = False) -> None:
        frame = {"size": self.size, "milliseconds": milliseconds, "sounds": self.sounds,
                 "printed": effects.printed[:200], "stopped": has_ended, **recorder.end_frame()}
        if not self.step.get("blind"):
            frame["draws"] = self.draws
        if self.step.get("read"):
            frame["variables"] = variables.survey(self.roots, keep=False)
        _lab.send(encode({"frame": frame}) + ",")

    def end_frame(self, milliseconds: float, already_waited: float = 0) -> None:
        if self.is_playing:
            self.send_frame(milliseconds)
            time.sleep(max(0, milliseconds - already_waited) / 1000)
            self.begin_frame()

    def ask_pixels(self, picture: Picture, area: tuple) -> bytes:
        """Only the lab can paint. It gives red, green, blue and alpha for each pixel."""
        if not self.is_playing:
            raise LabLacks("pixels")
        _lab.send(encode({"pixels": [picture, *area]}) + ",")
        return bytes.fromhex(next_request()["pixels"])

    def play_sound(self, *_how: Any, **_named: Any) -> None:
        self.sounds += 1

    def find_picture(self, path: object) -> Optional[str]:
        """The file that has most of the path's end. Games often name their author's own folders."""
        parts = str(path).replace("\\", "/").lower().split("/")
        for first in range(len(parts)):
            ending = "/" + "/".join(parts[first:])
            for name in self.picture_sizes:
                if ("/" + name.lower()).endswith(ending):
                    return name
        return None

    def load_picture(self, path: object) -> tuple:
        """The picture and its size. One that is missing is a placeholder."""
        name = self.find_picture(path)
        if name is None:
            self.note("missing", str(path).replace("\\", "/").rpartition("/")[2])
        size = tuple(self.picture_sizes.get(name, MISSING_SIZE))
        return Picture("file", *size, name or ""), size

    def note(self, kind: str, name: str) -> None:
        if self.is_playing and (kind, name) not in self.noted:
            self.noted.add((kind, name))
            send({kind: name})

    def note_gap(self, name: str) -> None:
        """The game goes on without something that the lab lacks."""
        self.note("gap", name)

    def refuser(self, module: str, real_names: Any) -> Callable:
        """A module's __getattr__, which tells the lab's gap from the learner's slip."""

        def refuse(name: str) -> NoReturn:
            if name in real_names and not name.startswith("_"):
                raise LabLacks(f"{module}.{name}")
            raise AttributeError(f"module '{module}' has no attribute '{name}'")

        return refuse


stage = Stage()


def new_draw(kind: str, paint: tuple, *geometry: Any) -> list:
    return [_lab.call_stack(), recorder.moment(), kind, paint, *geometry]
