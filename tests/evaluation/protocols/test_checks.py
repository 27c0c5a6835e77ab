"""A stage with no tutor gives `transfer_correct`, and nothing else."""

import csv
import json

import pytest

from quizapp.models import Dialogue
from tests.evaluation.judge.support import evaluate
from tests.evaluation.protocols.support import (
    OPEN,
    assert_copy_reports_the_same,
    check,
    read_rate,
    read_scores,
    read_text,
    spot,
)
from tests.evaluation.review.support import Reviewer, draw, list_queue, read_labels
from tests.evaluation.support import (
    LEFT,
    QUESTION,
    SOLVED,
    UNREACHED,
    WRONG,
    by_name,
    codes,
    dialogue,
    report,
    run,
    stage,
)
from tests.support.judge import read_request
from tests.support.provider import FakeProvider
from tutors.models import Experiment

QUIZZES = {
    "right": [SOLVED, SOLVED, check("3 times 4, so 12")],
    "wrong": [SOLVED, WRONG, check("7")],
    "hedged": [SOLVED, SOLVED, check("12 or 7")],
    "skipped": [SOLVED, SOLVED, check(ended="skipped")],
    "gone": [SOLVED, SOLVED, check(ended="abandoned")],
    "left": [LEFT, UNREACHED, UNREACHED],
    "seen": [SOLVED, SOLVED, check("12", seen_before=True)],
}
FIRST_VERSION = {"name": "quiz-with-check", "version": 1, "stages": [{}, {}, {"tutor": False}]}


def quizzes(stages=3, **fields):
    return [dialogue(name, stages=own[:stages], **fields) for name, own in QUIZZES.items()]


@pytest.mark.parametrize("named", [True, False])
def test_the_check_counts_everyone_who_started_with_or_without_a_protocol(load, named):
    load(quizzes(protocol=FIRST_VERSION if named else {}))
    expected = dict.fromkeys(QUIZZES, 0) | {"right": 1, "seen": None}
    assert read_scores("transfer_correct") == {(name, 3): one for name, one in expected.items()}
    figure = by_name(report())["a"]["metrics"]["transfer_correct"]["overall"]
    assert (figure["mean"], figure["n"]) == (pytest.approx(1 / 6), 6)
    assert figure["left_out"] == {"seen_before": 1}
    assert read_scores("user_correct", "null_reason")["left", 3] == "not_applicable"
    assert "7 already there" in load(quizzes(protocol=FIRST_VERSION if named else {}))
    assert_copy_reports_the_same(load)


def test_a_check_changes_no_figure_of_the_lesson(load):
    for name, stages in (("x", 3), ("plain", 2)):
        both = [*quizzes(stages), dialogue("b1", "b", QUIZZES["wrong"][:stages])]
        load(both, "--randomised", "--primary-metric", "solved_unaided", name=name)
    # Intervals that hold at any time depend on how many stages a dialogue is taken to have.
    Experiment.objects.update(declared_finished=False)
    checked, plain = report(), report("plain")
    assert checked["comparisons"] == plain["comparisons"]
    [taught], [untested] = checked["health"]["questions"], plain["health"]["questions"]
    assert taught["difficulty"] == untested["difficulty"]
    for own, other in zip(checked["arms"], plain["arms"], strict=True):
        for part in ("completed", "drops", "finishers"):
            assert own[part] == other[part]
        for part in ("metrics", "measures"):
            assert {n: own[part][n]["overall"] for n in other[part]} == {
                name: row["overall"] for name, row in other[part].items()
            }
    assert "transfer_correct" not in json.dumps(plain)
    assert "check" not in run("report", "--experiment", "plain", "--format", "csv")


def test_the_check_has_its_own_ranking_and_can_be_the_primary_metric(load):
    lessons = {"teller": ([SOLVED], "7"), "teacher": ([WRONG], "12")}
    load(
        [
            dialogue(f"{arm}{n}", arm, [*lesson, check(answer)])
            for arm, (lesson, answer) in lessons.items()
            for n in range(20)
        ],
        *("--randomised", "--primary-metric", "solved_unaided"),
    )
    text = read_text()
    assert "was 100% with teacher and 0% with teller. That is secondary" in text
    rows = csv.DictReader(run("report", "--format", "csv").splitlines())
    places = [(row["arm"], row["tiers"]) for row in rows if row["record"] == "transfer_place"]
    assert places == [("teacher", ""), ("teller", "")]
    assert "Showed they could" in run("report", "--format", "html")

    Experiment.objects.update(primary_metric="transfer_correct")
    assert "People learned more with teacher." in read_text()
    assert [one["metric"] for one in report()["comparisons"]] == ["transfer_correct"]
    assert_copy_reports_the_same(load)


def test_a_later_file_settles_what_an_unreached_stage_was(load):
    load([dialogue("left", stages=[LEFT, UNREACHED])])
    assert read_rate("user_correct") == (0, 2)
    load([dialogue("right", stages=[SOLVED, check("12")])])
    assert (read_rate("user_correct"), read_rate("transfer_correct")) == ((0.5, 2), (0.5, 2))
    assert "missing_checks" not in codes(report())

    load([dialogue("taught", stages=[SOLVED, SOLVED])])
    assert read_scores("transfer_correct") == {("right", 2): 1}
    assert "missing_checks" in codes(report())


def test_an_inferred_check_opens_wherever_an_experiment_is_shown(load, admin_client):
    load([dialogue(arm=arm, id=arm, stages=[SOLVED, check("12")]) for arm in "ab"])
    assert "x (stopped)" in run("experiment", "show", "x")
    assert "on transfer_correct" in run("experiment", "plan", "x")
    page = admin_client.get(f"/admin/tutors/experiment/{Experiment.objects.get().pk}/change/")
    assert page.status_code == 200
    read_scores("transfer_correct")
    page = admin_client.get(f"/admin/quizapp/dialogue/{Dialogue.objects.first().pk}/change/")
    assert "Showed they could" in page.text


def test_a_check_with_a_key_goes_to_no_judge_and_no_reviewer(load, server):
    load([dialogue("d1", stages=[SOLVED, check("12")]), dialogue("d2", stages=[LEFT, UNREACHED])])
    for _ in range(2):
        evaluate(server)
    assert len(server.requests) == 4
    assert set(read_scores("transfer_correct", "method").values()) == {"rule"}
    assert (read_rate("adherence"), read_rate("judge_failed")) == ((1, 2), (0, 2))
    assert read_rate("transfer_correct") == (0.5, 2)
    draw()
    assert sorted(list_queue()) == [("d1", 1), ("d2", 1)]
    assert_copy_reports_the_same(load)


def test_an_open_check_is_judged_on_its_answer_alone(load):
    answers = {"right": check("It scatters.", question=OPEN), "wrong": check("Sea.", question=OPEN)}
    answers |= {"skipped": check(ended="skipped", question=OPEN), "keyed": check("12")}
    load([dialogue(name, stages=[stage]) for name, stage in answers.items()])
    assert read_scores("transfer_correct", "null_reason")["right", 1] == "not_judged"
    assert read_rate("transfer_correct") == (1, 1)
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
    asked = [read_request(request)[0] for request in server.requests]
    assert asked == [["right_answer", "wrong_answer"]] * 2
    assert read_rate("transfer_correct") == (0.5, 4)

    draw()
    ada = Reviewer("ada")
    address = ada.claim()
    assert {*ada.fill(address)} == {"version", "value-right_answer", "value-wrong_answer"}
    ada.answer(address, right_answer=[1])
    assert {name: one.value for name, one in read_labels("ada").items()} == {"transfer_correct": 1}


def test_an_arm_that_lost_everyone_before_a_judged_check_scores_0(load):
    unreached = UNREACHED | {"question": OPEN}
    stayed = dialogue("stayed", "a", [SOLVED, check("It scatters.", question=OPEN)])
    load([stayed, dialogue("left", "b", [LEFT, unreached])])
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
    assert [read_rate("transfer_correct", arm) for arm in "ab"] == [(1, 1), (0, 1)]


def test_a_judged_dropout_counts_once_a_later_file_shows_that_it_missed_a_check(load):
    load([dialogue("left", stages=[LEFT, UNREACHED | {"question": OPEN}])])
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
        load([dialogue("stayed", stages=[SOLVED, check("It scatters.", question=OPEN)])])
        evaluate(server)
    assert read_rate("transfer_correct") == (0.5, 2)
    assert len(server.requests) == 5


def test_a_submitted_check_does_not_put_the_lessons_endings_on_record(load):
    late = stage("What do 4 cost?", *["12", "Once more?"] * 4, ended=None)
    lessons = {"late": late, "unknown": SOLVED | {"ended": None}}
    load([dialogue(name, stages=[lesson, check("12")]) for name, lesson in lessons.items()])
    assert read_rate("transition_accuracy") == "undecided"


def test_labels_on_open_checks_do_not_correct_those_with_a_key(load):
    load([dialogue(f"d{n}", stages=[check("It scatters.", question=OPEN)]) for n in range(5)])
    with FakeProvider(spot("scatters")) as server:
        evaluate(server)
    draw()
    ada = Reviewer("ada")
    for _ in range(5):
        ada.answer(ada.claim())
    assert by_name(report())["a"]["corrected"]["transfer_correct"]["mean"] == 0
    load([dialogue("keyed", stages=[check("12")])])
    corrected = by_name(report())["a"]["corrected"]["transfer_correct"]
    assert corrected["null_reason"] == "not_applicable"


def test_leaving_at_the_check_is_not_passed_off_as_no_dropout(load):
    load([dialogue("right", stages=QUIZZES["right"])])
    assert "No dropout" in read_text()
    load([dialogue("gone", stages=QUIZZES["gone"])])
    assert "No dropout" not in read_text()


def test_dropout_by_the_check_is_warned_of_and_has_a_view_of_its_own(load):
    answers = {"steady": ["12"] * 30 + ["7"] * 30, "tiring": ["12"] * 12 + [None] * 48}
    load(
        [
            dialogue(f"{arm}{n}", arm, [SOLVED, check(one, "submitted" if one else "abandoned")])
            for arm, own in answers.items()
            for n, one in enumerate(own)
        ],
        "--randomised",
    )
    for primary in ("solved_unaided", "transfer_correct"):
        Experiment.objects.update(primary_metric=primary)
        found = report()
        [warning] = found["warnings"]
        assert warning["code"] == "differential_dropout"
        assert "20% of checks were answered with tiring, against 100%" in warning["message"]
        assert "steady is above tiring among everyone who started" in warning["message"]
        views = {
            one["among"]: sorted(
                (p["arm"], p["figure"]["mean"], p["figure"]["n"]) for p in one["places"]
            )
            for one in found["rankings"]
            if one["metric"] == "transfer_correct"
        }
        assert views == {
            "started": [("steady", 0.5, 60), ("tiring", 0.2, 60)],
            "finishers": [("steady", 0.5, 60), ("tiring", 1, 12)],
        }
        text = read_text()
        assert "among those who answered it" in text
        assert ", among finishers alone" not in text
    assert "More of its learners answered the check (100% against 20%)." in text


def read_health(load, answers, question):
    stages = ([SOLVED, check(answer, question=question)] for answer in answers)
    load([dialogue(f"d{n}", stages=own) for n, own in enumerate(stages)])
    return next(row for row in report()["health"]["questions"] if row["text"] == question["text"])


def test_a_question_has_one_difficulty_in_lessons_and_another_on_checks(load):
    row = read_health(load, ["12"] * 6 + ["7", "8", None, None], QUESTION)
    assert (row["difficulty"]["value"], row["difficulty"]["n"]) == (0, 10)
    assert (row["check_difficulty"]["value"], row["check_difficulty"]["n"]) == (0.25, 8)
    assert "On a check" in read_text()
    assert ",question,,,,,check_difficulty," in run("report", "--format", "csv")


@pytest.mark.parametrize(("agreed", "right", "suspect"), [(14, 0, True), (22, 8, False)])
def test_a_check_accuses_a_key_only_by_a_large_majority(load, agreed, right, suspect):
    question = {"text": "What is 6 times 7?", "kind": "number", "answer": "48"}
    row = read_health(load, ["42"] * agreed + ["48"] * right + ["13", "36"], question)
    assert row["difficulty"]["null_reason"] == "not_applicable"
    assert row["suspect_key"] is suspect
    found = [(one["answer"], one["grounds"], one["learners"]) for one in row["rivals"]]
    assert found == [("42", ["check"], 14)] * suspect
    assert ("Wrong on the check: 100%" in run("question_health", "--experiment", "x")) is suspect
