"""Takes the lab's requests, one after another. See README.md in core/engine."""

import builtins
import os
import sys

from . import channel, functions, lower, pyxel_stage
from .channel import CODE_FILE, Message
from .game import Game


def ask_for_input(*_prompt: object) -> str:
    raise channel.AsksForInput


def enter_project() -> None:
    os.chdir("/project")
    sys.path.insert(0, "/project")
    sys.argv = ["game.py"]


def main() -> None:
    vars(sys).update(stdout=channel.effects, stderr=channel.effects, stdin=None)
    vars(builtins).update(input=ask_for_input, exit=sys.exit, quit=sys.exit)
    stage = pyxel_stage.Stage(channel.effects)
    attempt = None
    while True:
        request: Message = channel.next_request()
        try:
            if "compile" in request:
                compile(request["compile"], CODE_FILE, "exec")
            elif "lower" in request:
                channel.send(lower.lower(request["lower"]))
            elif "load" in request:
                enter_project()
                attempt = functions.Attempt(request["load"])
            elif "play" in request:
                enter_project()
                Game(stage, request).run()
            elif attempt:
                attempt.ask(request["ask"], request["work"])
        except BaseException as error:
            channel.send_error(error)
