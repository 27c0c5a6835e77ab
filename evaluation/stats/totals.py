"""Amounts that may be negative, such as winnings, where arms met the same blocks of play."""

from collections.abc import Mapping
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from evaluation.stats.amounts import Amount
from evaluation.stats.blends import Difference
from evaluation.stats.comparisons import Names, at_any_time, step_down
from evaluation.stats.rates import ALPHA, Floats, Integers

# Fewer blocks than this may agree by chance, which would leave an interval with no width.
FEWEST_BLOCKS = 5


class Totals(NamedTuple):
    """Each value is a sum over its base, such as a match's payoff over its rounds."""

    values: Floats
    bases: Floats
    blocks: Integers

    @property
    def mean(self) -> float:
        return float(self.values.sum() / self.bases.sum())

    def pull(self, size: int) -> Floats:
        """How far each block pulled the mean, enlarged for having helped to set it."""
        shares = np.bincount(self.blocks, self.bases, size) / self.bases.sum()
        sums = np.bincount(self.blocks, self.values, size) / self.bases.sum()
        return np.asarray((sums - self.mean * shares) / np.sqrt(1 - shares), np.float64)

    @property
    def filled(self) -> Integers:
        return np.unique(self.blocks[self.bases > 0])

    def keep(self, blocks: Integers) -> "Totals":
        rows = np.isin(self.blocks, blocks)
        return Totals(self.values[rows], self.bases[rows], self.blocks[rows])


def estimate_total(totals: Totals, fewest: int = FEWEST_BLOCKS) -> Amount | None:
    """Student's 95% interval, from a cluster-robust variance. None where the bases sum to 0."""
    blocks = len(totals.filled)
    if blocks < fewest:
        return Amount(totals.mean) if blocks else None
    return Amount(*_bound(totals.mean, totals.pull(totals.blocks.max() + 1), blocks, ALPHA))


def compare_totals(
    arms: Mapping[str, Totals], *, progress: float | None
) -> dict[Names, Difference | None]:
    """Each arm minus each later one, paired over the blocks that both played.

    With no `progress` the size was fixed beforehand, and Holm's correction applies. Otherwise it
    is the share played so far, and the intervals hold however often they are read.
    """
    names, bounds = list(combinations(arms, 2)), {}
    for a, b in names:
        shared = np.intersect1d(arms[a].filled, arms[b].filled)
        if len(shared) >= FEWEST_BLOCKS:
            first, second, size = arms[a].keep(shared), arms[b].keep(shared), shared.max() + 1
            pulls = first.pull(size) - second.pull(size)
            bounds[a, b] = partial(_bound, first.mean - second.mean, pulls, len(shared))
    if progress is None:
        found = step_down(bounds, ALPHA)
    else:
        found = {n: bound(at_any_time(ALPHA / len(names), progress)) for n, bound in bounds.items()}
    return {name: found.get(name) for name in names}


def _bound(estimate: float, pulls: Floats, blocks: int, alpha: float) -> Difference:
    reach = float(-stdtrit(blocks - 1, alpha / 2) * np.sqrt(pulls @ pulls))
    # Rounding error alone must not make a difference between equal arms.
    return Difference(*(round(estimate + step * reach, 10) + 0.0 for step in (0, -1, 1)))
