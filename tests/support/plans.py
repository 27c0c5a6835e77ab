"""What a plan promises, set against the real estimator in made-up schools."""

import math
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, ndtri

from evaluation.experiments.spread import Result
from evaluation.stats import SizePlan, bound_together, list_pairs
from evaluation.stats.factors import list_effects
from tests.support.schools import ABILITY, CLASS, QUESTION, TOPIC, draw_school


def name_arms(plan: SizePlan):
    return [str(number) for number in range(len(plan.weights))]


def cross(models, prompts):
    cells = product(range(models), range(prompts))
    levels = [{"model": str(model), "prompt": str(prompt)} for model, prompt in cells]
    return {"weights": [1] * len(levels), "levels": levels}


def fit_to_school(plan: SizePlan, learners, classes):
    """With its dialogues. Where each draws an arm, a third of the learners come twice."""
    size = learners + learners // 3 * (plan.unit == "dialogue")
    return replace(plan, repeats=size / learners, class_size=learners / classes), size


@cache
def find_lift(gap, unit):
    """The rise in log odds that adds `gap` to the mean."""
    spread = math.hypot(ABILITY, TOPIC, QUESTION, CLASS * (unit == "cohort"))
    levels = spread * ndtri((np.arange(2000) + 0.5) / 2000)
    return brentq(lambda lift: expit(levels + lift).mean() - 0.5 - gap, 0, 20)


def gap_is_found(rng, *, plan: SizePlan, gap, running=False, **school):
    """The first level, or arm, is better than the rest by `gap`: is it told from the second?"""
    names = name_arms(plan)
    contrasts, wanted, better = list_pairs(names), ("0", "1"), [name == "0" for name in names]
    if plan.factor:
        contrasts = list_effects(dict(zip(names, plan.levels, strict=True)))
        wanted, better = (plan.factor, "0", "1"), [own[plan.factor] == "0" for own in plan.levels]
    lift = 10 * gap if plan.sd else find_lift(gap, plan.unit)
    school |= {"unit": plan.unit, "checks": plan.stages, "lifts": lift * np.array(better)}
    drawn = draw_school(rng, [0] * len(names), **school)
    estimator = drawn.read(names, running=running)
    gaps = {name: estimator.estimate(one) for name, one in contrasts.items()}
    horizon = 2 * drawn.values.size / len(names) if running else None
    found = bound_together(gaps, horizon=horizon)[wanted]
    return bool(found and found.low > 0)


def draw_earlier(rng, *, unit, gains=(0, 0), **school):
    """A school's results, as a plan reads them from the site."""
    drawn = draw_school(rng, gains, unit=unit, **school)
    rows = zip(drawn.arms, drawn.units, drawn.known, drawn.values.tolist(), strict=True)
    return [
        Result(
            *(arm, row if drawn.by_class else who, known["topic"], str(who) * drawn.by_class),
            *(values, known.get("baseline")),
        )
        for row, (arm, who, known, values) in enumerate(rows)
    ]
