"""Plays a learner's Pyxel game frame by frame, on a Stage. See README.md in core/engine."""

import builtins
import math
import random
import sys
import time
from importlib.machinery import ModuleSpec
from typing import Any, Callable

from .channel import CODE_FILE, next_request, send


def places_in(value: Any, depth: int = 0) -> list:
    """An object stands for its x and y, which may lie one level down."""
    if isinstance(value, (list, tuple)):
        fields = list(zip("xy", value)) if depth == 0 else []
    else:
        named = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        fields = list(named.items())
    places = []
    for key, each in fields:
        if isinstance(each, (int, float)):
            places += [each] if {"x", "y"} & set(str(key).lower()) and math.isfinite(each) else []
        elif depth == 0:
            places += places_in(each, 1)
    return places


def reading_of(read: Callable) -> object:
    try:
        value = read()
    except Exception:
        return None  # It does not exist just now.
    if isinstance(value, (int, float)):
        return value + 0 if math.isfinite(value) else None
    return places_in(value)


class Game:
    """The learner's program has the loop, so each frame's end calls back into this."""

    def __init__(self, stage: Any, request: dict) -> None:
        self.stage = stage
        self.setting = request["play"]
        self.inputs = request["inputs"]
        self.tests: list = []
        self.code: dict = {}
        self.frame = 0

    def run(self) -> None:
        for script in self.setting["scripts"]:
            # Each starts at its line in the whole, so that an error's line also tells its file.
            source = "\n" * script["linesBefore"] + script["source"]
            self.code[script["module"]] = main = compile(source, CODE_FILE, "exec")
        random.seed(1)
        vars(time)["time"] = lambda: self.frame / self.stage.rate
        vars(builtins).update(hitboxLabSite=self.note_site, hitboxLabTest=self.note_test)
        vars(sys)["meta_path"].insert(0, self)
        self.stage.end_frame = self.end_frame
        self.begin_frame()
        module = sys.modules["__main__"] = type(sys)("__main__")
        module.__file__ = "game.py"
        try:
            exec(main, vars(module))
        except SystemExit:
            self.stage.do_quit()

    # With these three, `import` finds the project's own modules, in folders too.
    def find_spec(self, name: str, *_places: object) -> object:
        is_folder = any(other.startswith(name + ".") for other in self.code)
        loader: Any = self
        is_own = is_folder or name in self.code
        return ModuleSpec(name, loader, is_package=is_folder) if is_own else None

    def create_module(self, _spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        exec(self.code.get(module.__name__, ""), vars(module))

    def note_site(self, site: int, value: object) -> object:
        self.stage.site = site
        return value

    def note_test(self, test: int, values: list, answer: object) -> object:
        forced_test, turn, start, forced = self.setting["force"]
        if test == forced_test and self.frame >= start:
            answer = forced if sum(each[0] == test for each in self.tests) == turn else answer
        self.tests.append([test, bool(answer), [reading_of(read) for read in values]])
        return answer

    def begin_frame(self) -> None:
        while not self.inputs:
            self.inputs = next_request()["inputs"]
        given, stage = self.inputs.pop(0), self.stage
        names = [f"KEY_{key}" for key in given["keys"]] + ["MOUSE_BUTTON_LEFT"] * given["down"]
        stage.held_before, stage.held = stage.held, {stage.codes[name] for name in names}
        stage.names.update(mouse_x=given["x"], mouse_y=given["y"], frame_count=self.frame)
        stage.shapes, stage.touches, self.tests = [], [], []
        stage.effects["printed"] = ""

    def end_frame(self) -> None:
        """After pyxel.quit() it never returns, and gives frames in which nothing is drawn."""
        stage, draws = self.stage, True
        while True:
            stopped = stage.effects.get("stopped", False)
            send({
                "shapes": stage.shapes, "tests": self.tests, "printed": stage.effects["printed"],
                "touches": str(stage.touches), "stopped": stopped, "draws": draws,
                "size": [stage.names["width"], stage.names["height"]], "rate": stage.rate,
            })
            self.frame += 1
            self.begin_frame()
            if not stopped:
                return
            draws = False
