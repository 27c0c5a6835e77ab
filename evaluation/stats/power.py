"""How many dialogues a comparison needs beforehand."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from evaluation.stats.blends import Blend
from evaluation.stats.comparisons import at_any_time
from evaluation.stats.rates import ALPHA, Floats

POWER = 0.8
MOST_DIALOGUES = 10**9
_GAP_STEPS = 10_000


@dataclass(frozen=True, slots=True)
class SizePlan:
    """What is assumed of an experiment that has not run. It needs two weights, all above 0."""

    weights: Sequence[float]
    # The worse arm's rate.
    baseline: float = 0.5
    power: float = POWER
    stages: int = 2
    # The correlation between two results of one learner.
    correlation: float = 0.5
    # The mean number of dialogues that a learner takes.
    repeats: float = 1.5
    unit: str = "dialogue"

    @property
    def pairs(self) -> int:
        return math.comb(len(self.weights), 2)

    def find_size(self, gap: float, *, always_valid: bool = False) -> int | None:
        """The dialogues, over all arms, that find `gap` between any given two with this power.

        None beyond MOST_DIALOGUES. `always_valid` is for an experiment that may stop at any time.
        """
        sizes = range(1, MOST_DIALOGUES + 1)
        place = bisect_left(sizes, True, key=lambda size: self._finds(gap, size, always_valid))
        return sizes[place] if place < len(sizes) else None

    def find_gap(self, size: int, *, always_valid: bool = False) -> float | None:
        """The least gap that `size` dialogues find with this power. None if no gap is enough."""
        gaps = np.arange(1, round((1 - self.baseline) * _GAP_STEPS) + 1) / _GAP_STEPS
        place = bisect_left(gaps, True, key=lambda gap: self._finds(gap, size, always_valid))
        return float(gaps[place]) if place < len(gaps) else None

    def _finds(self, gap: float, size: int, always_valid: bool) -> bool:
        """At Holm's first and strictest step, between the two arms of least weight."""
        means = np.array([min(self.baseline + gap, 1), self.baseline])
        alpha = at_any_time(ALPHA / self.pairs, 1) if always_valid else ALPHA / self.pairs
        lightest = np.sort(self.weights)[:2] / sum(self.weights)
        for shares in (lightest, lightest[::-1]):
            sizes = shares * size * self.stages / self._find_design_effect(means, shares)
            expected = Blend(np.array([1, -1]), means, sizes, np.eye(2))
            if expected.shrink(ndtri(self.power)).bound(alpha).low <= 0:
                return False
        return True

    def _find_design_effect(self, means: Floats, shares: Floats) -> float:
        """How many stages tell as much as one independent result."""
        # A dialogue's learner takes this many others, if they return with a steady chance.
        others = 2 * (self.repeats - 1)
        if self.unit != "learner":
            # Ability lifts both arms and cancels. Only what the better arm adds recurs.
            gap = means[0] - means[1]
            others *= gap * (1 - gap) / (np.sum(means * (1 - means) / shares) or 1)
        return 1 + (self.stages * (1 + others) - 1) * self.correlation
