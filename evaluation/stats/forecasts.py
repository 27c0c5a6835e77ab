"""How many more dialogues would separate two arms, once some are in."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from typing import Literal, NamedTuple

import numpy as np
from scipy.special import ndtri

from evaluation.stats.blends import Difference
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
    differences: Mapping[Names, Difference | None],
    dialogues: Mapping[int, int],
    *,
    horizon: float | None,
) -> dict[Names, Separation]:
    """For each pair that was compared and not separated, the dialogues that probably would.

    `differences` is what this `estimator` gave at this `horizon`. `dialogues` counts all arms'
    dialogues by period. If the gap seen so far is the true one, and the shares stay as they were,
    that many more separate the pair four times in five.
    """
    undecided = {name: gap for name, gap in differences.items() if gap and not gap.significant}
    samples, found = estimator.parts[0].samples, {}
    for (a, b), seen in undecided.items():
        alpha = ALPHA / len(undecided if horizon is None else differences)
        shared = np.intersect1d(samples[a].periods, samples[b].periods)
        so_far = sum(dialogues[period] for period in shared.tolist())
        leader, other = (a, b) if seen.estimate > 0 else (b, a)
        gap = estimator.estimate({leader: 1, other: -1})
        worth = isinstance(gap, Gap) and gap.estimate >= _LEAST_GAP * estimator.is_rate
        more = _count_more(gap, so_far, alpha, horizon) if isinstance(gap, Gap) and worth else None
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
