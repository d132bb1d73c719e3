"""Every sound effect, made from arithmetic: the instruments that `assets/sounds/recipes.toml` plays, and a renderer.

Struck things are sums of decaying sines (their modes) and a puff of noise.
"""

from __future__ import annotations

import cmath
import math
import tomllib
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, repeat
from operator import add, mul
from random import Random
from typing import Any, NamedTuple, TypeAlias

from game.resources import SOUNDS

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
Series: TypeAlias = Sequence[float]
Modes: TypeAlias = Sequence[tuple[float, float, float]]  # frequency, strength and decay time, each as a ratio


class Recipe(NamedTuple):
    parts: list[dict[str, Any]]  # each has an instrument under "play", and its arguments
    level: float = 1  # of LOUDNESS
    takes: int = 2  # different renderings to choose from


_BOOK = tomllib.loads((SOUNDS / "recipes.toml").read_text(encoding="utf-8"))
MATERIALS: dict[str, Modes] = _BOOK["materials"]
RECIPES = {name: Recipe(**effect) for name, effect in _BOOK["effects"].items()}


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


def _call(rng: Random, start: float, seconds: float, tune: Series, timbre: Series, gain: float) -> Voices:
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


def _knock(rng: Random, start: float, frequency: float, gain: float, decay: float, material: str = "wood") -> Voices:
    """No two knocks hit the same spot, so each has its own balance of modes."""
    modes = MATERIALS[material]
    struck = [(ratio * rng.uniform(0.97, 1.03), part * rng.uniform(0.75, 1.25), ring) for ratio, part, ring in modes]
    contact = _noise(rng, start, 0.012, (3200, 1800), gain, swell=0.1)
    return _strike(struck, start, frequency, gain, decay, attack=0.0006) + contact


def _thud(rng: Random, start: float, frequency: float, gain: float) -> Voices:
    """The board or the table under a knock."""
    return _strike(MATERIALS["bone"], start, frequency, gain, 0.028)


def _rattle(rng: Random, count: int, gap: float, frequency: float, decay: float, material: str) -> Voices:
    voices = []
    for index in range(count):
        start = (index + rng.uniform(0, 0.6)) * gap
        gain = rng.uniform(0.55, 1) * (1 - 0.55 * index / count)
        voices += _knock(rng, start, frequency * rng.uniform(0.85, 1.2), gain, decay, material)
    return voices


def _notes(
    rng: Random, material: str, notes: Iterable[int], gap: float, decay: float, start: float = 0, gain: float = 1
) -> Voices:
    """Notes in turn, each with a slightly different touch."""
    modes, voices = MATERIALS[material], []
    for index, note in enumerate(notes):
        touch = gain * rng.uniform(0.85, 1)
        voices += _strike(modes, start + index * gap, MIDDLE_C * 2 ** (note / 12), touch, decay * rng.uniform(0.9, 1.1))
    return voices


def _goose(rng: Random) -> Voices:
    nasal = (0.35, 0.8, 1, 0.6, 0.35, 0.5, 0.4, 0.15, 0.08, 0.04)
    voices = []
    for start, seconds, pitch in ((0, 0.15, 390), (0.19, 0.22, 425)):
        tune = [pitch * ratio * rng.uniform(0.98, 1.02) for ratio in (0.66, 1, 1.05, 1.03, 0.98, 0.8)]
        voices += _call(rng, start, seconds, tune, nasal, 1)
        voices += _call(rng, start, seconds, [frequency * 1.03 for frequency in tune], nasal, 0.25)  # beats into a rasp
        voices += _noise(rng, start, seconds, (1500, 2300), 0.7, swell=0.3)
    return voices


def _well(rng: Random) -> Voices:
    """A falling whistle, a splash, and its echoes."""
    voices = _call(rng, 0, 0.36, (rng.uniform(1150, 1250), 850, 430), (1, 0.06), 0.45)
    voices += _noise(rng, 0.38, 0.3, (2400, 900), 0.5, swell=0.08)
    for start, gain in ((0.38, 1), (0.54, 0.4), (0.7, 0.15)):
        voices += _call(rng, start, 0.08, (330, 480, 1000), (1,), gain)
    return voices


# Each takes the random generator of the take first, whether it varies or not.
INSTRUMENTS: dict[str, Callable[..., Voices]] = {
    "call": _call,
    "goose": _goose,
    "knock": _knock,
    "noise": _noise,
    "notes": _notes,
    "rattle": _rattle,
    "thud": _thud,
    "well": _well,
}


def render(name: str, take: int) -> array[int]:
    """The 16-bit mono samples: always the same for a take."""
    recipe, rng, voices = RECIPES[name], Random(f"{name} {take}"), []
    for part in recipe.parts:
        arguments = dict(part)
        voices += INSTRUMENTS[arguments.pop("play")](rng, **arguments)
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
