"""How the rivals take what happens: the look on their faces, and now and then a word."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.play.match import Match
from game.play.recap import Turn

CHATTINESS = 0.5  # the chance that a rival speaks when there is cause
MUSING = 0.06  # and after a turn of his own in which nothing much happened
QUIET_TURNS = 3  # after a turn that loosened a tongue, nobody speaks for so many
LINES = "abc"


class Quip(NamedTuple):
    seat: int
    key: str  # into the texts
    step: int  # how many steps of the match had been played


def mood(match: Match, turns: Sequence[Turn], seat: int, *, thinking: bool = False, over: bool = False) -> str:
    """A feeling lasts for a round. `turns` come newest first; `over` is whether the end has been shown."""
    if over and match.outcome:
        winner = match.outcome.winner
        return "calm" if winner is None else "won" if winner == seat else "lost"
    for turn in turns[: match.rules.seats]:
        if thinking and turn.seat == seat and turn is not turns[0]:
            break  # his own last turn is behind him
        if fortune := turn.fortunes.get(seat):
            pleased = fortune in ("took", "lucky")
            return "worried" if not pleased else "thinking" if thinking else "pleased"
        if turn.seat == seat:
            break
    return "thinking" if thinking else "calm"


def quip(match: Match, turns: Sequence[Turn]) -> Quip | None:
    """What a rival says about the last step, if anything. That follows from the match alone, and costs no throw."""
    if not turns or any(_urge(match, turn) for turn in turns[1 : 1 + QUIET_TURNS]):
        return None
    return _urge(match, turns[0])


def _urge(match: Match, turn: Turn) -> Quip | None:
    causes: dict[int, str] = {seat: fortune for seat, fortune in turn.fresh.items() if fortune != "stuck"}
    chance = CHATTINESS
    if turn.notes and not turn.fortunes:
        causes, chance = {turn.seat: "musing"}, MUSING
    if not (rivals := [seat for seat in causes if not match.players[seat].human]):
        return None
    random = Random(f"banter:{match.seed}:{turn.end}")
    seat = random.choice(rivals)
    key = f"banter.{match.players[seat].level}.{causes[seat]}.{random.choice(LINES)}"
    return Quip(seat, key, turn.end) if random.random() < chance else None
