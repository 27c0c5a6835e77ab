"""What choosing each arm would risk, for when one must be chosen."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from evaluation.stats.comparisons import Names
from evaluation.stats.estimator import Gap
from evaluation.stats.rates import ALPHA

_DRAWS = 20_000


class Prospect(NamedTuple):
    chance_best: float
    # How far below the best arm it is on average, counting 0 where it is the best.
    expected_loss: float


def weigh_choices(gaps: Mapping[Names, Gap]) -> dict[str, Prospect]:
    """From a flat prior and the gap within every pair, by seeded draws."""
    arms = sorted({arm for pair in gaps for arm in pair})
    leads, variances = np.zeros((2, len(arms), len(arms)))
    for (a, b), gap in gaps.items():
        i, j, (estimate, low, high) = arms.index(a), arms.index(b), gap.bound(ALPHA)
        leads[i, j], leads[j, i] = estimate, -estimate
        # From the interval, so that few classes and rates near 0% keep their doubt.
        variances[i, j] = variances[j, i] = ((high - low) / 2 / ndtri(1 - ALPHA / 2)) ** 2
    # The variances of all differences fix the arms' covariance about their own mean.
    centre = np.eye(len(arms)) - 1 / len(arms)
    sizes, axes = np.linalg.eigh(-centre @ variances @ centre / 2)
    root = axes * np.sqrt(sizes * (sizes > 1e-9 * sizes.max())) @ axes.T
    noise = np.random.default_rng(0).standard_normal((_DRAWS, len(arms))) @ root
    drawn = leads.mean(axis=1) + np.vstack([noise, -noise])
    chances = np.bincount(drawn.argmax(axis=1), minlength=len(arms)) / len(drawn)
    losses = (drawn.max(axis=1, keepdims=True) - drawn).mean(axis=0)
    return {arm: Prospect(float(chances[n]), float(losses[n])) for n, arm in enumerate(arms)}
