"""Made-up schools whose truth is known, for the estimator's simulations.

A learner's chance on a check is logistic. On that scale ability has a spread (SD) of 1, a topic's
difficulty 0.8, a single question's 0.5 and a class's level 0.5.
"""

from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from evaluation.stats import Estimator, Sample, bound_together, encode_covariates, list_pairs
from evaluation.stats.factors import list_effects, list_interactions

ABILITY, TOPIC, QUESTION, CLASS = 1.0, 0.8, 0.5, 0.5
TOPICS = 72
GRID = {f"{m}/{p}": {"model": m, "prompt": p} for m, p in product("abcd", "xy")}


class School(NamedTuple):
    """A row for each dialogue, in the order of starting."""

    arms: np.ndarray
    units: np.ndarray
    # A column for each check, or one for a mark.
    values: np.ndarray
    known: list
    by_class: bool
    is_rate: bool

    def read(self, names, *, share=1.0, running=False):
        """The estimator, once this share of the dialogues is in."""
        end, checks = round(share * len(self.arms)), self.values.shape[1]
        parts = {}
        for number, name in enumerate(names):
            rows = np.flatnonzero(self.arms[:end] == number)
            each = np.repeat(rows, checks)
            values, kind = self.values[rows].ravel(), (self.by_class, self.is_rate)
            parts[name] = [Sample(values, self.units[each], each * 0, None, each, *kind)]
        return Estimator(parts, encode_covariates(self.known[:end]), running=running)


def draw_school(
    rng,
    gains,
    *,
    unit="learner",
    learners=150,
    classes=8,
    checks=3,
    marks=False,
    baseline=False,
    lifts=None,
):
    """Each arm adds its gain to the mean. By dialogue, a third of the learners come twice."""
    who = np.r_[np.arange(learners), np.arange(learners // 3 * (unit == "dialogue"))]
    ability, units = rng.normal(0, ABILITY, learners)[who], who
    arms = rng.integers(len(gains), size=len(who))
    if unit == "cohort":
        sizes = rng.uniform(0.6, 1.4, classes)
        units = np.sort(rng.choice(classes, learners, p=sizes / sizes.sum()))
        blocks = [rng.permutation(len(gains)) for _ in range(classes // len(gains))]
        arms, ability = (
            np.concatenate(blocks)[units],
            ability + rng.normal(0, CLASS, classes)[units],
        )
    topics = rng.integers(TOPICS, size=len(who))
    level = (ability - rng.normal(0, TOPIC, TOPICS)[topics])[:, None]

    def answer(count, gain, lift=0):
        chance = expit(level + lift + rng.normal(0, QUESTION, (len(who), count)))
        # Half fail with no gain, so mending this share of the failures adds it.
        return (rng.random(chance.shape) < chance + 2 * gain * (1 - chance)) * 1.0

    gain = np.array(gains)[arms, None]
    # An arm's lift raises the log odds, which leaves learners as far apart as they were.
    lift = 0 if lifts is None else lifts[arms, None]
    values = answer(checks, gain, lift)
    if marks:
        values = 0.5 + gain + 0.1 * (level + lift + rng.normal(0, 1, level.shape))
    known = [{"topic": str(topic)} for topic in topics]
    if baseline:
        for own, before in zip(known, answer(2, 0).mean(axis=1), strict=True):
            own |= {"baseline": before} if rng.random() < 0.9 else {}
    return School(arms, units, values, known, unit == "cohort", not marks)


def _judge(estimator, contrasts, horizon=None, adjusted=True):
    gaps = {name: estimator.estimate(one, adjusted=adjusted) for name, one in contrasts.items()}
    return bound_together(gaps, horizon=horizon)


def _any_clear(found):
    return any(gap and gap.significant for gap in found.values())


def gap_covers(rng, **conditions):
    """Adjusted, then unadjusted."""
    estimator = draw_school(rng, [0.08, 0], **conditions).read("ab")
    found = (_judge(estimator, list_pairs("ab"), adjusted=one)["a", "b"] for one in (True, False))
    return [gap is None or gap.low <= 0.08 <= gap.high for gap in found]


def effects_cover(rng, **conditions):
    """A prompt's effect and an interaction, each alone, where the models differ widely."""
    gains = [0.2 * (arm < "c") + 0.08 * arm.endswith("x") for arm in GRID]
    estimator = draw_school(rng, gains, **conditions).read(GRID)
    effect, joint = (
        list_effects(GRID)["prompt", "x", "y"],
        next(iter(list_interactions(GRID).values())),
    )
    found = (estimator.estimate(one).bound(0.05) for one in (effect, joint))
    return [gap.low <= true <= gap.high for gap, true in zip(found, (0.08, 0), strict=True)]


def equal_arms_differ(rng, *, factors=False, days=10, **conditions):
    """Whether any gap is clear: at the declared size, and on any day while the study runs."""
    names, contrasts = (GRID, list_effects(GRID)) if factors else ("ab", list_pairs("ab"))
    school = draw_school(rng, [0] * len(names), **conditions)
    horizon = 2 * school.values.size / len(names)
    looks = (school.read(names, share=(day + 1) / days, running=True) for day in range(days))
    daily = any(_any_clear(_judge(look, contrasts, horizon)) for look in looks)
    return _any_clear(_judge(school.read(names), contrasts)), daily


def gap_is_found(rng, *, adjusted, gap=0.08, **conditions):
    estimator = draw_school(rng, [gap, 0], **conditions).read("ab")
    return _judge(estimator, list_pairs("ab"), adjusted=adjusted)["a", "b"].low > 0


def squared_width(rng, *, adjusted, **conditions):
    """At equal power, the learners needed are in proportion to this."""
    estimator = draw_school(rng, [0.08, 0], **conditions).read("ab")
    gap = _judge(estimator, list_pairs("ab"), adjusted=adjusted)["a", "b"]
    return (gap.high - gap.low) ** 2
