"""How results vary between learners, topics and classes. The admin calls it, so it has no numpy."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from statistics import fmean
from typing import NamedTuple

FEWEST_LEARNERS = 100
# Beyond one for each arm that had classes to itself.
_FEWEST_CLASSES = 8
_FEWEST_TOPICS = 10
# A few classes may agree by chance, and a plan must not count on it.
_LEAST_CLASS_SHARE = 0.01


class Result(NamedTuple):
    """One dialogue's."""

    arm: Hashable
    learner: Hashable
    topic: str
    # Blank outside any.
    cohort: str
    values: Sequence[float]
    baseline: float | None = None


def measure_spread(results: Sequence[Result]) -> dict[str, float]:
    """Under the names that a SizePlan has for them. What too few results show is left out.

    A share is the mean product of two results that have that thing in common, and nothing else.
    """
    by_arm = defaultdict(list)
    for one in results:
        by_arm[one.arm].append(fmean(one.values))
    means = {arm: fmean(own) for arm, own in by_arm.items()}
    apart = [[value - means[one.arm] for value in one.values] for one in results]
    learners = len({one.learner for one in results})
    if learners - len(means) < FEWEST_LEARNERS - 2:
        return {}
    variance = fmean(fmean(value**2 for value in own) for own in apart)
    if variance < 1e-12:
        return {}
    found = {
        "baseline": fmean(fmean(one.values) for one in results),
        "sd": variance**0.5,
        "repeats": len(results) / learners,
    }
    within = [_pair_up(own) / (len(own) * (len(own) - 1)) for own in apart if len(own) > 1]
    if len(within) >= FEWEST_LEARNERS:
        found["correlation"] = max(fmean(within) / variance, 0)
    rows = [(one, fmean(own) / variance**0.5) for one, own in zip(results, apart, strict=True)]
    total, pairs = _share(rows, lambda one: one.topic, lambda one: one.cohort or one.learner)
    if len({one.topic for one in results}) >= _FEWEST_TOPICS and pairs >= FEWEST_LEARNERS:
        found["topic_share"] = max(total / pairs, 0)
    topic = found.get("topic_share", 0)
    found |= _measure_classes([row for row in rows if row[0].cohort], topic)
    if "correlation" in found:
        found |= _measure_baseline(rows, topic, found["correlation"], variance)
    return found


_Rows = Sequence[tuple[Result, float]]
_Key = Callable[[Result], Hashable]


def _pair_up(values: Sequence[float]) -> float:
    return sum(values) ** 2 - sum(value**2 for value in values)


def _share(rows: _Rows, same: _Key, different: _Key) -> tuple[float, int]:
    """The sum of the products of such pairs, and their number."""
    total, pairs = 0.0, 0
    for sign, key in ((1, same), (-1, lambda one: (same(one), different(one)))):
        groups = defaultdict(list)
        for one, value in rows:
            groups[key(one)].append(value)
        total += sign * sum(map(_pair_up, groups.values()))
        pairs += sign * sum(len(own) * (len(own) - 1) for own in groups.values())
    return total, pairs


def _measure_classes(rows: _Rows, topic: float) -> dict[str, float]:
    arms, classes = Counter(one.arm for one, _ in rows), Counter(one.cohort for one, _ in rows)
    cells = Counter((one.arm, one.cohort) for one, _ in rows)
    # Taking off each arm's mean took this many classes' worth of their spread with it.
    lost = sum(n**2 / arms[arm] / classes[cohort] for (arm, cohort), n in cells.items())
    total, pairs = _share(rows, lambda one: one.cohort, lambda one: one.learner)
    if round(len(classes) - lost) < _FEWEST_CLASSES or pairs < FEWEST_LEARNERS:
        return {}
    alike = _share(rows, lambda one: (one.cohort, one.topic), lambda one: one.learner)[1]
    share = (total - topic * alike) / pairs + lost * fmean(v**2 for _, v in rows) / len(rows)
    return {"class_share": min(max(share / (1 - lost / len(classes)), _LEAST_CLASS_SHARE), 1)}


def _measure_baseline(
    rows: _Rows, topic: float, correlation: float, variance: float
) -> dict[str, float]:
    both = [(one.baseline / variance**0.5, v) for one, v in rows if one.baseline is not None]
    if len(both) < FEWEST_LEARNERS:
        return {}
    middle = fmean(before for before, _ in both)
    link = max(fmean((before - middle) * after for before, after in both) - topic, 0)
    scale = (fmean((before - middle) ** 2 for before, _ in both) - topic) * (correlation - topic)
    if correlation <= topic or scale <= 0:
        return {}
    return {"explained": min(link**2 / scale * len(both) / len(rows), 0.9)}
