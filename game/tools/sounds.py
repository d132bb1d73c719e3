"""Render the sound effects into `assets/sounds/`: `python -m game.tools.sounds`."""

from __future__ import annotations

import argparse
import wave
from pathlib import Path

from game.resources import SOUNDS
from game.tools.synth import RATE, RECIPES, render


def write_sounds(folder: Path) -> None:
    """A file `NAME-TAKE.wav` for each take of each effect, and no other."""
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.wav"):
        old.unlink()
    for name, recipe in RECIPES.items():
        for take in range(recipe.takes):
            samples = render(name, take)
            with wave.open(str(folder / f"{name}-{take + 1}.wav"), "wb") as file:
                file.setparams((1, samples.itemsize, RATE, len(samples), "NONE", ""))
                file.writeframes(samples.tobytes())


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    write_sounds(SOUNDS)
