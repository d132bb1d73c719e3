"""The options with which rules pages and lessons are tried. `ALL_OPTIONS=1` in the environment tries them all."""

import os
from itertools import product
from random import Random

from game.play.rule_sets import named_sets, rule_options, rules_in

SAMPLE = 3


def every_combination(game):
    options = rule_options(game)
    names = [option.name for option in options]
    return [dict(zip(names, values, strict=True)) for values in product(*(option.choices for option in options))]


def single_changes(game):
    return [rules_in(game, {option.name: value}) for option in rule_options(game) for value in option.choices[1:]]


def named_and_single(game):
    return [*(each.options for each in named_sets(game)), *single_changes(game)]


def tried(game):
    """The named sets, each single option, and a seeded sample of the rest."""
    every = every_combination(game)
    if os.environ.get("ALL_OPTIONS"):
        return every
    sample = Random(game.id).sample(every, min(SAMPLE, len(every)))
    wanted = [*named_and_single(game), *sample]
    return [options for options in every if options in wanted]
