"""Experiments whose truth is known. Each function runs one and says whether something happened."""

from collections import Counter

import numpy as np
from scipy.stats import norm

from evaluation.stats import (
    Estimator,
    Sample,
    SizePlan,
    compare_arms,
    correct_rate,
    estimate_drop,
    estimate_quantile,
    estimate_rate,
    estimate_ratio,
    estimate_score,
    forecast_separation,
)

LEARNERS = 300


def how_often(trial, runs, **conditions):
    rng = np.random.default_rng(0)
    return np.mean([trial(rng, **conditions) for _ in range(runs)], axis=0)


def draw_dialogues(rng, most, learners=LEARNERS):
    """Each dialogue's learner, in order of starting. Most come once, and a few `most` times."""
    return rng.permutation(np.repeat(np.arange(learners), np.minimum(rng.zipf(2, learners), most)))


def draw_results(rng, who, rates, correlation=1 / 3):
    """A 0 or 1 for each entry of `who`, at these true rates, from learners who differ."""
    rates = np.broadcast_to(rates, who.shape)
    centre = rates.mean()
    steadiness = 1 / correlation - 1
    ability = rng.beta(steadiness * centre, steadiness * (1 - centre), who.max() + 1)[who]
    lifted = ability + (1 - ability) * (rates - centre) / (1 - centre)
    chance = np.where(rates > centre, lifted, ability * rates / centre)
    return (rng.random(len(who)) < chance) * 1.0


def draw_experiment(rng, rates, most, unit, learners=LEARNERS):
    """The value, learner and arm of each stage, two a dialogue, with `learners` an arm."""
    who = draw_dialogues(rng, most, learners * len(rates))
    drawn = rng.integers(len(rates), size=len(who))
    arms, who = np.repeat(drawn[who] if unit == "learner" else drawn, 2), np.repeat(who, 2)
    return draw_results(rng, who, np.array(rates)[arms]), who, arms


def split(values, who, arms, periods=None):
    periods = who * 0 if periods is None else periods
    masks = {str(arm): arms == arm for arm in np.unique(arms)}
    return {name: Sample(values[own], who[own], periods[own]) for name, own in masks.items()}


def has_winner(samples, horizon=None):
    return any(gap and gap.significant for gap in compare_arms(samples, horizon=horizon).values())


def covers(interval, truth):
    return (interval.low or 0) <= truth <= (np.inf if interval.high is None else interval.high)


def rate_covers(rng, rate, most, learners=LEARNERS):
    who = np.repeat(draw_dialogues(rng, most, learners), 2)
    return covers(estimate_rate(draw_results(rng, who, rate), who), rate)


def rate_covers_unlike_users(rng, rate, heavy_correlation):
    """Ten learners take 20 dialogues each, and are more or less consistent than the others."""
    light, heavy = np.repeat(np.arange(10, LEARNERS), 2), np.repeat(np.arange(10), 40)
    values = np.r_[
        draw_results(rng, light, rate), draw_results(rng, heavy, rate, heavy_correlation)
    ]
    return covers(estimate_rate(values, np.r_[light, heavy]), rate)


def difference_covers(rng, rate, most, unit):
    samples = split(*draw_experiment(rng, [rate + 0.05, rate], most, unit))
    return covers(compare_arms(samples, horizon=None)["0", "1"], 0.05)


def read_daily(rng, arms, most, unit, learners=LEARNERS, days=10):
    """What identical arms show at the end of each day."""
    stages = draw_experiment(rng, [0.6] * arms, most, unit, learners)
    ends = (len(stages[0]) * (day + 1) // days for day in range(days))
    return [split(*(column[:end] for column in stages)) for end in ends]


def false_winners(rng, **conditions):
    """By Holm at the end; by always-valid intervals on any day; by those first and Holm last."""
    looks = read_daily(rng, **conditions)
    horizon = 2 * np.mean([len(sample.values) for sample in looks[-1].values()])
    leads = [has_winner(look, horizon) for look in looks]
    holm = has_winner(looks[-1])
    return holm, any(leads), holm or any(leads[:-1])


def holm_daily_gives_winner(rng, **conditions):
    return any(map(has_winner, read_daily(rng, **conditions)))


def drift_gives_winner(rng):
    """Identical arms, as the rate climbs and the weights swing: within periods, and pooled."""
    who = np.repeat(draw_dialogues(rng, 30, 2 * LEARNERS), 2)
    periods = np.arange(len(who)) // 2 * 6 // len(who)
    arms = np.repeat(rng.random(len(who) // 2) < np.array([0.2, 0.5, 0.8])[periods[::2]], 2) * 1
    values = draw_results(rng, who, np.array([0.4, 0.55, 0.7])[periods])
    return has_winner(split(values, who, arms, periods)), has_winner(split(values, who, arms))


def plan_finds_gap(rng, plan: SizePlan, size, gap):
    """The first arm is better by `gap` than the rest: is it told from the second?"""
    who = np.repeat(np.arange(size), rng.geometric(1 / plan.repeats, size))[:size]
    drawn = rng.choice(len(plan.weights), size, p=np.divide(plan.weights, sum(plan.weights)))
    arms = np.repeat(drawn[who] if plan.unit == "learner" else drawn, plan.stages)
    who = np.repeat(who, plan.stages)
    # Sharing a learner's luck this often gives exactly the planned correlation, at any rate.
    shared = rng.random(len(who)) < plan.correlation**0.5
    luck = np.where(shared, rng.random(size)[who], rng.random(len(who)))
    values = (luck < plan.baseline + gap * (arms == 0)) * 1.0
    return compare_arms(split(values, who, arms), horizon=None)["0", "1"].low > 0


def forecast_comes_true(rng, horizon):
    """Run the further dialogues that were forecast, with the gap so far as the truth."""
    more = None
    while not more:
        first = draw_experiment(rng, [0.6, 0.55], 1, "dialogue")
        samples = split(*first)
        undecided = [("0", "1")] * (not has_winner(samples, horizon))
        estimator = Estimator({name: [sample] for name, sample in samples.items()})
        sizes = Counter(first[1][::2] * 0)
        forecast = forecast_separation(estimator, undecided, sizes, horizon=horizon)
        more = forecast and forecast["0", "1"].more
    rates = [sample.values.mean() for sample in samples.values()]
    values, who, arms = draw_experiment(rng, rates, 1, "dialogue", more // 2)
    both = zip(first, (values, who + 2 * LEARNERS, arms), strict=True)
    return has_winner(split(*map(np.concatenate, both)), horizon)


def correction_covers(rng, rate, labels, missed, invented, unreached=0.0):
    """Whether the corrected rate, and the judge's own, cover what people would have found."""
    who = np.repeat(draw_dialogues(rng, 30), 2)
    lost = rng.random(len(who)) < unreached
    truth = draw_results(rng, who, rate) * ~lost
    judged = np.where(rng.random(len(who)) < np.where(truth, missed, invented), 1 - truth, truth)
    judged[lost] = 0
    human = np.full(len(who), np.nan)
    sampled = rng.choice(np.flatnonzero(~lost), labels, replace=False)
    human[sampled] = truth[sampled]
    found = correct_rate(judged, human, who, lost), estimate_rate(judged, who)
    return [covers(interval, rate * (1 - unreached)) for interval in found]


def draw_parts(rng, who, rates):
    """Three correlated rates, each measured on a different share of the stages."""
    values = draw_results(rng, np.repeat(who, 3), np.tile(rates, len(who))).reshape(-1, 3).T
    masks = (rng.random(len(who)) < share for share in (0.4, 0.7, 1))
    return [Sample(v[m], who[m], who[m] * 0) for v, m in zip(values, masks, strict=True)]


def score_covers(rng, most):
    """The composite, and its difference between two arms that share their learners."""
    rates, who = np.array([0.8, 0.7, 0.45]), np.repeat(draw_dialogues(rng, most), 2)
    parts = draw_parts(rng, who, rates)
    halves = [rng.random(len(part.values)) < 0.5 for part in parts]
    arms = [split(p.values, p.learners, half * 1) for p, half in zip(parts, halves, strict=True)]
    gap = Estimator({name: [arm[name] for arm in arms] for name in "01"}).estimate(
        {"0": 1, "1": -1}
    )
    return covers(estimate_score(parts), rates.mean()), covers(gap.bound(0.05), 0)


def drop_covers(rng, most):
    who = np.repeat(draw_dialogues(rng, most), 2)
    stage = np.arange(len(who)) % 2
    stages = split(draw_results(rng, who, 0.7 - 0.2 * stage), who, stage)
    return covers(estimate_drop([stages["0"]], [stages["1"]]), 0.2)


def amounts_cover(rng, most, learners=LEARNERS):
    """A skewed cost: its mean, its sum over questions solved, its share, and two quantiles."""
    who = np.repeat(draw_dialogues(rng, most, learners), 2)
    costs, others = np.exp(
        rng.normal(0, 0.3, (2, learners))[:, who] + rng.normal(0, 0.4, (2, len(who)))
    )
    mean = np.exp(0.5**2 / 2)
    per_solved = estimate_ratio(costs, draw_results(rng, who, 0.6), who)
    return (
        covers(estimate_ratio(costs, np.ones(len(costs)), who), mean),
        per_solved is None or covers(per_solved, mean / 0.6),
        covers(estimate_ratio(costs, costs + 3 * others, who, share=True), 0.25),
        covers(estimate_quantile(costs, who, 0.5), 1),
        covers(estimate_quantile(costs, who, 0.9), np.exp(0.5 * norm.ppf(0.9))),
    )
