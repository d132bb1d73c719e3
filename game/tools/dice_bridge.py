"""Works out the choice at Ganzenbord's bridge by value iteration: `python -m game.tools.dice_bridge`. Needs numpy.

A position is a row of spots in the order of throwing. Swaps, waits and releases all count. Chips do not: they do not
decide who wins, and everyone is taken to have enough for the toll.
"""

import argparse
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.goose_table import PLAYERS, Spot, spots_of
from game.rules.core import Move
from game.rules.goose import LAST, START, Goose, Wait

Indices: TypeAlias = NDArray[np.intp]
Chances: TypeAlias = NDArray[np.float32]

TOLERANCE = 2e-6


def _landings(rules: Goose, spots: list[Spot], spot: Spot, throw: Move) -> list[int]:
    """Where a pawn's turn ends when it stays on the bridge, and when it crosses. A win is one past the last spot."""
    state = replace(rules.start(), squares=(spot[0], START), waits=(spot[1], Wait.NO))
    state = rules.apply(state, throw if rules.must_throw(state) else rules.moves(state)[0])
    ends = [state] * 2 if state.came_from is None else [rules.apply(state, move) for move in rules.moves(state)]
    return [len(spots) if rules.outcome(end) else spots.index((end.squares[0], end.waits[0])) for end in ends]


def _successors(players: int, spots: list[Spot], landings: Indices) -> Indices:
    """The position after each, given where the thrower lands from each spot. A win is one past the last position."""
    squares = np.array([*(square for square, _ in spots), LAST])
    held = np.array([*(wait.held for _, wait in spots), False])
    freed = np.array([*(spots.index((square, Wait.NO)) for square, _ in spots), len(spots)])
    shape = (len(spots),) * players
    mover, *others = np.indices(shape).reshape(players, -1)
    landed = landings[mover]
    here = squares[landed]
    row = np.array(
        [*(np.where((squares[other] == here) & (here != START), freed[mover], other) for other in others), landed]
    )
    row[0] = np.where(held[row].all(axis=0), freed[row[0]], row[0])
    return np.where(landed == len(spots), len(mover), np.ravel_multi_index(tuple(row), shape, mode="clip"))


class BridgeSolution(NamedTuple):
    chances: Chances  # for each position, each player's chance to finish first when all choose their best
    gains: Chances  # for each position and throw that lead to the bridge, what crossing adds to that chance


def solve(players: int, *, finish: str = "bounce", wait: str = "rescue") -> BridgeSolution:
    rules = Goose(players=2).varied(finish=finish, wait=wait)  # they walk one pawn, with the other off the board
    spots, throws = spots_of(rules.variant), rules.possible_throws
    shares = [throw.odds / sum(each.odds for each in throws) for throw in throws]
    landings = [np.array([_landings(rules, spots, spot, throw) for spot in spots]).T for throw in throws]
    successors = [[_successors(players, spots, choice) for choice in choices] for choices in landings]
    at_bridge = [np.flatnonzero(stay != cross) for stay, cross in successors]
    chances = np.full((len(spots) ** players, players), 1 / players, np.float32)
    won = np.eye(1, players, dtype=np.float32)
    while True:
        later = np.concatenate([np.roll(chances, 1, axis=1), won])  # in the order of the turn before
        new, gains = np.zeros_like(chances), []
        for share, (stay, cross), choosing in zip(shares, successors, at_bridge, strict=True):
            after = later.take(stay, axis=0)
            gains.append(later[cross[choosing], 0] - after[choosing, 0])
            crossing = choosing[gains[-1] > 0]
            after[crossing] = later[cross[crossing]]
            new += share * after
        if np.abs(new - chances).max() < TOLERANCE:
            return BridgeSolution(new, np.concatenate(gains))
        chances = new


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finish", choices=("bounce", "easy"), default="bounce", help="the game's option")
    parser.add_argument("--wait", choices=("rescue", "short"), default="rescue", help="the game's option")
    args = parser.parse_args()
    for players in PLAYERS:
        chances, gains = solve(players, finish=args.finish, wait=args.wait)
        start = ", ".join(f"{chance:.2%}" for chance in chances[0])
        print(f"{players} players: the seats win {start}")
        print(f"  crossing is better in {(gains > 0).sum()} of {len(gains)} cases", end=", ")
        print(f"by {gains.min():.3%} to {gains.max():.3%} (median {np.median(gains):.3%})")


if __name__ == "__main__":
    main()
