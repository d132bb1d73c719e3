"""Everybody's place at the end of a match."""

from game.play.match import Match


def places(match: Match) -> tuple[int, ...]:
    """Each seat's place in a finished match, from 1. Seats that stand equal share one: 1, 2, 2, 4."""
    if match.outcome is None:
        raise ValueError("a match has no places until it is over")
    rules, winner = match.rules, match.outcome.winner
    if winner is None:
        return (2,) if rules.seats == 1 else (1,) * rules.seats
    ranks = [(seat == winner, rules.headway(match.state, seat)) for seat in range(rules.seats)]
    return tuple(1 + sum(other > own for other in ranks) for own in ranks)
