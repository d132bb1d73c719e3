"""Makes the tables of the solved dice games in assets/data: `python -m game.tools.solve_dice`. Needs numpy."""

import argparse
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.ai import goose_table, ur, ur_table
from game.ai.race import Node
from game.ai.solved_tables import table_file, write_table
from game.rules.goose import GooseVariant
from game.rules.race import RaceVariant
from game.rules.ur import Ur
from game.tools.dice_bridge import solve

TOLERANCE = 1e-9


def solve_ur(variant: RaceVariant) -> NDArray[np.float64]:
    """The thrower's chance in each position of the table, by value iteration."""
    model, sides = ur.model_of(variant), ur_table.sides(variant)
    numbers = {pair: number for number, pair in enumerate(product(sides, repeat=2))}

    def place(play: Node) -> int:
        """Among the thrower's own chances, or among the complements that follow them."""
        return numbers[play[:2]] + play[2] * len(numbers)

    throws = []
    for dice, share in model.throws.items():
        plays = [[place(play) for play in model.plays((own, enemy, 0), dice)] for own, enemy in numbers]
        width = max(map(len, plays))
        throws.append((share, np.array([each + each[:1] * (width - len(each)) for each in plays]).T))
    lost = np.array([enemy == sides[-1] for _, enemy in numbers])
    chances = np.where(lost, 0, 0.5)
    while True:
        both = np.concatenate([chances, 1 - chances])
        new = np.where(lost, 0, sum(share * both[plays].max(axis=0) for share, plays in throws))
        if np.abs(new - chances).max() < TOLERANCE:
            return new
        chances = (chances + new) / 2  # or two players who can only pass would swap their chances for ever


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for finkel in (False, True):
        variant = Ur(pieces=ur_table.PIECES, finkel=finkel).variant
        parts = np.rint(solve_ur(variant) * ur_table.WHOLE).astype(int)
        write_table(table_file(ur_table.table_name(variant)), parts)
    for players, finish, wait in product(goose_table.PLAYERS, ("bounce", "easy"), ("rescue", "short")):
        parts = np.rint(solve(players, finish=finish, wait=wait).chances.T[:-1] * goose_table.WHOLE).astype(int)
        name = goose_table.table_name(GooseVariant(players, bump_fee=False, finish=finish, wait=wait), players)
        write_table(table_file(name), parts.ravel())


if __name__ == "__main__":
    main()
