"""Plays the sound effects, or stays silent when there is nothing to play them on."""

from __future__ import annotations

import wave
from array import array
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from random import Random
from time import perf_counter

import pygame

from game.ui.synth import RATE, RECIPES, render

NAMES = tuple(RECIPES)
SCALE = (0, 2, 4, 7, 9)  # the major pentatonic, in semitones: any run of its steps is in tune
LOWEST_PITCH, HIGHEST_PITCH = -5, 7
LONGEST_PITCHED = 0.8  # seconds; resampling a longer effect would hold up a frame
WARM_UP_SECONDS = 0.002  # per call; the piece of work that is under way then is finished
CHANNELS = 16
BUFFER = 512  # samples: 16 ms between a knock on screen and in the ear
SOFTEST_TOUCH = 0.85


class Sound:
    """Silent until started. An effect can be heard once `warm_up` has got to it; the commonest come first."""

    def __init__(self) -> None:
        self._volume = 1.0
        self._muted = False
        self._wanted = False  # between start and close
        self._takes: dict[str, list[array[int]]] = {name: [] for name in NAMES}
        self._loaded: dict[tuple[str, int, int], pygame.mixer.Sound] = {}  # by name, take and pitch
        self._last_take: dict[str, int] = {}
        self._work = self._synthesise()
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
        self._wanted = True
        with suppress(pygame.error, NotImplementedError):  # no device, or a pygame without a mixer
            pygame.mixer.init(RATE, -16, 1, BUFFER, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)

    def close(self) -> None:
        self._wanted = False
        self._loaded.clear()
        if pygame.mixer:
            pygame.mixer.quit()

    def handle(self, event: pygame.Event) -> None:
        """Moves to the default output when a device is lost, or when one turns up while there was none."""
        if event.type not in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED) or not self._wanted:
            return
        if not event.iscapture and (event.type == pygame.AUDIODEVICEREMOVED or not self._open):
            self.close()
            self.start()

    def warm_up(self) -> bool:
        """Synthesises for a few milliseconds. False when there is nothing left to do, or no device to do it for."""
        deadline = perf_counter() + WARM_UP_SECONDS
        return self._open and any(perf_counter() > deadline for _ in self._work)

    def play(self, name: str, pitch: int = 0) -> None:
        """`pitch` counts steps of a scale, for chains that rise. Long tunes keep their own pitch."""
        if name not in self._takes:
            raise ValueError(f"there is no sound called {name!r}; there are: {', '.join(NAMES)}")
        takes = self._takes[name]
        if not (takes and self._gain and self._open):
            return
        others = [take for take in range(len(takes)) if take != self._last_take.get(name)]
        take = self._last_take[name] = self._rng.choice(others or [0])
        pitch = min(max(pitch, LOWEST_PITCH), HIGHEST_PITCH) if len(takes[take]) <= LONGEST_PITCHED * RATE else 0
        with suppress(pygame.error):  # the device went, and its event is still on the way
            effect = self._load(name, take, pitch)
            effect.set_volume(self._gain)
            channel = pygame.mixer.find_channel(force=True)
            channel.play(effect)
            channel.set_volume(self._rng.uniform(SOFTEST_TOUCH, 1))

    @property
    def _open(self) -> bool:
        return self._wanted and bool(pygame.mixer and pygame.mixer.get_init())

    @property
    def _gain(self) -> float:
        """A curve, so that equal steps of volume sound about equal."""
        return 0 if self._muted else float(self._volume**1.5)

    def _apply_volume(self) -> None:
        """Also to what is sounding now."""
        for effect in self._loaded.values() if self._open else ():
            effect.set_volume(self._gain)

    def _load(self, name: str, take: int, pitch: int) -> pygame.mixer.Sound:
        """A WAV that claims a higher rate sounds higher: SDL does the resampling."""
        if (name, take, pitch) not in self._loaded:
            octave, step = divmod(pitch, len(SCALE))
            rate = round(RATE * 2 ** (octave + SCALE[step] / 12))
            self._loaded[name, take, pitch] = pygame.mixer.Sound(file=BytesIO(_wav(self._takes[name][take], rate)))
        return self._loaded[name, take, pitch]

    def _synthesise(self) -> Iterator[None]:
        """One take of every effect, before the second of any."""
        for take in range(max(recipe.takes for recipe in RECIPES.values())):
            for name in NAMES:
                if take < RECIPES[name].takes:
                    self._takes[name].append((yield from render(name, take)))


def _wav(samples: array[int], rate: int) -> bytes:
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, rate, len(samples), "NONE", ""))
        writer.writeframes(samples.tobytes())
    return file.getvalue()
