"""Quantities that are not 0 or 1, such as turns, words and costs. None may be negative."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, stdtrit

from evaluation.stats.rates import ALPHA, Floats, Integers, estimate_rate

# Limits more than this many times away from the estimate say nothing.
_MOST_FACTOR = 20


class Amount(NamedTuple):
    """A limit is None where the data cannot set one: too few learners, or all of them alike."""

    estimate: float
    low: float | None = None
    high: float | None = None


def estimate_ratio(
    numerators: Floats, denominators: Floats, learners: Integers, *, share: bool = False
) -> Amount | None:
    """One sum over another, such as cost over questions solved. None if the second is 0.

    With `share` each numerator is a part of its denominator, and the interval stays below 1.
    The interval is Student's on a log (or logit) scale, from a cluster-robust variance.
    """
    total = float(denominators.sum())
    if not total:
        return None
    ratio = float(numerators.sum()) / total
    index = np.unique(learners, return_inverse=True)[1]
    shares = np.bincount(index, denominators) / total
    pulls = np.bincount(index, numerators) / total - ratio * shares
    if np.count_nonzero(shares) < 2 or np.abs(pulls).max() <= 1e-12 * ratio:
        return Amount(ratio)
    freedom = max(1 / np.sum(shares**2) - 1, 1)
    reach = stdtrit(freedom, 1 - ALPHA / 2) * np.sqrt(np.sum(pulls**2 / (1 - shares)))
    reach /= ratio * (1 - ratio) if share else ratio
    if reach > np.log(_MOST_FACTOR):
        return Amount(ratio)
    steps = np.array([-reach, reach])
    limits = expit(logit(ratio) + steps) if share else ratio * np.exp(steps)
    return Amount(ratio, float(limits[0]), float(limits[1]))


def estimate_quantile(values: Floats, learners: Integers, level: float) -> Amount | None:
    """The value that this share of all values stay under: 0.5 for the median. None with none.

    Woodruff's interval turns the clustered interval of that share back into values.
    """
    if not len(values):
        return None
    ordered = np.sort(values)
    estimate = float(np.quantile(ordered, level))
    # Ranks, so that ties cannot move the share away from `level`.
    below = values.argsort(kind="stable").argsort() < level * len(values)
    share = estimate_rate(below.astype(np.float64), learners)
    low, high = int(share.low * len(values) + 0.5) - 1, int(share.high * len(values) + 0.5)
    return Amount(
        estimate,
        min(float(ordered[low]), estimate) if low >= 0 else None,
        max(float(ordered[high]), estimate) if high < len(values) else None,
    )
