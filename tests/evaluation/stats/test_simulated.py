"""Seeded simulations, each allowed three standard errors. benchmarks/stats.py runs them in full."""

import math

import pytest

from evaluation.stats import SizePlan
from tests.support import schools
from tests.support import simulations as sim
from tests.support.simulations import how_often

pytestmark = pytest.mark.slow


def near(share, runs):
    return pytest.approx(share, abs=3 * math.sqrt(share * (1 - share) / runs))


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("most", [1, 100])
def test_intervals_cover_the_true_rate(rate, most):
    assert how_often(sim.rate_covers, 600, rate=rate, most=most) == near(0.95, 600)


@pytest.mark.parametrize("correlation", [0.05, 0.8])
def test_intervals_cover_when_heavy_users_are_unlike_the_rest(correlation):
    found = how_often(sim.rate_covers_unlike_users, 400, rate=0.1, heavy_correlation=correlation)
    assert found == near(0.95, 400)


@pytest.mark.parametrize("trial", [sim.score_covers, sim.drop_covers, sim.amounts_cover])
def test_composites_drops_and_amounts_are_covered(trial):
    assert how_often(trial, 200, most=10) == near(0.95, 200)


def test_labels_bring_a_biased_judge_back_to_the_truth():
    judge = {"missed": 0.05, "invented": 0.4, "unreached": 0.2}
    corrected, raw = how_often(sim.correction_covers, 200, rate=0.6, labels=100, **judge)
    assert corrected == near(0.95, 200) and raw < 0.1


def test_eight_identical_arms_rarely_give_a_winner_however_they_are_read():
    found = how_often(sim.false_winners, 30, arms=8, most=10, unit="dialogue", learners=60, days=2)
    assert max(found) <= 0.1


def test_stopping_on_a_lead_needs_the_always_valid_interval():
    conditions = {"arms": 2, "most": 1, "unit": "dialogue", "days": 15}
    _, always_valid, _ = how_often(sim.false_winners, 50, **conditions)
    assert always_valid <= 0.05 < how_often(sim.holm_daily_gives_winner, 50, **conditions)


def test_drift_under_changing_weights_fools_only_a_pooled_comparison():
    within_periods, pooled = how_often(sim.drift_gives_winner, 100)
    assert within_periods <= 0.1 and pooled > 0.5


@pytest.mark.parametrize("plan", [SizePlan([1, 1, 2]), SizePlan([1, 1], unit="learner", repeats=3)])
def test_a_planted_gap_is_found_at_the_planned_power(plan):
    size = plan.find_size(0.15)
    assert how_often(sim.plan_finds_gap, 150, plan=plan, size=size, gap=0.15) == near(0.8, 150)


@pytest.mark.parametrize("horizon", [None, 1200])
def test_the_dialogues_forecast_usually_separate_the_arms(horizon):
    assert how_often(sim.forecast_comes_true, 50, horizon=horizon) == near(0.8, 50)


@pytest.mark.parametrize(
    "design",
    [{"unit": "dialogue"}, {"unit": "learner", "marks": True}, {"unit": "cohort"}],
)
def test_gaps_are_covered_with_72_topics_and_150_learners(design):
    assert how_often(schools.gap_covers, 120, baseline=True, **design) == near(0.95, 120)


@pytest.mark.parametrize("design", [{"unit": "cohort"}, {"factors": True, "learners": 200}])
def test_equal_arms_rarely_differ_with_adjustment_and_repeated_looks(design):
    assert max(how_often(schools.equal_arms_differ, 25, days=2, **design)) <= 0.12


def test_three_checks_with_adjustment_need_under_half_the_learners():
    one = how_often(schools.squared_width, 2, adjusted=False, checks=1, learners=1200)
    assert how_often(schools.squared_width, 20, adjusted=True, learners=540) <= one
