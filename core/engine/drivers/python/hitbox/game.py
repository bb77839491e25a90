"""Starts a learner's game, with its tests instrumented."""

import builtins
import os
import sys
import threading
import time
import types
from importlib.machinery import SourceFileLoader
from typing import Any, Callable

from . import recorder
from .channel import PROJECT, Message
from .instrument import instrumented
from .stage import stage


def use_for_imports(codes: dict) -> None:
    compile_plainly: Callable = SourceFileLoader.source_to_code

    def source_to_code(loader: SourceFileLoader, source: bytes, path: str) -> types.CodeType:
        return codes.get(os.path.normpath(path)) or compile_plainly(loader, source, path)

    setattr(SourceFileLoader, "source_to_code", source_to_code)


def small_asyncio() -> types.ModuleType:
    """The real one needs sockets. A game for the browser uses it only to yield once a frame."""

    async def sleep(seconds: float) -> None:
        time.sleep(seconds)

    def run(coroutine: Any) -> None:
        for _ in coroutine.__await__():
            pass

    module = types.ModuleType("asyncio")
    vars(module).update(run=run, sleep=sleep)
    vars(module)["__getattr__"] = stage.refuser("asyncio", {"create_task", "gather"})
    return module


def answer_for_player(_prompt: object = "") -> str:
    stage.note_gap("input()")
    return "1"


def play(request: Message) -> None:
    setting = request["play"]
    scripts = {PROJECT + path: source for path, source in setting["scripts"]}
    codes = instrumented(scripts)
    use_for_imports(codes)
    vars(builtins).update(recorder.HOOKS, input=answer_for_player)
    sys.modules["asyncio"] = small_asyncio()
    setattr(threading.Thread, "start", lambda _thread: stage.note_gap("threading"))

    path = list(scripts)[-1]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = sys.argv[0] = path
    stage.start(request)
    try:
        if setting["library"] == "pgzero":
            run_pygame_zero(module, codes[path])
        else:
            exec(codes[path], vars(module))
    except SystemExit:
        pass
    finally:
        stage.send_frame(0, has_ended=True)


def run_pygame_zero(module: types.ModuleType, code: types.CodeType) -> None:
    """As the command pgzrun does, so that it works with or without `import pgzrun`."""
    from . import pygame_zero

    pygame_zero.prepare(module)
    exec(code, vars(module))
    pygame_zero.run(module)
