"""Measure how often the statistics mislead, on seeded experiments whose truth is known.

python -m benchmarks.stats [--runs 1000] [--only PART ...]
"""

import argparse
from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np

from evaluation.stats import SizePlan
from tests.support import schools
from tests.support import simulations as sim

# The most dialogues that one learner takes.
HEAVINESS = (1, 30, 100)
UNITS = ("dialogue", "learner")
OUTCOMES = ({"checks": 1}, {"checks": 3, "baseline": True}, {"marks": True, "baseline": True})


def show(trial: Callable[..., Any], runs: int, **conditions: Any) -> None:
    shares = np.atleast_1d(sim.how_often(trial, runs, **conditions))
    given = ", ".join(f"{name}={value}" for name, value in conditions.items())
    print(f"{trial.__name__}({given}):", *(f"{share:.1%}" for share in shares), flush=True)


def rates(runs: int) -> None:
    for most, rate in product(HEAVINESS, (0.1, 0.3, 0.5, 0.7, 0.9)):
        show(sim.rate_covers, 4 * runs, rate=rate, most=most)
    for correlation, rate in product((0.05, 0.8), (0.1, 0.5)):
        show(sim.rate_covers_unlike_users, 4 * runs, rate=rate, heavy_correlation=correlation)
    for rate in (0.1, 0.5):
        show(sim.rate_covers, 4 * runs, rate=rate, most=1, learners=5)


def intervals(runs: int) -> None:
    for most in HEAVINESS:
        for unit, rate in product(UNITS, (0.1, 0.5)):
            show(sim.difference_covers, 2 * runs, rate=rate, most=most, unit=unit)
        for trial in (sim.score_covers, sim.drop_covers, sim.amounts_cover):
            show(trial, 2 * runs, most=most)
    show(sim.amounts_cover, 2 * runs, most=1, learners=5)


def winners(runs: int) -> None:
    # Eight arms and heavy users take far longer, so they get fewer runs.
    for arms, light, heavy in ((2, 2 * runs, 2 * runs), (8, runs // 2, runs // 5)):
        show(sim.false_winners, light, arms=arms, most=1, unit="dialogue")
        for unit in UNITS:
            show(sim.false_winners, heavy, arms=arms, most=100, unit=unit)
    show(sim.holm_daily_gives_winner, runs, arms=2, most=1, unit="dialogue")
    show(sim.drift_gives_winner, runs)


def power(runs: int) -> None:
    for plan in (
        SizePlan([1, 1]),
        SizePlan([1] * 8),
        SizePlan([1, 3], baseline=0.8, power=0.9),
        SizePlan([1, 1], unit="learner", repeats=3),
    ):
        show(sim.plan_finds_gap, runs, plan=plan, size=plan.find_size(0.1), gap=0.1)
    for horizon in (None, 1200):
        show(sim.forecast_comes_true, runs, horizon=horizon)


def corrections(runs: int) -> None:
    for labels in (10, 30, 100, 300):
        show(sim.correction_covers, 2 * runs, rate=0.6, labels=labels, missed=0.05, invented=0.4)
        show(sim.correction_covers, 2 * runs, rate=0.1, labels=labels, missed=0.4, invented=0.01)
    lossy = {"rate": 0.6, "labels": 100, "missed": 0.05, "invented": 0.4, "unreached": 0.2}
    show(sim.correction_covers, 2 * runs, **lossy)


def adjustment(runs: int) -> None:
    """150 learners, on 72 topics. Each line gives the adjusted interval, then the unadjusted."""
    for unit, outcome in product((*UNITS, "cohort"), OUTCOMES):
        show(schools.gap_covers, 2 * runs, unit=unit, **outcome)
    for outcome in OUTCOMES:
        show(schools.effects_cover, runs, learners=600, **outcome)


def equal_arms(runs: int) -> None:
    """Each line gives false winners at the declared size, then over ten looks."""
    for unit, outcome in product((*UNITS, "cohort"), OUTCOMES[1:]):
        show(schools.equal_arms_differ, runs, unit=unit, **outcome)
    show(schools.equal_arms_differ, runs // 2, factors=True, learners=600, baseline=True)


def savings(runs: int) -> None:
    def need(learners: int, **design: Any) -> float:
        return learners * sim.how_often(
            schools.squared_width, runs // 10, learners=learners, **design
        )

    plain = need(1200, adjusted=False, checks=1)
    for adjusted, baseline in ((False, False), (True, False), (True, True)):
        share = need(540, adjusted=adjusted, baseline=baseline) / plain
        print(f"three checks({adjusted=}, {baseline=}): {share:.1%} of the learners")
    show(schools.gap_is_found, 2 * runs, adjusted=False, checks=1, learners=1200)
    show(schools.gap_is_found, 2 * runs, adjusted=True, checks=3, learners=540)


if __name__ == "__main__":
    every = (rates, intervals, winners, power, corrections, adjustment, equal_arms, savings)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--runs", type=int, default=1000)
    options = parser.parse_args()
    for name in options.only:
        parts[name](options.runs)
