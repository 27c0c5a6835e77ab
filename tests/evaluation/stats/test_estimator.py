"""The estimator on small cases with a known answer. Its simulations are in test_simulated.py."""

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.stats import norm, ttest_ind

from evaluation.stats import Estimator, Sample, encode_covariates
from evaluation.stats.choices import weigh_choices
from evaluation.stats.estimator import Gap
from evaluation.stats.factors import list_effects, list_interactions
from evaluation.stats.regression import Outcomes, predict_from_earlier

PAIR = {"a": 1, "b": -1}


def estimate(values, arms, units=None, known=(), periods=None, adjusted=True, **kind):
    values, rows = np.array(values, float), np.arange(len(values))
    units, periods = rows if units is None else units, rows * 0 if periods is None else periods
    kind = {"is_rate": False} | kind
    parts = {
        name: [Sample(values[own], units[own], periods[own], None, rows[own], **kind)]
        for name, own in (("a", np.equal(arms, 0)), ("b", np.equal(arms, 1)))
    }
    return Estimator(parts, encode_covariates(known)).estimate(PAIR, adjusted=adjusted)


def test_equal_classes_get_the_t_test_on_their_means():
    values, classes = np.random.default_rng(0).normal(size=80), np.arange(80) // 10
    values += classes
    means = values.reshape(8, 10).mean(axis=1)
    gap = estimate(values, classes % 2, classes, by_class=True).bound(0.05)
    assert gap[1:] == pytest.approx(ttest_ind(means[::2], means[1::2]).confidence_interval())


def test_large_groups_are_adjusted_as_least_squares_would_and_no_more_surely():
    rng, classes = np.random.default_rng(0), np.arange(1800) // 60
    arms, teachers, gpa = rng.integers(2, size=30)[classes], classes // 5, rng.normal(size=1800)
    values = 0.1 * (gpa + teachers + rng.normal(size=30)[classes] + rng.normal(size=1800))
    known = [{"gpa": g, "teacher": str(t)} for g, t in zip(gpa, teachers, strict=True)]
    gap = estimate(values, arms, classes, known, by_class=True)
    columns = np.column_stack([arms == 0, gpa, np.eye(6)[teachers]])
    fit = sm.OLS(values, columns).fit(cov_type="cluster", cov_kwds={"groups": classes})
    assert gap.estimate == pytest.approx(fit.params[0], abs=0.002)
    assert fit.bse[0] < gap.error < 1.2 * fit.bse[0]


def test_a_gap_follows_the_units_of_its_outcome_and_not_those_of_a_covariate():
    rng, arms = np.random.default_rng(0), np.arange(60) % 2
    before = rng.normal(size=60)
    values = before + rng.normal(size=60)

    def bound(values, before):
        return np.array(estimate(values, arms, known=[{"x": x} for x in before]).bound(0.05))

    assert bound(100 * values - 7, 1e200 * before + 3e200) == pytest.approx(
        100 * bound(values, before)
    )


def test_a_missing_covariate_makes_a_group_and_drops_nobody():
    columns = encode_covariates([{"x": 1.0}, {"x": 3.0}, {}, {}])
    assert columns.tolist() == [
        [pytest.approx(x), gone] for x, gone in ((-1, 0), (1, 0), (0, 1), (0, 1))
    ]
    assert encode_covariates([{"id": str(n), "same": 1.0} for n in range(5)]) is None


def test_too_little_to_fit_falls_back_on_no_adjustment():
    rng, rows = np.random.default_rng(0), np.arange(80)
    values, few = rng.normal(size=80), rows[:19]
    known = [{"x": value} for value in values]
    assert estimate(values[few], few % 2, known=known[:19]) == estimate(values[few], few % 2)
    # Eight classes cannot bear six covariates of the class.
    traits = rng.normal(size=(8, 6))
    known = [dict(zip("uvwxyz", traits[row // 10], strict=True)) for row in rows]
    school = values, rows // 10 % 2, rows // 10
    assert estimate(*school, known, by_class=True) == estimate(*school, by_class=True)


def test_marks_are_compared_within_periods():
    periods = np.arange(40) // 20
    arms = np.where(np.arange(40) % 5, periods, 1 - periods)
    values = 50 * periods + 2 * (arms == 0) + np.random.default_rng(0).normal(0, 0.01, 40)
    assert estimate(values, arms, periods=periods).estimate == pytest.approx(2, abs=0.02)


def test_what_cannot_be_compared_has_a_reason_and_no_interval_lacks_width():
    rows = np.arange(70)
    assert estimate(rows, rows // 40, rows // 10, by_class=True) == "too_few_classes"
    assert estimate([1, 2, 3], [0, 0, 1]) == "too_few_learners"
    assert estimate([5] * 4, [0, 0, 1, 1]) == "no_variation"
    assert not estimate([5, 5, 6, 6], [0, 0, 1, 1]).bound(0.05).significant
    rows = np.arange(80)
    for values in (rows % 2, rows * 0):
        gap = estimate(values, rows // 40, rows // 10, by_class=True, is_rate=True).bound(0.05)
        assert gap.low < -0.1 and gap.high > 0.1


def test_a_prediction_never_reads_its_own_unit_or_a_later_one():
    rng, rows = np.random.default_rng(0), np.arange(120)
    known = rng.normal(size=(120, 1))
    data = Outcomes(known[:, 0] + rng.normal(size=120), np.ones(120), rows % 2, rows * 0, rows // 2)
    first = predict_from_earlier(data, known)
    changed = data._replace(values=np.where(rows >= 60, 99, data.values))
    assert predict_from_earlier(changed, known)[:62] == pytest.approx(first[:62])
    assert np.corrcoef(first, known[:, 0])[0, 1] > 0.9


def test_a_level_is_averaged_only_over_settings_that_both_levels_met():
    grid = {
        name: {"model": name[0], "prompt": name[1]}
        for name in ("ax", "ax2", "ay", "bx", "by", "cx")
    }
    grid["control"] = {}
    halves = {"ax": 0.25, "ax2": 0.25, "ay": -0.5, "bx": 0.5, "by": -0.5}
    assert list_effects(grid)["prompt", "x", "y"] == halves
    assert list_effects(grid)["model", "b", "c"] == {"bx": 1, "cx": -1}
    assert list(list_interactions(grid).values()) == [
        {"ax": 0.5, "ax2": 0.5, "ay": -1, "bx": -1, "by": 1}
    ]


def test_two_arms_odds_are_those_of_the_normal_curve():
    found = weigh_choices({("a", "b"): Gap(0.05, 0, error=0.05)})
    assert found["a"].chance_best == pytest.approx(norm.cdf(1), abs=0.01)
    assert found["a"].expected_loss == pytest.approx(0.05 * (norm.pdf(1) - norm.sf(1)), rel=0.05)
    assert found["b"].expected_loss - found["a"].expected_loss == pytest.approx(0.05)
