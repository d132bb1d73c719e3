"""What earns the feats of the games with dice."""

from itertools import groupby, pairwise
from typing import cast

from game.play.feats.story import Story, StoryStep
from game.rules.goose import CROSS, Goose, GooseState
from game.rules.ludo import SIX, TRACK, WAITING, Ludo, LudoState
from game.rules.race import HAND, Race, RaceState
from game.rules.tricktrack import OFF
from game.rules.ur import UrState


def _noticed(story: Story[GooseState], key: str) -> bool:
    return any(step.notices(key) for step in story.own)


def goose_to_goose(story: Story[GooseState]) -> bool:
    return any(step.notices("notice.goose", "notice.goose_back") >= 2 for step in story.own)


def over_the_bridge(story: Story[GooseState]) -> bool:
    """Without chips, whoever lands on it crosses."""
    if not cast(Goose, story.rules).variant.chips:
        return _noticed(story, "notice.bridge")
    return any(step.move == CROSS for step in story.own)


def flying_start(story: Story[GooseState]) -> bool:
    return _noticed(story, "notice.lucky_start")


def rescuer(story: Story[GooseState]) -> bool:
    return _noticed(story, "notice.released")


def bad_luck(story: Story[GooseState]) -> bool:
    return _noticed(story, "notice.death")


def out_of_the_well(story: Story[GooseState]) -> bool:
    return bool(story.won) and _noticed(story, "notice.well")


def _knocked(step: StoryStep[LudoState]) -> dict[int, int]:
    """The seat and progress of another player's pawn that a step sends back, if there is one."""
    if step.before.pawns == step.after.pawns:
        return {}
    return {
        seat: min(set(before) - set(after))
        for seat, (before, after) in enumerate(zip(step.before.pawns, step.after.pawns, strict=True))
        if seat != step.before.seat and before != after
    }


def make_way(story: Story[LudoState]) -> bool:
    return any(step.move.start == WAITING and _knocked(step) for step in story.own)


def on_the_doorstep(story: Story[LudoState]) -> bool:
    return any(TRACK in _knocked(step).values() for step in story.own)


def three_sixes(story: Story[LudoState]) -> bool:
    """Of the throws for the first turn, only the one that is played counts."""
    rules = cast(Ludo, story.rules)
    dice = (step.before.die for step in story.own if step.before.die and not rules.placing(step.before))
    return any(die == SIX and len(list(run)) >= 3 for die, run in groupby(dice))


def not_a_scratch(story: Story[LudoState]) -> bool:
    return bool(story.won) and not any(story.seat in _knocked(step) for step in story.others)


def road_worker(story: Story[LudoState]) -> bool:
    return any(sum(step.after.carrying for step in turn) >= 2 for turn in story.turns)


def _left_to_the_loser(story: Story[RaceState]) -> int:
    """His pieces that have not finished; none unless the seat has won."""
    finish = cast(Race[RaceState], story.rules).finish
    return sum(square != finish for square in story.end.pieces[1 - story.seat]) if story.won else 0


def photo_finish(story: Story[RaceState]) -> bool:
    return _left_to_the_loser(story) == 1


def miles_ahead(story: Story[RaceState]) -> bool:
    return _left_to_the_loser(story) == len(story.end.pieces[1 - story.seat])


def the_wall(story: Story[RaceState]) -> bool:
    """At the end of a turn: between its two dice a wall stops nobody."""
    turn_ends = (step.after.pieces[story.seat] for step in story.own if step.after.seat != story.seat)
    closed = ({square for square, beside in pairwise(own) if HAND < square == beside < OFF} for own in turn_ends)
    return any(points.issuperset(range(first, first + 4)) for points in closed for first in points)


def rosette_hop(story: Story[UrState]) -> bool:
    return any(sum(step.notices("notice.throw_again") for step in turn) >= 2 for turn in story.turns)
