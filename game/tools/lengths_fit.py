"""A model of a game's length under any options: a factor for each option's value, and one for each pair of those."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from game.play.lengths import DEFAULTS

RIDGE = 10.0  # in games; it keeps the factor of a pair near 1 unless the games say otherwise
ROUNDS = 30
DIGITS = 3


def fit(games: Sequence[tuple[Sequence[str], float]]) -> dict[str, float]:
    """From single games, each as its changes and its minutes.

    This is a gamma regression with a logarithmic link. It gives mean lengths, where least squares on the logarithms
    would give the geometric means, which are shorter.
    """
    terms = sorted({term for changed, _ in games for size in (0, 1, 2) for term in combinations(changed, size)})
    terms.sort(key=len)
    present = np.array([[set(term) <= set(changed) for term in terms] for changed, _ in games], float)
    minutes = np.array([length for _, length in games])
    ridge = np.diag([RIDGE * (len(term) == 2) for term in terms])
    inverse = np.linalg.pinv(present.T @ present + ridge)
    logs = inverse @ present.T @ np.log(minutes)
    for _ in range(ROUNDS):
        logs += inverse @ (present.T @ (minutes / np.exp(present @ logs) - 1) - ridge @ logs)
    factors = zip(terms, np.exp(logs).tolist(), strict=True)
    return {" ".join(term) or DEFAULTS: round(factor, DIGITS) for term, factor in factors}
