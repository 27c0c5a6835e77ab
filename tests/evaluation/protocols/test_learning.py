"""The traps of measuring learning: one mean a dialogue, over a fixed number of checks."""

import json

import numpy as np
import pytest

from content.errors import InputError
from evaluation.models import Score
from evaluation.reports.series import Series
from evaluation.stats import compare_arms
from tests.evaluation.judge.support import evaluate
from tests.evaluation.protocols.support import (
    OPEN,
    assert_copy_reports_the_same,
    check,
    read_scores,
    read_text,
    spot,
)
from tests.evaluation.support import LEFT, SOLVED, by_name, codes, dialogue, report, run
from tests.support.provider import FakeProvider
from tutors.models import Experiment
from tutors.protocols import load_protocol

RIGHT, MISSED, MET = check("12"), check("7"), check("12", seen_before=True)


def read(found, name, arm="a", scope="overall"):
    figure = by_name(found)[arm]["metrics"][name][scope]
    return figure["null_reason"] or round(figure["mean"], 4), figure["n"], figure["left_out"]


def test_three_checks_are_not_three_people():
    rng, owners = np.random.default_rng(1), np.repeat(np.arange(60), 3)

    def draw(first):
        values = (rng.random(180) < rng.beta(0.3, 0.3, 60)[owners]).astype(float)
        zeros = np.zeros(180, np.int8)
        return Series(
            values, zeros, first + owners, zeros, first + owners, False, owners=owners
        ).sample

    gaps = [compare_arms({"a": draw(0), "b": draw(60)}, horizon=None)["a", "b"] for _ in range(200)]
    assert sum(gap.significant for gap in gaps) <= 12


def test_three_like_answers_tell_no_more_than_one(load):
    lines = [
        dialogue(f"{arm}{n}", arm, [SOLVED, *[MISSED if n % 3 else RIGHT] * checks])
        for arm, checks in (("a", 3), ("b", 1))
        for n in range(9)
    ]
    load([one | {"protocol": {"stages": [{}, {"tutor": False}]}} for one in lines])
    three, one = (arm["metrics"]["transfer_correct"]["overall"] for arm in report()["arms"])
    assert three == one
    assert one["n"] == 9


def test_checks_that_a_leavers_line_lacks_are_wrong(load):
    lines = {"all": [SOLVED, *[RIGHT] * 3], "one": [SOLVED, RIGHT], "none": [LEFT]}
    load([dialogue(name, stages=own) for name, own in lines.items()])
    found = report()
    assert found["primary_metric"] == "transfer_correct"
    assert read(found, "transfer_correct") == (0.4444, 3, {})
    assert read(found, "transfer_correct", scope="stage4") == (0.3333, 3, {})
    assert codes(found) == ["missing_checks"]
    assert_copy_reports_the_same(load)


def test_a_topic_met_before_or_with_no_checks_is_left_out_and_counted(load):
    whole = load_protocol()
    lines = [
        dialogue("new", stages=[SOLVED, SOLVED, RIGHT, RIGHT, MISSED]),
        dialogue("met", stages=[SOLVED, SOLVED, MET, MET, MET]),
        dialogue("met and left", stages=[SOLVED, SOLVED, MET]),
        dialogue("one key seen", stages=[SOLVED, SOLVED, MET, MISSED, MISSED]),
    ]
    cut = dialogue("cut", stages=[SOLVED, LEFT], protocol=whole.without_checks().as_json())
    load([*(one | {"protocol": whole.as_json()} for one in lines), cut])
    found = report()
    assert read(found, "transfer_correct") == (0.3333, 2, {"no_checks": 1, "seen_before": 2})
    measures = by_name(found)["a"]["measures"]
    assert (measures["unscored"]["overall"]["mean"], found["study"]["exclusions"]["unscored"]) == (
        0,
        0,
    )
    assert measures["completed"]["overall"]["mean"] == 0.8
    assert "missing_stages" not in codes(found)


def test_a_baseline_is_neither_transfer_nor_the_lessons_first_stage(load):
    whole = [MISSED, SOLVED, SOLVED, RIGHT]
    load([dialogue("stayed", stages=whole), dialogue("left", stages=[RIGHT])])
    found = report()
    assert read(found, "baseline_correct") == read(found, "transfer_correct") == (0.5, 2, {})
    assert read(found, "solved_unaided", scope="stage1")[0] == "not_applicable"
    assert found["arms"][0]["completed"] == 1
    assert "Stage 1 (baseline)" in read_text()


@pytest.mark.parametrize("exam", [[], [MISSED]])
def test_an_arm_with_no_tutor_practises_as_the_others_do(load, exam):
    load([dialogue("helped", "a", [SOLVED, *exam]), dialogue("alone", "b", [RIGHT, *exam])])
    found = report()
    assert read(found, "solved_unaided", "b") == read(found, "solved_unaided") == (1, 1, {})
    assert found["primary_metric"] == ("transfer_correct" if exam else "solved_unaided")
    assert read_scores("transfer_correct") == {(n, 2): 0 for n in ("helped", "alone") if exam}


def test_a_verdict_stands_when_its_check_proves_to_be_a_baseline(load):
    load([dialogue(stages=[check("It scatters.", question=OPEN), SOLVED])])
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
    Score.objects.filter(method="judge", indicator="baseline_correct").update(
        indicator="transfer_correct"
    )
    assert read(report(), "baseline_correct") == (1, 1, {})
    assert read_scores("baseline_correct") == {("d1", 1): 1}


def test_an_open_check_needs_a_judge_only_if_it_was_answered(load):
    passed = check(question=OPEN) | {"turns": [{"role": "learner", "text": "?", "action": "pass"}]}
    lines = {"right": [check("It scatters.", question=OPEN)], "passed": [passed], "left": []}
    load([dialogue(name, stages=[LEFT, *own]) for name, own in lines.items()])
    assert read(report(), "transfer_correct") == ("not_judged", 0, {"not_judged": 3})
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
    assert sum("There is no tutor" in json.dumps(one) for one in server.requests) == 1
    assert read(report(), "transfer_correct") == (0.3333, 3, {})


def test_an_import_keeps_the_metric_that_it_was_first_given(load):
    lines = [dialogue(stages=[SOLVED, RIGHT])]
    load(lines, "--primary-metric", "user_correct")
    load([dialogue("d2", stages=[SOLVED, RIGHT])])
    export = run("export_dialogues")
    load(export, name="copy")
    assert set(Experiment.objects.values_list("primary_metric", flat=True)) == {"user_correct"}
    for content, name, metric, cause in [
        (lines, "x", "transfer_correct", "'x' is already decided by user_correct"),
        (export, "new", "transfer_correct", "export is already decided by user_correct"),
        (lines, "new", "exam", "must be one of solved_unaided"),
    ]:
        with pytest.raises(InputError, match=cause):
            load(content, "--primary-metric", metric, name=name)


def test_a_plan_counts_the_default_protocols_checks(db):
    assert "- 3 checks a dialogue" in run("experiment", "plan", "--arms", "2", "--gap", "0.1")
