"""Plant the gap that `experiment plan` promises at 80% power, and count how often it is found.

python -m benchmarks.plans [--runs 500] [--only PART ...]
"""

import argparse
from itertools import product
from typing import Any

import numpy as np

from benchmarks.scratch import scratch_site
from evaluation.experiments.spread import measure_spread
from evaluation.stats import SizePlan
from tests.support import plans

UNITS = ("dialogue", "learner", "cohort")
LEARNERS = 600


def try_plan(
    rng: np.random.Generator, runs: int, told: dict[str, Any], classes: int = 24, **how: Any
) -> tuple[float, float]:
    """The gap promised, and how often it was found. `told` stands for the command's flags."""
    from evaluation.experiments.assumptions import settle

    assumed = SizePlan(**settle(None, told).request["assumed"], factor=how.pop("factor", ""))
    plan, size = plans.fit_to_school(assumed, LEARNERS, classes)
    gap = plan.find_gap(size, always_valid=how.get("running", False))
    how |= {"baseline": bool(told.get("with_baseline")), "marks": "sd" in told}
    how |= {"plan": plan, "gap": gap, "learners": LEARNERS, "classes": classes}
    return gap or 0, float(np.mean([plans.gap_is_found(rng, **how) for _ in range(runs)]))


def show(runs: int, told: dict[str, Any], **how: Any) -> None:
    gap, found = try_plan(np.random.default_rng(0), runs, told, **how)
    print(told, how, f"promised {gap:.1%}, found in {found:.1%} of runs", flush=True)


def factors(runs: int) -> None:
    for unit, baseline, factor in product(UNITS, (False, True), ("prompt", "model")):
        told = {"factors": [4, 2], "unit": unit, "with_baseline": baseline}
        show(runs, told, classes=32, factor=factor)


def arms(runs: int) -> None:
    for unit, baseline in product(UNITS, (False, True)):
        show(runs, {"unit": unit, "with_baseline": baseline})
    for baseline in (False, True):
        show(runs, {"unit": "cohort", "with_baseline": baseline}, classes=8)
    for stages in (1, 5):
        show(runs, {"unit": "learner", "stages": stages})


def stopping(runs: int) -> None:
    for unit, baseline in product(UNITS, (False, True)):
        show(runs, {"unit": unit, "with_baseline": baseline}, running=True)


def measured(runs: int) -> None:
    """Each plan takes its variances from an earlier study of 600 learners in 24 classes."""
    rng = np.random.default_rng(0)
    for unit, marks in product(UNITS[1:], (False, True)):
        names = ("sd" if marks else "correlation", "topic_share", "class_share")
        tries = []
        for _ in range(max(runs // 5, 1)):
            earlier = plans.draw_earlier(rng, unit=unit, learners=LEARNERS, classes=24, marks=marks)
            spread = {n: one for n, one in measure_spread(earlier).items() if n in names}
            tries.append(try_plan(rng, 5, spread | {"unit": unit}))
        gap, found = np.mean(tries, axis=0)
        print(unit, names[0], f"promised {gap:.1%}, found in {found:.1%} of runs", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (factors, arms, stopping, measured)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(parts), default=list(parts))
    parser.add_argument("--runs", type=int, default=500)
    options = parser.parse_args()
    with scratch_site():
        for name in options.only:
            parts[name](options.runs)
