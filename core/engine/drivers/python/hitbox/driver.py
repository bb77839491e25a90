"""Takes the lab's requests, one after another. See README.md in core/engine."""

import builtins
import importlib
import os
import sys

from . import channel, functions, game, lower
from .channel import CODE_FILE, PROJECT, Message


def ask_for_input(*_prompt: object) -> str:
    raise channel.AsksForInput


def enter_folder(folder: str) -> None:
    os.chdir(PROJECT + folder)
    sys.path.insert(0, os.getcwd())
    sys.argv = ["game.py"]


def main() -> None:
    vars(sys).update(stdout=channel.effects, stderr=channel.effects, stdin=None)
    vars(builtins).update(input=ask_for_input, exit=sys.exit, quit=sys.exit)
    attempt = None
    while True:
        request: Message = channel.next_request()
        try:
            if "prepare" in request:
                importlib.import_module(request["prepare"])
            elif "compile" in request:
                compile(request["compile"], CODE_FILE, "exec")
            elif "lower" in request:
                channel.send(lower.lower(request["lower"]))
            elif "load" in request:
                enter_folder("")
                attempt = functions.Attempt(request["load"])
            elif "play" in request:
                enter_folder(request["play"]["folder"])
                game.play(request)
            elif attempt and "ask" in request:
                attempt.ask(request["ask"], request["work"])
        except BaseException as error:
            channel.send_error(error)
