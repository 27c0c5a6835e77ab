"""A plan's promises against the real estimator. `benchmarks/plans.py` runs these in full."""

import math

import numpy as np
import pytest

from evaluation.experiments.assumptions import OF_CHECKS, guess_explained
from evaluation.experiments.spread import measure_spread
from evaluation.stats import SizePlan
from tests.support import plans
from tests.support.schools import TOPICS
from tests.support.simulations import how_often

pytestmark = pytest.mark.slow

RUNS = 40


def test_the_promised_gap_is_found_four_times_in_five():
    cases = [
        ("learner", False, plans.cross(4, 2) | {"factor": "prompt"}),
        ("learner", True, plans.cross(4, 2) | {"factor": "model"}),
        ("dialogue", False, {"weights": [1, 1]}),
        ("dialogue", True, {"weights": [1, 1]}),
        ("cohort", False, {"weights": [1, 1]}),
        ("cohort", True, {"weights": [1, 1]}),
    ]
    found = []
    for unit, baseline, arms in cases:
        known = {"explained": guess_explained(OF_CHECKS) * baseline, "topics": TOPICS}
        school = {"learners": 600, "classes": 24}
        assumed = SizePlan(**arms, **OF_CHECKS, **known, stages=3, unit=unit)
        plan, size = plans.fit_to_school(assumed, **school)
        promise = {"plan": plan, "gap": plan.find_gap(size), "baseline": baseline}
        found.append(how_often(plans.gap_is_found, RUNS, **promise, **school))
    error = math.sqrt(0.8 * 0.2 / RUNS)
    assert found == pytest.approx([0.8] * len(cases), abs=3 * error)
    assert np.mean(found) == pytest.approx(0.8, abs=3 * error / math.sqrt(len(cases)))


def test_earlier_data_gives_back_the_spread_that_made_it():
    """A large gap between the arms, drawn by class, is no difference between classes."""
    school = {"unit": "cohort", "learners": 6000, "classes": 240, "baseline": True}
    lifts = np.array([-0.4, 0.4])
    found = measure_spread(plans.draw_earlier(np.random.default_rng(0), lifts=lifts, **school))
    assert found["correlation"] == pytest.approx(OF_CHECKS["correlation"], abs=0.04)
    assert found["topic_share"] == pytest.approx(OF_CHECKS["topic_share"], abs=0.04)
    assert found["class_share"] == pytest.approx(OF_CHECKS["class_share"], abs=0.012)
    assert found["explained"] == pytest.approx(guess_explained(OF_CHECKS), abs=0.1)


def test_too_little_earlier_data_is_not_used():
    rng = np.random.default_rng(0)
    assert measure_spread([]) == {}
    assert measure_spread(plans.draw_earlier(rng, unit="learner", learners=99)) == {}
    few = measure_spread(plans.draw_earlier(rng, unit="cohort", learners=200, classes=8))
    assert "correlation" in few and "class_share" not in few
