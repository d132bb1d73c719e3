"""Seeded random play, for screenshots and for the pictures on the menu."""

from random import Random

from game.play.match import Match


def random_step(match: Match, random: Random) -> str:
    """The next throw of the match's own dice, or any legal move."""
    return (match.next_throw() if match.must_throw else random.choice(match.legal)).text


def play_randomly(match: Match, steps: int, random: Random) -> Match:
    """Play that many steps, or until the game is over."""
    for _ in range(steps):
        if match.outcome:
            break
        match.play(random_step(match, random))
    return match
