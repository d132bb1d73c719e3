"""Every sound effect, made from arithmetic: a few instruments, a recipe per effect, and a renderer.

Struck things are sums of decaying sines (their modes) and a puff of noise. Melodies are in C major, and notes are
counted in semitones from middle C.
"""

from __future__ import annotations

import cmath
import math
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, repeat
from operator import add, mul
from random import Random
from typing import NamedTuple, TypeAlias

RATE = 32000
MIDDLE_C = 261.63
FULL_SCALE = 32767
LOUDNESS = 0.13  # of an effect's loudest stretch, as root mean square of full scale
PEAK = 0.6  # leaves room for effects that overlap
STRETCH = 1600  # samples over which loudness is measured
INAUDIBLE = 0.003  # a mode ends when it has decayed to this
HIGHEST_MODE = 0.3 * RATE
FADE_OUT = 0.02  # seconds


class Voice(NamedTuple):
    start: float  # seconds
    length: int  # samples
    samples: Iterator[float]


Voices: TypeAlias = list[Voice]
Modes: TypeAlias = Sequence[tuple[float, float, float]]  # frequency, strength and decay time, each as a ratio

WOOD: Modes = ((1, 1, 1), (1.58, 0.7, 0.75), (2.43, 0.55, 0.5), (3.71, 0.35, 0.35), (5.3, 0.2, 0.22))
BONE: Modes = ((1, 1, 1), (1.47, 0.8, 0.8), (2.21, 0.5, 0.55))
MARIMBA: Modes = ((1, 1, 1), (3.98, 0.3, 0.25), (9.2, 0.07, 0.08))
CHIME: Modes = ((1, 1, 1), (2.003, 0.3, 0.6), (3.01, 0.12, 0.35), (5.4, 0.07, 0.12))
TOWER_BELL: Modes = ((0.5, 0.4, 1), (1, 0.8, 0.9), (1.19, 0.7, 0.7), (2, 0.8, 0.55), (3.01, 0.4, 0.3), (4.1, 0.2, 0.2))
IRON: Modes = ((1, 0.8, 1), (1.41, 0.6, 0.9), (2.76, 0.8, 0.7), (3.93, 0.5, 0.5), (5.4, 0.4, 0.4), (8.9, 0.2, 0.2))
GLASS: Modes = ((1, 1, 1), (2.32, 0.35, 0.5))


def _mode(start: float, frequency: float, gain: float, decay: float, attack: float) -> Voice:
    """A sine that swells in `attack` seconds and then dies away: a complex number, turned and shrunk per sample."""
    length = round(RATE * decay * math.log(max(gain / INAUDIBLE, 2)))
    step = cmath.exp(complex(-1 / decay, math.tau * frequency) / RATE)

    def samples() -> Iterator[float]:
        turns = accumulate(repeat(step, length - 1), mul, initial=complex(gain))
        rise = round(attack * RATE)
        for index, turn in enumerate(islice(turns, rise)):
            yield turn.imag * index / rise
        for turn in turns:
            yield turn.imag

    return Voice(start, length, samples())


def _strike(modes: Modes, start: float, frequency: float, gain: float, decay: float, attack: float = 0.002) -> Voices:
    return [
        _mode(start, frequency * ratio, gain * strength, decay * lasting, attack)
        for ratio, strength, lasting in modes
        if frequency * ratio < HIGHEST_MODE
    ]


def _noise(rng: Random, start: float, seconds: float, band: tuple[float, float], gain: float, swell: float) -> Voices:
    """Noise through a band filter that glides between two frequencies; loudest after the fraction `swell`."""
    length = round(seconds * RATE)

    def samples() -> Iterator[float]:
        low = middle = soft = 0.0
        for index in range(length):
            along = index / length
            tuning = math.tau * (band[0] + (band[1] - band[0]) * along) / RATE
            low += tuning * middle
            middle += tuning * (rng.random() * 2 - 1 - low - 0.6 * middle)
            soft += tuning * (middle - soft)
            yield gain * soft * min(along / swell, (1 - along) / (1 - swell)) ** 2

    return [Voice(start, length, samples())]


def _call(start: float, seconds: float, tune: Sequence[float], timbre: Sequence[float], gain: float) -> Voices:
    """A held tone that glides through the frequencies of `tune`; `timbre` is the strength of each harmonic."""
    length, period = round(seconds * RATE), 256

    def samples() -> Iterator[float]:
        wave = [
            sum(strength * math.sin(math.tau * number * at / period) for number, strength in enumerate(timbre, 1))
            for at in range(period + 1)
        ]
        phase = 0.0
        for index in range(length):
            along = index / length
            leg, part = divmod(along * (len(tune) - 1), 1)
            frequency = tune[int(leg)] * (1 - part) + tune[int(leg) + 1] * part
            phase = (phase + frequency * period / RATE) % period
            at = int(phase)
            level = math.sin(math.pi * along**0.6)
            yield gain * level * (wave[at] + (wave[at + 1] - wave[at]) * (phase - at))

    return [Voice(start, length, samples())]


def _knock(rng: Random, start: float, frequency: float, gain: float, decay: float, modes: Modes = WOOD) -> Voices:
    """No two knocks hit the same spot, so each has its own balance of modes."""
    struck = [(ratio * rng.uniform(0.97, 1.03), part * rng.uniform(0.75, 1.25), ring) for ratio, part, ring in modes]
    contact = _noise(rng, start, 0.012, (3200, 1800), gain, swell=0.1)
    return _strike(struck, start, frequency, gain, decay, attack=0.0006) + contact


def _thud(start: float, frequency: float, gain: float) -> Voices:
    """The board or the table under a knock."""
    return _strike(BONE, start, frequency, gain, 0.028)


def _rattle(rng: Random, count: int, gap: float, frequency: float, decay: float, modes: Modes) -> Voices:
    voices = []
    for index in range(count):
        start = (index + rng.uniform(0, 0.6)) * gap
        gain = rng.uniform(0.55, 1) * (1 - 0.55 * index / count)
        voices += _knock(rng, start, frequency * rng.uniform(0.85, 1.2), gain, decay, modes)
    return voices


def _notes(
    rng: Random, modes: Modes, notes: Iterable[int], gap: float, decay: float, start: float = 0, gain: float = 1
) -> Voices:
    """Notes in turn, each with a slightly different touch."""
    voices = []
    for index, note in enumerate(notes):
        touch = gain * rng.uniform(0.85, 1)
        voices += _strike(modes, start + index * gap, MIDDLE_C * 2 ** (note / 12), touch, decay * rng.uniform(0.9, 1.1))
    return voices


def _goose(rng: Random) -> Voices:
    nasal = (0.35, 0.8, 1, 0.6, 0.35, 0.5, 0.4, 0.15, 0.08, 0.04)
    voices = []
    for start, seconds, pitch in ((0, 0.15, 390), (0.19, 0.22, 425)):
        tune = [pitch * ratio * rng.uniform(0.98, 1.02) for ratio in (0.66, 1, 1.05, 1.03, 0.98, 0.8)]
        voices += _call(start, seconds, tune, nasal, 1)
        voices += _call(start, seconds, [frequency * 1.03 for frequency in tune], nasal, 0.25)  # beats into a rasp
        voices += _noise(rng, start, seconds, (1500, 2300), 0.7, swell=0.3)
    return voices


def _bridge(rng: Random) -> Voices:
    """Quick steps over hollow planks."""
    planks = (392, 440, 523, 587, 659)
    return [voice for at, plank in enumerate(planks) for voice in _knock(rng, at * 0.085, plank, 1, 0.03)]


def _inn(rng: Random) -> Voices:
    """Two glasses touch, over a homely chord."""
    clinks = _knock(rng, 0, 2093, 0.5, 0.07, GLASS) + _knock(rng, 0.11, 2349, 0.6, 0.11, GLASS)
    return clinks + _notes(rng, MARIMBA, (0, 5, 9), 0.04, 0.13, start=0.24, gain=0.5)


def _well(rng: Random) -> Voices:
    """A falling whistle, a splash, and its echoes."""
    voices = _call(0, 0.36, (rng.uniform(1150, 1250), 850, 430), (1, 0.06), 0.45)
    voices += _noise(rng, 0.38, 0.3, (2400, 900), 0.5, swell=0.08)
    for start, gain in ((0.38, 1), (0.54, 0.4), (0.7, 0.15)):
        voices += _call(start, 0.08, (330, 480, 1000), (1,), gain)
    return voices


def _win(rng: Random) -> Voices:
    fanfare = _notes(rng, MARIMBA, (7, 12, 16, 19), 0.1, 0.1) + _notes(rng, MARIMBA, (16, 19), 0.1, 0.08, start=0.5)
    chord = _notes(rng, MARIMBA, (0, 7, 16), 0.012, 0.22, start=0.72, gain=0.55)
    return fanfare + chord + _notes(rng, CHIME, (24, 28, 31), 0.07, 0.22, start=0.72, gain=0.55)


class Recipe(NamedTuple):
    voices: Callable[[Random], Voices]
    level: float = 1  # of LOUDNESS: what sounds often, sounds softly
    takes: int = 2  # different renderings to choose from


RECIPES = {
    "menu": Recipe(lambda rng: _notes(rng, MARIMBA, (19,), 0, 0.018), 0.4, 3),
    "select": Recipe(lambda rng: _notes(rng, MARIMBA, (12, 19), 0.06, 0.055), 0.7),
    "back": Recipe(lambda rng: _notes(rng, MARIMBA, (14, 7), 0.06, 0.045), 0.6),
    "refusal": Recipe(lambda rng: _notes(rng, MARIMBA, (-2, -3), 0.12, 0.04) + _knock(rng, 0.12, 220, 0.5, 0.02), 0.8),
    "pick": Recipe(lambda rng: _knock(rng, 0, 1250, 0.7, 0.006) + _call(0, 0.06, (520, 800), (1,), 0.35), 0.5, 3),
    "step": Recipe(lambda rng: _knock(rng, 0, 784, 1, 0.014) + _thud(0, 262, 0.2), 0.6, 4),
    "land": Recipe(lambda rng: _knock(rng, 0, 520, 1, 0.018) + _thud(0, 175, 0.55), 0.9, 4),
    "throw": Recipe(lambda rng: _rattle(rng, 7, 0.024, 1900, 0.005, BONE), 0.6, 3),
    "bounce": Recipe(lambda rng: _rattle(rng, 2, 0.022, 1350, 0.007, BONE) + _thud(0, 215, 0.45), 0.75, 4),
    "jump": Recipe(
        lambda rng: _noise(rng, 0, 0.17, (600, 2000), 1, swell=0.4) + _call(0, 0.15, (330, 420, 660), (1, 0.15), 0.3),
        0.55,
    ),
    "capture": Recipe(
        lambda rng: _knock(rng, 0, 1047, 1, 0.012) + _knock(rng, 0.05, 660, 0.8, 0.025) + _thud(0.05, 165, 0.5), 1, 3
    ),
    "knock": Recipe(
        lambda rng: _knock(rng, 0, 390, 1.5, 0.03) + _call(0.04, 0.32, (880, 740, 520, 300), (1, 0.2, 0.08), 0.4)
    ),
    "chips": Recipe(lambda rng: _rattle(rng, 5, 0.055, 2900, 0.014, BONE), 0.6, 3),
    "tick": Recipe(lambda rng: _knock(rng, 0, 1760, 1, 0.007, GLASS), 0.35, 3),
    "notice": Recipe(lambda rng: _notes(rng, CHIME, (16, 21), 0.1, 0.1), 0.65),
    "star": Recipe(lambda rng: _notes(rng, CHIME, (24, 31), 0.045, 0.085), 0.7),
    "crown": Recipe(lambda rng: _knock(rng, 0, 600, 1, 0.015) + _notes(rng, CHIME, (12, 16, 19, 24), 0.07, 0.16, 0.06)),
    "mill": Recipe(
        lambda rng: _notes(rng, MARIMBA, (7, 11, 14), 0.09, 0.07) + _notes(rng, CHIME, (19,), 0, 0.15, 0.27)
    ),
    "goose": Recipe(_goose, 0.8),
    "bridge": Recipe(_bridge, 0.85),
    "inn": Recipe(_inn, 0.85),
    "well": Recipe(_well, 0.9),
    "maze": Recipe(lambda rng: _notes(rng, MARIMBA, (16, 12, 18, 14, 10, 14, 8, 6), 0.08, 0.07), 0.8),
    "prison": Recipe(
        lambda rng: _rattle(rng, 4, 0.04, 1100, 0.012, IRON) + _knock(rng, 0.22, 233, 1.4, 0.13, IRON), 0.95
    ),
    "death": Recipe(lambda rng: _notes(rng, TOWER_BELL, (5, 0), 0.42, 0.26), 0.95),
    "win": Recipe(_win, 1.15),
    "lose": Recipe(
        lambda rng: _notes(rng, MARIMBA, (12, 10, 7), 0.19, 0.11) + _notes(rng, MARIMBA, (3, 0), 0.02, 0.2, 0.6, 0.7),
        0.85,
    ),
    "draw": Recipe(
        lambda rng: _notes(rng, MARIMBA, (7, 12, 7), 0.16, 0.1) + _notes(rng, CHIME, (7, 14), 0.02, 0.18, 0.5, 0.6), 0.9
    ),
}


def render(name: str, take: int) -> array[int]:
    """The 16-bit mono samples: always the same for a take."""
    recipe = RECIPES[name]
    voices = recipe.voices(Random(f"{name} {take}"))
    mix = [0.0] * max(round(voice.start * RATE) + voice.length for voice in voices)
    for voice in voices:
        first = round(voice.start * RATE)
        mix[first : first + voice.length] = map(add, mix[first : first + voice.length], voice.samples)
    return _master(mix, recipe.level)


def _master(mix: list[float], level: float) -> array[int]:
    """Ends the mix in silence, and brings it to its level."""
    for index in range(fade := round(FADE_OUT * RATE)):
        mix[-1 - index] *= index / fade
    stretches = (mix[at : at + STRETCH] for at in range(0, len(mix), STRETCH // 2))
    loudness = max(math.hypot(*stretch) for stretch in stretches) / math.sqrt(STRETCH)
    gain = FULL_SCALE * min(level * LOUDNESS / loudness, PEAK / max(map(abs, mix)))
    return array("h", [round(sample * gain) for sample in mix])
