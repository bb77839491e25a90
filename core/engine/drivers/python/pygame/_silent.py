"""There is no sound and no joystick."""

import sys
import types
from typing import Any

from hitbox.stage import stage


def nothing(*_given: Any, **_named: Any) -> int:
    return 0


class Channel:
    __init__: Any = lambda self, id=0: None
    play = staticmethod(stage.play_sound)
    stop = pause = unpause = fadeout = queue = set_volume = get_volume = get_busy = nothing


class Sound:
    def __init__(self, file: Any = None, **_source: Any) -> None:
        pass

    def play(self, *_how: Any, **_named: Any) -> Channel:
        stage.play_sound()
        return Channel()

    def get_length(self) -> float:
        return 1.0

    stop = fadeout = set_volume = get_volume = get_num_channels = nothing


def module_of(name: str, idle: str, **others: Any) -> types.ModuleType:
    module = sys.modules[name] = types.ModuleType(name)
    vars(module).update(dict.fromkeys(idle.split(), nothing), **others)
    return module


music = module_of("pygame.mixer.music", """load unload rewind stop pause unpause fadeout queue
    set_volume get_volume get_busy set_pos get_pos set_endevent""", play=stage.play_sound)
mixer = module_of("pygame.mixer", """init pre_init quit stop pause unpause fadeout get_busy
    set_num_channels get_num_channels set_reserved""", music=music, Sound=Sound, Channel=Channel,
                  find_channel=lambda force=False: Channel(), get_init=lambda: (44100, -16, 2))
joystick = module_of("pygame.joystick", "init quit get_init get_count")
