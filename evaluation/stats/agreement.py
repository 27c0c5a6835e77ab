"""Agreement between two sets of 0/1 labels, when one learner may stand behind many."""

from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np

from evaluation.stats.rates import ALPHA, Floats, Rate

_DRAWS = 4000
# Jeffreys' prior. Without it, twenty labels that all agree would prove perfect agreement.
_PRIOR = 0.5


def estimate_agreement(pairs: Iterable[tuple[Hashable, int, int]]) -> dict[str, Rate | None]:
    """Each pair is (learner, reference, value). A measure that would be 0/0 is None.

    The intervals come from a seeded Bayesian bootstrap over learners.
    """
    tables: dict[Hashable, list[int]] = {}
    for learner, reference, value in pairs:
        tables.setdefault(learner, [0, 0, 0, 0])[2 * reference + value] += 1
    # Learners with the same table share one draw, so the work does not grow with their number.
    alike = sorted(Counter(map(tuple, tables.values())).items())
    cells = np.array([table for table, _ in alike], dtype=np.float64).reshape(-1, 4)
    sizes = np.array([size for _, size in alike], dtype=np.float64)
    random = np.random.default_rng(0)
    drawn = random.gamma(sizes, size=(_DRAWS, len(sizes))) @ cells
    spread = _measure(drawn + random.gamma(_PRIOR, size=(_DRAWS, 4)))
    found: dict[str, Rate | None] = {}
    for name, point in _measure(sizes @ cells).items():
        low, high = np.quantile(spread[name], [ALPHA / 2, 1 - ALPHA / 2])
        mean = float(point)
        found[name] = (
            None if np.isnan(mean) else Rate(mean, min(float(low), mean), max(float(high), mean))
        )
    return found


def _measure(tables: Floats) -> dict[str, Floats]:
    neither, extra, missed, both = tables.T
    wrong = extra + missed
    with np.errstate(invalid="ignore"):
        f1 = 2 * both / (2 * both + wrong)
        chance = (both + extra) * (extra + neither) + (both + missed) * (missed + neither)
        return {
            "accuracy": (both + neither) / (both + neither + wrong),
            "precision": both / (both + extra),
            "recall": both / (both + missed),
            "f1": f1,
            "macro_f1": (f1 + 2 * neither / (2 * neither + wrong)) / 2,
            "kappa": 2 * (both * neither - extra * missed) / chance,
        }
