"""Differences between every two arms, corrected so that a false winner stays rare."""

import math
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr
from statsmodels.stats.proportion import proportion_confint

from evaluation.stats.rates import ALPHA, Evidence, Sample, weigh_evidence

# A correlation estimated from this few learners, or fewer, is not used at all.
_FEW_LEARNERS = 3


class Difference(NamedTuple):
    """The first arm's rate minus the second's."""

    estimate: float
    low: float
    high: float

    @property
    def significant(self) -> bool:
        return self.low > 0 or self.high < 0


class _Pair(NamedTuple):
    a: Evidence
    b: Evidence
    correlation: float
    # The observations in both arms, or as many as an even split would need to tell as much.
    observations: float


def compare_arms(
    samples: Mapping[str, Sample], *, horizon: float | None, alpha: float = ALPHA
) -> dict[tuple[str, str], Difference | None]:
    """Compare each arm with each later one. Two that shared no period get None.

    With no `horizon` the size was fixed beforehand, and Holm's correction applies. Otherwise the
    intervals hold however often they are read, and are tightest at `horizon` observations a pair.
    """
    names = list(combinations(samples, 2))
    pairs = {(a, b): pair for a, b in names if (pair := _pair(samples[a], samples[b]))}
    if horizon is None:
        found = _step_down(pairs, alpha)
    else:
        found = {
            name: _bound(pair, _at_any_time(alpha / len(names), pair.observations, horizon))
            for name, pair in pairs.items()
        }
    return {name: found.get(name) for name in names}


def _pair(a: Sample, b: Sample) -> _Pair | None:
    """Give each shared period the same (Mantel-Haenszel) weight in both arms."""
    periods = np.intersect1d(a.periods, b.periods)
    if not len(periods):
        return None
    kept = [np.isin(sample.periods, periods) for sample in (a, b)]
    places = [np.searchsorted(periods, s.periods[k]) for s, k in zip((a, b), kept, strict=True)]
    sizes = [np.bincount(place) for place in places]
    common = sizes[0] * sizes[1] / (sizes[0] + sizes[1])
    first, second = (
        weigh_evidence(sample.values[keep], sample.learners[keep], (common / size)[place])
        for sample, keep, place, size in zip((a, b), kept, places, sizes, strict=True)
    )
    return _Pair(first, second, _correlate(first, second), 4 * float(common.sum()))


def _correlate(a: Evidence, b: Evidence) -> float:
    """A learner who met both arms moves both rates together."""
    _, in_a, in_b = np.intersect1d(a.learners, b.learners, assume_unique=True, return_indices=True)
    scale = math.sqrt(np.sum(a.pulls**2) * np.sum(b.pulls**2))
    if scale < 1e-12:
        return 0
    trust = max(0, 1 - _FEW_LEARNERS / min(a.breadth, b.breadth))
    return trust * float(a.pulls[in_a] @ b.pulls[in_b]) / scale


def _bound(pair: _Pair, alpha: float) -> Difference:
    """Combine each arm's Clopper-Pearson limits by MOVER, which stays sound at 0% and 100%."""
    means = np.array([pair.a.mean, pair.b.mean])
    sizes = np.array([pair.a.size, pair.b.size])
    lows, highs = proportion_confint(means * sizes, sizes, alpha, "beta")
    down, up = means - lows, highs - means

    def combine(x: float, y: float) -> float:
        return math.sqrt(x**2 + y**2 - 2 * pair.correlation * x * y)

    estimate = pair.a.mean - pair.b.mean
    low, high = estimate - combine(down[0], up[1]), estimate + combine(up[0], down[1])
    return Difference(estimate, max(low, -1), min(high, 1))


def _step_down(
    pairs: Mapping[tuple[str, str], _Pair], alpha: float
) -> dict[tuple[str, str], Difference]:
    """Holm's procedure run on intervals, so that each interval agrees with its verdict."""
    found: dict[tuple[str, str], Difference] = {}
    undecided = list(pairs)
    while undecided:
        found |= {name: _bound(pairs[name], alpha / len(undecided)) for name in undecided}
        remaining = [name for name in undecided if not found[name].significant]
        if remaining == undecided:
            break
        undecided = remaining
    return found


def _at_any_time(alpha: float, observations: float, horizon: float) -> float:
    """The level at which one look matches Robbins' normal-mixture confidence sequence."""
    surprise = -2 * math.log(alpha)
    information = observations / horizon * (surprise + math.log1p(surprise))
    z = math.sqrt((1 + 1 / information) * (math.log1p(information) + surprise))
    # Far smaller levels are lost to rounding in 1 - alpha.
    return max(2 * float(ndtr(-z)), 1e-15)
