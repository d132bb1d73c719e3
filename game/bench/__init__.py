"""Benchmarks, matches between computer players, and the soak."""

from pathlib import Path

# Version 1.0.0 had the tools here, so `python -m game.bench.NAME` also finds those.
__path__.append(str(Path(__file__).parent.with_name("tools")))
