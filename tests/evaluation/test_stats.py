"""Known values, and seeded simulations whose limits leave room for Monte Carlo error."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.stats import (
    Draw,
    Sample,
    assign_tiers,
    check_sample_ratio,
    compare_arms,
    estimate_rate,
)


def counted(ones, size, first_learner=0):
    places = np.arange(size)
    return Sample((places < ones) * 1.0, places + first_learner, places * 0)


def simulated(rng, rate, learners, *, arm=0, most_dialogues=1):
    """Two stages a dialogue, and learners who differ in ability and in how often they return."""
    ability = rng.beta(2 * rate, 2 * (1 - rate), learners)
    who = np.repeat(np.arange(learners), 2 * np.minimum(rng.zipf(2, learners), most_dialogues))
    return Sample((rng.random(len(who)) < ability[who]) * 1.0, who + arm * learners, who * 0)


def has_winner(samples, horizon=None):
    return any(found.significant for found in compare_arms(samples, horizon=horizon).values())


@pytest.mark.parametrize(
    ("ones", "size", "low", "high"),
    [(0, 5, 0, 0.4345), (5, 5, 0.5655, 1), (3, 5, 0.2307, 0.8824), (81, 263, 0.2553, 0.3662)],
)
def test_independent_results_get_wilsons_interval(ones, size, low, high):
    sample = counted(ones, size)
    found = estimate_rate(sample.values, sample.learners)
    assert found == pytest.approx((ones / size, low, high), abs=1e-4)


@pytest.mark.parametrize("ones", [0, 3, 5])
def test_repeating_each_learners_result_adds_no_certainty(ones):
    once = counted(ones, 5)
    repeated = estimate_rate(np.repeat(once.values, 40), np.repeat(once.learners, 40))
    assert repeated == pytest.approx(estimate_rate(once.values, once.learners))


@given(
    st.lists(st.tuples(*(st.integers(0, most) for most in (1, 1, 4, 1))), min_size=1, max_size=30),
    st.sampled_from([None, 1, 600]),
)
def test_any_interval_is_wide_and_holds_its_estimate(rows, horizon):
    arm, values, learners, periods = np.array(rows).T
    rate = estimate_rate(values * 1.0, learners)
    assert 0 <= rate.low <= rate.mean <= rate.high <= 1 and rate.high - rate.low > 0.1
    samples = {
        str(n): Sample(values[arm == n] * 1.0, learners[arm == n], periods[arm == n])
        for n in (0, 1)
    }
    if gap := compare_arms(samples, horizon=horizon)["0", "1"]:
        assert -1 <= gap.low <= gap.estimate <= gap.high <= 1 and gap.high - gap.low > 0.1


@pytest.mark.parametrize(("a", "b"), [((2, 2), (0, 2)), ((0, 1), (450, 500)), ((5, 5), (450, 500))])
def test_a_handful_of_results_names_no_winner(a, b):
    assert not has_winner({"a": counted(*a), "b": counted(*b, first_learner=9)})


def test_holm_finds_a_gap_that_bonferroni_would_miss():
    close = {"a": counted(140, 200), "b": counted(118, 200, 200)}
    assert not compare_arms(close, horizon=None, alpha=0.05 / 3)["a", "b"].significant
    assert compare_arms(close | {"c": counted(5, 200, 400)}, horizon=None)["a", "b"].significant


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
@pytest.mark.parametrize("most_dialogues", [1, 30])
def test_intervals_cover_the_true_rate(rate, most_dialogues):
    rng = np.random.default_rng(1)
    samples = (simulated(rng, rate, 300, most_dialogues=most_dialogues) for _ in range(500))
    rates = [estimate_rate(sample.values, sample.learners) for sample in samples]
    assert 0.92 <= np.mean([found.low <= rate <= found.high for found in rates]) <= 0.98


def test_eight_identical_arms_rarely_give_a_winner():
    rng = np.random.default_rng(2)
    winners = sum(
        has_winner({str(n): simulated(rng, 0.6, 100, arm=n, most_dialogues=10) for n in range(8)})
        for _ in range(80)
    )
    assert winners <= 8


def test_stopping_on_a_lead_needs_the_always_valid_interval():
    rng = np.random.default_rng(3)
    fooled = {None: 0, 1200: 0}
    for _ in range(60):
        arms = {str(n): simulated(rng, 0.6, 600, arm=n) for n in range(2)}
        looks = [
            {name: Sample(s.values[:n], s.learners[:n], s.periods[:n]) for name, s in arms.items()}
            for n in range(80, 1201, 80)
        ]
        for horizon in fooled:
            fooled[horizon] += any(has_winner(look, horizon) for look in looks)
    assert fooled[1200] <= 3 < fooled[None]


@pytest.mark.parametrize("horizon", [None, 1200])
def test_a_real_gap_is_found(horizon):
    rng = np.random.default_rng(4)
    found = sum(
        has_winner({"a": simulated(rng, 0.7, 300), "b": simulated(rng, 0.55, 300, arm=1)}, horizon)
        for _ in range(50)
    )
    assert found >= 40


@given(st.lists(st.sampled_from(list(combinations("123456", 2)))))
def test_arms_share_a_letter_exactly_when_they_cannot_be_told_apart(different):
    tiers = assign_tiers("123456", different)
    assert tiers["1"][0] == "a" and all(tiers.values())
    for a, b in combinations("123456", 2):
        assert set(tiers[a]).isdisjoint(tiers[b]) == ((a, b) in different)


def drawn(period=1, probability=None, **counts):
    return [Draw(arm, period, probability) for arm, n in counts.items() for _ in range(n)]


def test_an_empty_arm_is_caught():
    found = check_sample_ratio(drawn(a=10, b=10), {1: dict.fromkeys("abc", 1 / 3)})
    assert (found.arm, found.observed) == ("c", 0)
    assert check_sample_ratio(drawn(probability=1 / 3, a=10, b=10), {}).arm is None


def test_rounded_probabilities_imply_no_missing_arm():
    assert check_sample_ratio(drawn(probability=0.33, a=900, b=900, c=900), {}) is None


def test_imbalances_in_two_periods_do_not_cancel():
    assert check_sample_ratio(drawn(1, a=80, b=20) + drawn(2, a=20, b=80), {}).period in (1, 2)
