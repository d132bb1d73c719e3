"""Which games are like the one that people have just played."""

import math
from collections.abc import Iterable

from game.rules.catalog import DISCS, GAMES, Game


def related(game: Game, games: Iterable[str]) -> list[Game]:
    """The other games out of the ids `games`, the most closely related first."""

    def likeness(other: Game) -> tuple[float, ...]:
        return (
            not set(other.player_counts).isdisjoint(game.player_counts),
            bool(set(other.sides).intersection(game.sides).difference(DISCS)),  # the same animals
            other.family == game.family,
            other.group == game.group,
            other.luck == game.luck,
            other.young == game.young,
            other.board == game.board,
            -abs(math.log(other.minutes / game.minutes)),
        )

    others = set(games) - {game.id}
    return sorted((other for other in GAMES.values() if other.id in others), key=likeness, reverse=True)
