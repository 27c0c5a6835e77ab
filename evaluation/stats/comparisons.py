"""Differences between every two arms, corrected so that a false winner stays rare."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from evaluation.stats.blends import Blend, Difference, blend
from evaluation.stats.rates import ALPHA, Evidence, Sample, weigh_evidence

Names = tuple[str, str]


class Pair(NamedTuple):
    gap: Blend
    # The observations in both arms, or as many as an even split would need to tell as much.
    observations: float


def compare_arms(
    samples: Mapping[str, Sample], *, horizon: float | None, alpha: float = ALPHA
) -> dict[Names, Difference | None]:
    """Compare each arm with each later one. Two that shared no period get None.

    With no `horizon` the size was fixed beforehand, and Holm's correction applies. Otherwise the
    intervals hold however often they are read, and are tightest at `horizon` observations a pair.
    """
    parts = {name: [sample] for name, sample in samples.items()}
    return compare_scores(parts, horizon=horizon, alpha=alpha)


def compare_scores(
    parts: Mapping[str, Sequence[Sample]], *, horizon: float | None, alpha: float = ALPHA
) -> dict[Names, Difference | None]:
    """`compare_arms` on the mean of several rates, which every arm lists in the same order."""
    names = list(combinations(parts, 2))
    pairs = {(a, b): pair for a, b in names if (pair := pair_arms(parts[a], parts[b]))}
    if horizon is None:
        found = step_down({name: pair.gap.bound for name, pair in pairs.items()}, alpha)
    else:
        found = {
            name: pair.gap.bound(at_any_time(alpha / len(names), pair.observations / horizon))
            for name, pair in pairs.items()
        }
    return {name: found.get(name) for name in names}


def pair_arms(first: Sequence[Sample], second: Sequence[Sample]) -> Pair | None:
    """Give each shared period the same (Mantel-Haenszel) weight in both arms."""
    terms: list[tuple[float, Evidence]] = []
    observations = 0.0
    for both in zip(first, second, strict=True):
        periods = np.intersect1d(both[0].periods, both[1].periods)
        if not len(periods):
            return None
        kept = [np.isin(sample.periods, periods) for sample in both]
        places = [np.searchsorted(periods, s.periods[k]) for s, k in zip(both, kept, strict=True)]
        weights = [
            np.ones(k.sum()) if s.weights is None else s.weights[k]
            for s, k in zip(both, kept, strict=True)
        ]
        sizes = [np.bincount(*two) for two in zip(places, weights, strict=True)]
        common = sizes[0] * sizes[1] / (sizes[0] + sizes[1])
        for side, (sign, sample, keep) in enumerate(zip((1, -1), both, kept, strict=True)):
            shares = weights[side] * (common / sizes[side])[places[side]]
            rate = weigh_evidence(sample.values[keep], sample.learners[keep], shares)
            terms.append((sign / len(first), rate))
        observations += 4 * float(common.sum()) / len(first)
    return Pair(blend(terms), observations)


def at_any_time(alpha: float, progress: float) -> float:
    """The level at which one look matches Robbins' normal-mixture confidence sequence.

    `progress` is the share of the horizon that has been observed.
    """
    surprise = -2 * math.log(alpha)
    information = progress * (surprise + math.log1p(surprise))
    z = math.sqrt((1 + 1 / information) * (math.log1p(information) + surprise))
    # Far smaller levels are lost to rounding in 1 - alpha.
    return max(2 * float(ndtr(-z)), 1e-15)


def step_down(
    bounds: Mapping[Names, Callable[[float], Difference]], alpha: float
) -> dict[Names, Difference]:
    """Holm's procedure run on intervals, so that each interval agrees with its verdict."""
    found: dict[Names, Difference] = {}
    undecided = list(bounds)
    while undecided:
        found |= {name: bounds[name](alpha / len(undecided)) for name in undecided}
        remaining = [name for name in undecided if not found[name].significant]
        if remaining == undecided:
            break
        undecided = remaining
    return found
