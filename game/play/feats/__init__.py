"""Feats: things worth remembering that a person can do in a match, and who did them."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.play.feats import on_grids, with_dice
from game.play.feats.story import Story, stories
from game.play.match import Match


class Feat(NamedTuple):
    """Its texts are `feats.ID.name` and `feats.ID.about`."""

    id: str  # stored in files, so it never changes
    games: tuple[str, ...]  # where it can be earned
    icon: str
    judge: Callable[[Story[Any]], bool]


_GOOSE = ("ganzenbord",)
_TRACK = ("verlies-je-hoofd-niet", "hindernis")
_ROWS = ("kleine-molen", "boter-kaas-en-eieren")
_MILLS = ("molen", "grote-molen")
_DRAUGHTS = ("dammen", "engels-dammen")
_CROSSING = ("hoekdam", "halma-dam", "gold-rush")
_HUNTS = ("wolven-en-schapen", "vos-en-ganzen")

# fmt: off
_FEATS = (
    Feat("goose-to-goose", _GOOSE, "goose", with_dice.goose_to_goose),
    Feat("over-the-bridge", _GOOSE, "bridge", with_dice.over_the_bridge),
    Feat("flying-start", _GOOSE, "rocket", with_dice.flying_start),
    Feat("rescuer", _GOOSE, "key", with_dice.rescuer),
    Feat("bad-luck", _GOOSE, "skull", with_dice.bad_luck),
    Feat("out-of-the-well", _GOOSE, "well", with_dice.out_of_the_well),
    Feat("make-way", _TRACK, "pawn_falling", with_dice.make_way),
    Feat("three-sixes", _TRACK, "die_six", with_dice.three_sixes),
    Feat("on-the-doorstep", _TRACK, "home", with_dice.on_the_doorstep),
    Feat("not-a-scratch", _TRACK, "shield", with_dice.not_a_scratch),
    Feat("road-worker", ("hindernis",), "cone", with_dice.road_worker),
    Feat("rosette-hop", ("ur",), "flower", with_dice.rosette_hop),
    Feat("photo-finish", ("tricktrack", "ur"), "flag", with_dice.photo_finish),
    Feat("miles-ahead", ("tricktrack", "ur"), "sparkle", with_dice.miles_ahead),
    Feat("the-wall", ("tricktrack",), "wall", with_dice.the_wall),
    Feat("quick-row", _ROWS, "three_in_a_row", on_grids.quick_row),
    Feat("first-mill", _MILLS, "windmill", partial(on_grids.captures, 1)),
    Feat("double-mill", _MILLS, "two_mills", on_grids.double_mill),
    Feat("last-three", _MILLS, "feather", on_grids.last_three),
    Feat("crowned", (*_DRAUGHTS, "slagdam"), "crown", on_grids.crowned),
    Feat("capture-three", _DRAUGHTS, "bolt", partial(on_grids.captures, 3)),
    Feat("capture-five", _DRAUGHTS, "flame", partial(on_grids.captures, 5)),
    Feat("generous", ("slagdam",), "gift", partial(on_grids.feeds, 4)),
    Feat("triple-jump", (*_CROSSING, "belegering"), "hops", partial(on_grids.jumps, 3)),
    Feat("all-across", _CROSSING, "tent", partial(on_grids.wins_by, ("end.camp_filled",))),
    Feat("cut-off", ("go-dam",), "scissors", partial(on_grids.captures, 1)),
    Feat("slipped-past", ("wolf-en-schapen", "vos-en-ganzen"), "paw",
         partial(on_grids.wins_by, ("end.wolf_behind", "end.fox_behind"))),
    Feat("hunter-trapped", ("wolf-en-schapen", *_HUNTS), "cage", on_grids.hunter_trapped),
    Feat("big-appetite", _HUNTS, "cutlery", partial(on_grids.captures, 3)),
    Feat("full-pen", ("wolven-en-schapen",), "sheep", partial(on_grids.wins_by, ("end.pen_filled",))),
    Feat("a-handful", ("solo",), "puzzle", on_grids.a_handful),
    Feat("bullseye", ("solo",), "bullseye", on_grids.bullseye),
)
# fmt: on

FEATS = {feat.id: feat for feat in _FEATS}


def earned(match: Match) -> dict[int, list[str]]:
    """For each person's seat in a finished match, the ids of the feats that it shows, in the order of `FEATS`."""
    feats = [feat for feat in _FEATS if match.game.id in feat.games]
    return {story.seat: [feat.id for feat in feats if feat.judge(story)] for story in stories(match)}
