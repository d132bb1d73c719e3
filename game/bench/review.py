"""How soon a review has its graph and its turning points, and whether the frames keep up meanwhile."""

import time
from collections.abc import Iterable
from random import Random

import pygame

from game.ai.effort import Effort
from game.app.loop import FRAMES_A_SECOND, App
from game.bench.arena import computer
from game.bench.speed import FULL_HD, probe
from game.bench.tables import print_head, print_row
from game.play.match import Match
from game.rules.catalog import GAMES, Game, find_game
from game.scenes.review.panel import ReviewPanel
from game.scenes.table.table import Table
from game.ui.intents import KEYBOARD, Action, Intent

PLIES, TRIES = 120, 10  # the moves of a game, throws aside; and the games that are played to find one so long
FRAMES_A_STEP = 30  # of the player who steps through the game while he waits
REVIEWED = [game.id for game in GAMES.values() if game.player_counts != (1,)]


def _plies(match: Match) -> int:
    return sum(not move.odds for move in match.moves) or match.index


def _played(game: Game, seed: int) -> Match:
    match, random, plies = Match(game, seed=seed), Random(seed), 0
    while not match.outcome and plies < PLIES:
        plies += not match.must_throw
        move = match.next_throw() if match.must_throw else computer(match, Effort(2, seed=random.getrandbits(48)))
        match.play(move.text)
    return match


def measure(app: App, game_id: str) -> object:
    """By the wall clock, from the press. The worker has to start first, and the first frame paints the board."""
    games = (_played(find_game(game_id), seed) for seed in range(TRIES))
    match = next((each for each in games if _plies(each) >= PLIES), None) or _played(find_game(game_id), 0)
    began, clock, frames, filled = time.perf_counter(), pygame.time.Clock(), list[float](), 0.0
    app.services.routes.replay(match)
    app.tick(0)
    table = app.scenes.top
    assert isinstance(table, Table)
    assert isinstance(table.panel, ReviewPanel)
    review = table.panel.review
    while review.moments is None:
        seconds = clock.tick(FRAMES_A_SECOND) / 1000
        frame_began = time.perf_counter()
        if len(frames) % FRAMES_A_STEP == FRAMES_A_STEP - 1:
            app.handle(Intent(Action.RIGHT, KEYBOARD))
        app.tick(seconds)
        frames.append(time.perf_counter() - frame_began)
        filled = filled or (len(review.graph) > match.index) * (time.perf_counter() - began)
    return {"plies": _plies(match), "graph": filled, "moments": time.perf_counter() - began, "frames": frames}


def run(ids: Iterable[str] = REVIEWED) -> None:
    print_head(["Game", "Plies", "Graph", "Turning points", "Longest frame", "Late frames"])
    for game_id in ids:
        found = probe(f"review:{game_id}", FULL_HD)
        seconds, frames = (f"{found[name]:.1f} s" for name in ("graph", "moments")), found["frames"]
        late = sum(frame > 1 / FRAMES_A_SECOND for frame in frames)
        print_row([game_id, found["plies"], *seconds, f"{1000 * max(frames):.0f} ms", f"{late} of {len(frames)}"])
