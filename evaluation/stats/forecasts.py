"""How many more dialogues would separate two arms, once some are in."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import ndtri

from evaluation.stats.comparisons import Names, at_any_time
from evaluation.stats.estimator import Estimator, Gap
from evaluation.stats.power import POWER
from evaluation.stats.rates import ALPHA

# A smaller gap, or one that needs more times the data, is mostly noise, as a forecast would be.
_LEAST_GAP = 0.01
_MOST_GROWTH = 100


class Separation(NamedTuple):
    """What is left to learn of two arms that cannot be told apart."""

    # Further dialogues over all arms, to two figures. None has a reason.
    more: int | None
    null_reason: Literal["gap_too_small"] | None


def forecast_separation(
    estimator: Estimator,
    undecided: Sequence[Names],
    dialogues: Mapping[int, int],
    *,
    horizon: float | None,
) -> dict[Names, Separation]:
    """For each pair that was compared and not separated, the dialogues that probably would.

    `dialogues` counts all arms' dialogues by period. If the gap seen so far is the true one, and
    the shares stay as they were, that many more separate the pair four times in five.
    """
    samples, found = estimator.parts[0].samples, {}
    for a, b in undecided:
        alpha = ALPHA / (len(undecided) if horizon is None else math.comb(len(samples), 2))
        shared = np.intersect1d(samples[a].periods, samples[b].periods)
        so_far = sum(dialogues[period] for period in shared.tolist())
        gap, more = estimator.estimate({a: 1, b: -1}), None
        if isinstance(gap, Gap) and gap.estimate < 0:
            gap = estimator.estimate({b: 1, a: -1})
        if isinstance(gap, Gap) and gap.estimate >= _LEAST_GAP * estimator.is_rate:
            more = _count_more(gap, so_far, alpha, horizon)
        found[a, b] = Separation(more, None if more else "gap_too_small")
    return found


def _count_more(gap: Gap, so_far: int, alpha: float, horizon: float | None) -> int | None:
    def separates(more: int) -> bool:
        growth = 1 + more / so_far
        # Only the dialogues still to come can turn out otherwise.
        grown = gap.grow(growth, ndtri(POWER) * math.sqrt(1 - 1 / growth))
        level = at_any_time(alpha, grown.observations / horizon) if horizon else alpha
        return grown.bound(level).low > 0

    round_numbers = sorted({digits * 10**power for power in range(9) for digits in range(1, 100)})
    counts = [count for count in round_numbers if count <= _MOST_GROWTH * so_far]
    place = bisect_left(counts, True, key=separates)
    return counts[place] if place < len(counts) else None
