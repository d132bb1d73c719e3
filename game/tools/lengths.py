"""Measure how many minutes the games take, and write the table of them: `python -m game.tools.lengths [GAME ...]`.

Every combination of a game's options is measured, unless there are too many. Then its named sets are, for every number
of players, and a model is fitted to the other combinations.
"""

import argparse
import os
import tomllib
from collections.abc import Callable, Sequence
from itertools import product
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from game.ai.worker import InlineWorker
from game.app.home_loop import HomeApp
from game.bench.stopwatch import Stopwatch, Timing, at_the_table, played
from game.play.lengths import PATH, changes, modelled, name_of
from game.play.rule_sets import PLAYERS, named_sets, quick_options
from game.rules.catalog import GAMES, Game, Options
from game.storage.store import Store
from game.tools.lengths_fit import fit
from game.ui.window import Window

FEWEST_GAMES, MOST_GAMES = 20, 200
WISHED_ERROR, WISHED_MINUTES = 0.05, 0.2  # for the standard error of a mean: this part of it, or so many minutes
MOST_COMBINATIONS = 100  # that are all measured
HELD_OUT = 6  # combinations, besides the named sets, on which a model is tried
MODEL_GAMES = 650  # to which it is fitted, each under another combination
HEADER = """\
# Made by `python -m game.tools.lengths`. Options are named by how they differ from the defaults.
# `minutes` is the mean of `games` games and `error` its standard error. `table` is the part of it that is animation.
# Other options take the product of the `factors` that apply to them.
"""


def all_combinations(game: Game) -> list[dict[str, str]]:
    choices = {option.name: option.choices for option in game.options if option.choices}
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def _named_combinations(game: Game) -> list[dict[str, str]]:
    seats = [{PLAYERS: str(count)} for count in game.player_counts] if len(game.player_counts) > 1 else [{}]
    return [{**rule_set.options, **count} for rule_set in named_sets(game) for count in seats]


def _error(timings: Sequence[Timing]) -> float:
    return stdev(timing.minutes for timing in timings) / sqrt(len(timings))


def _row(watch: Stopwatch, options: Options) -> dict[str, float]:
    """Games are played until their mean is known well enough."""
    timings: list[Timing] = []
    for seed in range(MOST_GAMES):
        timings.append(watch.time(options, seed))
        minutes = fmean(timing.minutes for timing in timings)
        if len(timings) >= FEWEST_GAMES and _error(timings) <= max(WISHED_ERROR * minutes, WISHED_MINUTES):
            break
    table = fmean(timing.table for timing in timings) / 60
    figures = {"minutes": minutes, "error": _error(timings), "table": table, "games": len(timings)}
    return {name: round(figure, 2) for name, figure in figures.items()}


def _rows(watch: Stopwatch, wanted: Sequence[Options], report: Callable[[str], object]) -> dict[str, dict[str, float]]:
    rows = {}
    for options in wanted:
        name = name_of(watch.game, options)
        rows[name] = _row(watch, options)
        report(f"{watch.game.id} {name}: {_inline(rows[name])}")
    return rows


def measure(game: Game, report: Callable[[str], object] = print) -> dict[str, Any]:
    """A game's entry in the table. A model sees no game of the combinations that are measured."""
    watch, wanted, rest = Stopwatch(game), all_combinations(game), []
    if len(wanted) > MOST_COMBINATIONS:
        named = _named_combinations(game)
        rest = [options for options in wanted if options not in named]
        Random(0).shuffle(rest)
        wanted, rest = named + rest[:HELD_OUT], rest[HELD_OUT:][:MODEL_GAMES]
    measured = _rows(watch, wanted, report)
    if not rest:
        return {"measured": measured}
    games = enumerate(rest, MOST_GAMES)
    factors = fit([(changes(game, options), watch.time(options, seed).minutes) for seed, options in games])
    misses = [
        abs((modelled(factors, changes(game, options)) or 0) / measured[name_of(game, options)]["minutes"] - 1)
        for options in wanted
    ]
    report(f"{game.id}: the model is {fmean(misses):.1%} off on those {len(misses)}, and {max(misses):.1%} at worst")
    return {"measured": measured, "factors": factors}


def with_new_sets(game: Game, entry: dict[str, Any], report: Callable[[str], object] = print) -> dict[str, Any]:
    """An entry with the named sets that it lacked."""
    measured = entry.get("measured", {})
    lacking = [options for options in _named_combinations(game) if name_of(game, options) not in measured]
    return entry | {"measured": measured | _rows(Stopwatch(game), lacking, report)}


def _inline(value: float | dict[str, float]) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {figure}" for name, figure in value.items()) + " }"
    return str(value)


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _write(path: Path, table: dict[str, Any]) -> None:
    sections = (
        f"\n[{game_id}.{part}]\n" + "".join(f'"{name}" = {_inline(value)}\n' for name, value in rows.items())
        for game_id in GAMES
        for part, rows in table.get(game_id, {}).items()
    )
    path.write_text(HEADER + "".join(sections), encoding="utf-8", newline="\n")


def check(games: Sequence[Game]) -> None:
    """One game of each, in its quick form, by the stopwatch and by the real program."""
    store = Store(None)
    store.change_settings(lessons_offered=frozenset(GAMES))
    app = HomeApp(Window((800, 480)), store, worker=InlineWorker(), seed=1, language="en", mute=True)
    app.open_menu()
    for game in games:
        options = quick_options(game)
        watched = Stopwatch(game).time(options, 0).table
        real = at_the_table(app, game, options, played(game, game.rules(options), 0))
        print(f"{game.id}: {watched:.1f} s by the stopwatch, {real:.1f} s at the table ({watched / real - 1:+.1%})")
    app.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="the games to measure anew (default: all)")
    parser.add_argument("--out", type=Path, default=PATH, help="the table to bring up to date (default: the shipped)")
    parser.add_argument("--new-sets", action="store_true", help="measure only the named sets that the table lacks")
    parser.add_argument("--check", action="store_true", help="write nothing, but time a game of each at the real table")
    args = parser.parse_args()
    if unknown := [game_id for game_id in args.games if game_id not in GAMES]:
        parser.error(f"there is no game {unknown[0]!r}; the games are {', '.join(GAMES)}")
    games = [GAMES[game_id] for game_id in args.games or GAMES]
    if args.check:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        check(games)
        return
    for game in games:
        entry = with_new_sets(game, _read(args.out).get(game.id, {})) if args.new_sets else measure(game)
        _write(args.out, _read(args.out) | {game.id: entry})


if __name__ == "__main__":
    main()
