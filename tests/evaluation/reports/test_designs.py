"""Adjustment, factors, classes and outside outcomes, from a file to each format. All made up."""

import json
import random
import re

import pytest
from django.utils import translation

from evaluation.experiments.store import load_design
from evaluation.reports.build import analyse
from evaluation.reports.filters import Filters
from evaluation.reports.findings import FORMATS
from evaluation.reports.outside import BEFORE, list_known
from tests.evaluation.protocols.support import assert_copy_reports_the_same, check
from tests.evaluation.reports.test_verdict import (
    assert_crowns_nobody,
    find,
    passes,
    read_opening,
    read_rows,
    teach,
)
from tests.evaluation.support import SOLVED, TOLD, UNREACHED, arm, dialogue
from tutors.models import Experiment
from tutors.protocols import load_protocol

BY_EXAM = ("--randomised", "--primary-metric", "exam")


def sit(classes, size=5, gain=10, name="exam"):
    """Marks out of 100 follow the gpa, which the first arm's classes happen to lack."""
    rng, lines = random.Random(0), []
    for n in range(classes * size):
        cohort = n // size
        new = cohort % 2 == 0
        gpa = rng.gauss(-0.3 * new, 1)
        mark = 60 + 15 * gpa + gain * new + rng.gauss(0, 2)
        given = {"covariates": {"gpa": gpa} if n else {}, "outcomes": {name: mark}}
        who = {"learner": f"u{n}", "cohort": f"class {cohort}"}
        lines.append(dialogue(f"d{n}", "new" if new else "old", [UNREACHED], **who, **given))
    return lines


def cross(rates, sizes, **more):
    return [
        line
        for (name, rate), size in zip(rates.items(), sizes, strict=True)
        for line in teach(
            name, size, rate, rate, checks=1, factors={"model": name[0], "prompt": name[1:]}, **more
        )
    ]


def test_an_exam_by_class_is_adjusted_and_is_never_written_as_a_rate(load):
    load(sit(8, 8), *BY_EXAM, "--unit", "cohort")
    found = find()
    report, [pair] = found.report, found.report.comparisons
    assert (report.verdict.winner, report.verdict.measures) == ("new", "declared")
    assert report.adjusted_for == ["gpa"] and pair.low < 10 < pair.high
    assert pair.unadjusted.low < 0 < pair.low
    means = [one.metrics["exam"]["overall"] for one in report.arms]
    assert [one.n for one in means] == [32, 32]
    assert pair.unadjusted.difference == pytest.approx(means[0].mean - means[1].mean)
    assert "Unadjusted" in read_opening(found) and not re.search("%|points", read_opening(found))
    assert len(read_rows(found, "cohort")) == len(report.cohorts) == 8
    [plain] = read_rows(found, "unadjusted_difference")
    assert float(plain["low"]) == pair.unadjusted.low and passes(found, "exam>=40")
    for form in FORMATS:
        assert "class 7" in found.render(form) and not re.search(r"\b\d{4}%", found.render(form))
    assert_copy_reports_the_same(load)


def test_no_arm_wins_with_fewer_than_four_classes(load):
    load(sit(7, gain=200), *BY_EXAM, "--unit", "cohort")
    found = find()
    report = found.report
    assert (report.verdict.winner, report.verdict.null_reason) == (None, "too_few_classes")
    assert not report.comparisons[0].significant and report.warnings == []
    assert {one.chance_best for one in report.choices} == {None}
    assert "too few classes" in read_opening(found) and not passes(found, "winner")


def test_a_persons_mark_counts_once_and_not_for_one_who_met_both_arms(load):
    lines = sit(2, name="score")
    lines += [lines[0] | {"id": "again"}, lines[1] | {"id": "strayed", "arm": "old"}]
    lines[2] = lines[2] | {"outcomes": {}}
    load(lines, "--randomised", "--primary-metric", "score")
    Experiment.objects.update(per_person=["score"])
    found = find()
    [new] = (one for one in found.report.arms if one.name == "new")
    figure = new.metrics["outcome_score"]["overall"]
    assert (figure.n, figure.left_out) == (3, {"no_outcome": 1, "several_arms": 1})
    assert "several arms" in read_opening(found) and new.metrics["score"]["overall"].mean is None


def test_a_study_begun_unadjusted_stays_so(load):
    lines = teach("a", 15, 1, 0.6, checks=1) + teach("b", 15, 1, 0.4, checks=1)
    load([line | {"topic": f"t{n % 15 // 4}"} for n, line in enumerate(lines)], "--randomised")
    [new] = find().report.comparisons
    Experiment.objects.update(adjusted=False)
    [old] = find().report.comparisons
    assert new.high - new.low < old.high - old.low and new.unadjusted.gap == old.gap


@pytest.mark.parametrize(("unit", "second"), [("dialogue", 1), ("learner", 0)])
def test_only_a_baseline_from_before_the_draw_adjusts(load, unit, second):
    protocol = load_protocol("quiz-with-check").with_baseline().as_json()
    lines = [
        dialogue(
            answer,
            stages=[*[check(answer)] * 2, SOLVED, SOLVED, *[check("12")] * 3],
            learner="u",
            protocol=protocol,
            started_at=f"2026-01-0{day}T00:00:00Z",
        )
        for day, answer in ((1, "7"), (2, "12"))
    ]
    load(lines, "--randomised", "--unit", unit)
    find()
    experiment = Experiment.objects.get()
    analysis = analyse(experiment, Filters())
    known = list_known(analysis.seen, load_design(experiment), analysis.scores)
    assert [own[BEFORE] for own in known] == [0, second]


def test_a_factor_is_averaged_evenly_and_can_win_where_no_arm_does(load):
    rates = {"along": 0.8, "ashort": 0.3, "blong": 0.8, "bshort": 0.4}
    load(cross(rates, [40, 20, 20, 40]), "--randomised")
    found = find()
    report = found.report
    assert report.verdict.winner is None and len(report.arms) == 4
    assert [(one.factor, one.winner) for one in report.factors] == [
        ("model", None),
        ("prompt", "long"),
    ]
    effects = [(one.a, one.b, one.difference, one.significant) for one in report.effects]
    assert effects == [("b", "a", 0.05, False), ("long", "short", 0.45, True)]
    [joint] = report.interactions
    assert joint.low < 0 < joint.difference == 0.1 and len(read_rows(found, "effect")) == 2
    assert "the prompt “long”" in found.compose().verdict
    assert "For “model”, no level can be told apart" in read_opening(found)
    assisted = find("solved_unaided")
    assert_crowns_nobody(assisted)
    assert {one.winner for one in assisted.report.factors} == {None}
    assert {one.chance_best for one in assisted.report.choices} == {None}


def test_a_level_that_only_keeps_its_learners_is_qualified(load):
    stayed = cross({"along": 0.9, "blong": 0.9}, [20, 20])
    load(stayed + cross({"ashort": 0.9, "bshort": 0.9}, [20, 20], leave=0.5), "--randomised")
    found = find()
    assert found.report.factors[1].could_overturn and "overturn" in found.compose().verdict


def test_the_odds_are_a_bet_that_hiding_an_arm_does_not_improve(load):
    load(teach("a", 20, 1, 0.6) + teach("b", 20, 1, 0.5) + teach("c", 20, 1, 0.4), "--randomised")
    found, narrowed = find(), find(arms=["b"])
    chances, losses = (
        [getattr(one, key) for one in found.report.choices]
        for key in ("chance_best", "expected_loss")
    )
    assert sum(chances) == pytest.approx(1, abs=0.002) and chances[0] > chances[1] > chances[2]
    assert losses[2] - losses[0] == pytest.approx(0.2, abs=1e-5)
    assert narrowed.report.choices == found.report.choices[1:2]
    assert (
        "a bet, and not a finding" in read_opening(found) and len(read_rows(found, "choice")) == 6
    )
    with translation.override("zh-hans"):
        assert "不是已证实的结论" in read_opening(found)
    assert (found.report.chosen_later, narrowed.report.chosen_later) == ([], ["filters"])
    assert "Chosen after the data" in read_opening(narrowed)


def test_data_that_were_not_randomised_get_no_effects_and_no_odds(load):
    load(cross({"ax": 1, "ay": 0, "bx": 1, "by": 0}, [5] * 4))
    report = json.loads(find().render("json"))
    assert report["effects"] == report["interactions"] == []
    assert {one["null_reason"] for one in report["choices"] + report["factors"]} == {
        "not_randomised"
    }


def test_where_less_is_better_the_lowest_arm_wins(load):
    told = teach("told", 20, 1, 1, lesson=TOLD, checks=0)
    load(told + arm("quiet", 20, 0), "--randomised")
    report = find("answer_revealed").report
    assert report.verdict.winner == "quiet" and report.choices[0].chance_best > 0.99
