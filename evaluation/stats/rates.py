"""A rate and its interval, when one learner may stand behind many observations."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit
from statsmodels.stats.proportion import proportion_confint

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
ALPHA = 0.05


@dataclass(frozen=True, slots=True)
class Sample:
    """One arm's observations: each 0 or 1, with the numbers of its learner and its period."""

    values: Floats
    learners: Integers
    periods: Integers


class Rate(NamedTuple):
    mean: float
    low: float
    high: float


class Evidence(NamedTuple):
    """A weighted rate, and the number of independent observations that would tell as much."""

    mean: float
    size: float
    # As many learners of equal weight would spread the evidence as widely.
    breadth: float
    learners: Integers
    # How far each of those learners pulled the mean.
    pulls: Floats


def estimate_rate(values: Floats, learners: Integers) -> Rate:
    """Wilson's 95% interval at the effective size. Plain Wilson if no learner is seen twice."""
    evidence = weigh_evidence(values, learners)
    mean, size = evidence.mean, evidence.size
    low, high = proportion_confint(mean * size, size, ALPHA, "wilson")
    return Rate(mean, min(float(low), mean), max(float(high), mean))


def weigh_evidence(values: Floats, learners: Integers, weights: Floats | None = None) -> Evidence:
    """Korn and Graubard's effective size, from a cluster-robust (CR2) variance."""
    weights = np.ones(len(values)) if weights is None else weights
    mean = float(np.average(values, weights=weights))
    weights = weights / weights.sum()
    names, index = np.unique(learners, return_inverse=True)
    shares = np.bincount(index, weights)
    pulls = np.bincount(index, weights * (values - mean)).astype(np.float64)
    # The size lies between that of learners who never vary and that of independent observations.
    least, most = float(1 / np.sum(shares**2)), float(1 / np.sum(weights**2))
    if mean in (0, 1) or len(names) == 1:
        # Nothing shows how alike one learner's results are, so assume the worst.
        return Evidence(mean, least, least, names, pulls)
    variance = float(np.sum(pulls**2 / (1 - shares))) * (1 - 1 / most)
    size = min(mean * (1 - mean) / variance, most) if variance else most
    # Few learners make the variance itself uncertain.
    widened, plain = stdtrit(np.maximum([least - 1, most - 1], 1), 1 - ALPHA / 2)
    size *= float(plain / widened) ** 2
    # That variance is too small whenever the heaviest users happen to be ordinary, so also ask
    # what it would be if they were as consistent as the other learners.
    likeness = _estimate_likeness(values, index)
    size = min(size, 1 / (likeness / least + (1 - likeness) / most))
    return Evidence(mean, max(size, least), least, names, pulls)


def _estimate_likeness(values: Floats, index: NDArray[np.intp]) -> float:
    """The correlation between two results of one learner: one minus within over total variance."""
    counts, sums = np.bincount(index), np.bincount(index, values)
    counts, sums = counts[counts > 1], sums[counts > 1]
    if not len(counts):
        return 0
    within = np.sum(sums * (counts - sums) / (counts - 1)) / np.sum(counts)
    return max(0, float(1 - within / np.var(values, ddof=1)))
