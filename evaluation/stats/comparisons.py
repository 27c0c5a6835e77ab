"""Many gaps at once, corrected so that a false winner stays rare."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

from scipy.special import ndtr

from evaluation.stats.blends import Difference
from evaluation.stats.estimator import Contrast, Estimator, Gap, Obstacle
from evaluation.stats.rates import ALPHA, Floats, Sample

Names = tuple[str, str]
Name = TypeVar("Name")


def compare_arms(
    samples: Mapping[str, Sample],
    *,
    horizon: float | None,
    alpha: float = ALPHA,
    covariates: Floats | None = None,
) -> dict[Names, Difference | None]:
    """Compare each arm with each later one. Two that cannot be compared get None."""
    parts = {name: [sample] for name, sample in samples.items()}
    estimator = Estimator(parts, covariates, running=horizon is not None)
    gaps = {pair: estimator.estimate(one) for pair, one in list_pairs(estimator.arms).items()}
    return bound_together(gaps, horizon=horizon, alpha=alpha)


def list_pairs(arms: Sequence[str]) -> dict[Names, Contrast]:
    return {(a, b): {a: 1, b: -1} for a, b in combinations(arms, 2)}


def bound_together(
    gaps: Mapping[Name, Gap | Obstacle], *, horizon: float | None, alpha: float = ALPHA
) -> dict[Name, Difference | None]:
    """With no `horizon` the size was fixed beforehand, and Holm's correction applies.

    Otherwise the intervals hold however often they are read, and are tightest at `horizon`
    observations a pair.
    """
    known = {name: gap for name, gap in gaps.items() if isinstance(gap, Gap)}
    if horizon is None:
        found = step_down({name: gap.bound for name, gap in known.items()}, alpha)
    else:
        found = {
            name: gap.bound(at_any_time(alpha / len(gaps), gap.observations / horizon))
            for name, gap in known.items()
        }
    return {name: found.get(name) for name in gaps}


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
    bounds: Mapping[Name, Callable[[float], Difference]], alpha: float
) -> dict[Name, Difference]:
    """Holm's procedure run on intervals, so that each interval agrees with its verdict."""
    found: dict[Name, Difference] = {}
    undecided = list(bounds)
    while undecided:
        found |= {name: bounds[name](alpha / len(undecided)) for name in undecided}
        remaining = [name for name in undecided if not found[name].significant]
        if remaining == undecided:
            break
        undecided = remaining
    return found
