"""Pyxel's sounds can be set and played, and make no sound."""

from typing import Any

from hitbox.stage import stage


class Silent:
    def __init__(self) -> None:
        self.notes: list = []
        self.tones: list = []
        self.volumes: list = []
        self.effects: list = []
        self.seqs: list = []
        self.wavetable = [0] * 32
        self.speed = self.gain = self.detune = self.mode = 1

    def set(self, *_given: Any, **_named: Any) -> None:
        pass

    set_notes = set_tones = set_volumes = set_effects = mml = old_mml = pcm = save = set
    stop = play_pos = total_sec = set
    play = staticmethod(stage.play_sound)


class Channel(Silent):
    pass


class Tone(Silent):
    pass


class Sound(Silent):
    pass


class Music(Silent):
    pass
