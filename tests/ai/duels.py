"""Games between players whose thinking is counted and not timed, so that they go alike on every machine."""

from itertools import count
from random import Random

from game.ai.effort import LONGEST, Effort
from game.ai.players import best_move
from game.play.match import Match
from game.rules.catalog import GAMES, read_options


def set_up(name, position=None):
    """A match from a game's id and options, such as `molen protect_mills=yes`."""
    game_id, *options = name.split()
    return Match(GAMES[game_id], read_options(options), position=position)


def computer(level, *, seed=0, scale=0.02, looks=100):
    """A level whose time is up when it has looked at the clock so many times."""
    random = Random(seed)

    def choose(match):
        clock = count(0, LONGEST * scale / looks).__next__
        effort = Effort(level, scale=scale, seed=random.getrandbits(32), clock=clock)
        return best_move(match.game, match.rules, match.state, effort)

    return choose


def at_random(seed=0):
    random = Random(seed)
    return lambda match: random.choice(match.legal)


def play_out(match, *players):
    while not match.outcome:
        match.play((match.next_throw() if match.must_throw else players[match.state.seat](match)).text)
    return match.outcome
