"""Plays the sound effects, or stays silent when there is nothing to play them on."""

from __future__ import annotations

import wave
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

import pygame

from game.resources import SOUNDS
from game.ui.audio_output import AudioOutput

SCALE = (0, 2, 4, 7, 9)  # the major pentatonic, in semitones: any run of its steps is in tune
LOWEST_PITCH, HIGHEST_PITCH = -5, 7
LONGEST_PITCHED = 0.8  # seconds; resampling a longer effect would hold up a frame
SOFTEST_TOUCH = 0.85


@cache
def effects() -> dict[str, list[Path]]:
    """The takes of each effect, from the files `NAME-TAKE.wav`."""
    takes: dict[str, list[Path]] = {}
    for path in sorted(SOUNDS.glob("*.wav")):
        takes.setdefault(path.stem.rpartition("-")[0], []).append(path)
    return takes


class Sound:
    """Silent until started. An effect is read from its file when it is first played."""

    def __init__(self) -> None:
        self.output: AudioOutput | None = None  # between start and close
        self._volume = 1.0
        self._muted = False
        self._loaded: dict[tuple[Path, int], pygame.mixer.Sound] = {}  # by take and pitch
        self._last_take: dict[str, Path] = {}
        self._rng = Random()

    @property
    def volume(self) -> float:
        """From 0 to 1."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = min(max(volume, 0), 1)
        self._apply_volume()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volume()

    def start(self) -> None:
        """Returns at once; the sound comes when the device has opened."""
        self.output = self.output or AudioOutput()

    def close(self) -> None:
        self._loaded.clear()
        if self.output:
            self.output.close()
        self.output = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture and self.output:
            self._loaded.clear()
            self.output.lose()

    def play(self, name: str, pitch: int = 0) -> None:
        """`pitch` counts steps of a scale, for chains that rise. Long tunes keep their own pitch."""
        if name not in effects():
            raise ValueError(f"there is no sound called {name!r}; there are: {', '.join(effects())}")
        if not (self._gain and self.ready):
            return
        takes = effects()[name]
        others = [take for take in takes if take != self._last_take.get(name)]
        take = self._last_take[name] = self._rng.choice(others or takes)
        key = take, min(max(pitch, LOWEST_PITCH), HIGHEST_PITCH)
        with suppress(pygame.error):  # the device went, and its event is still on the way
            if key not in self._loaded:
                self._loaded[key] = _pitched(*key)
            self._loaded[key].set_volume(self._gain)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(self._loaded[key])
            channel.set_volume(self._rng.uniform(SOFTEST_TOUCH, 1))

    @property
    def ready(self) -> bool:
        """Whether a device is open."""
        return self.output is not None and self.output.ready

    @property
    def _gain(self) -> float:
        """A curve, so that equal steps of volume sound about equal."""
        return 0 if self._muted else float(self._volume**1.5)

    def _apply_volume(self) -> None:
        """Also to what is sounding now."""
        for effect in self._loaded.values() if self.ready else ():
            effect.set_volume(self._gain)


def _pitched(take: Path, pitch: int) -> pygame.mixer.Sound:
    """A WAV that claims a higher rate sounds higher: SDL does the resampling."""
    with take.open("rb") as file, wave.open(file) as reader:
        params, frames = reader.getparams(), reader.readframes(reader.getnframes())
    octave, step = divmod(pitch if params.nframes <= LONGEST_PITCHED * params.framerate else 0, len(SCALE))
    copy = BytesIO()
    with wave.open(copy, "wb") as writer:
        writer.setparams(params._replace(framerate=round(params.framerate * 2 ** (octave + SCALE[step] / 12))))
        writer.writeframes(frames)
    return pygame.mixer.Sound(file=BytesIO(copy.getvalue()))
