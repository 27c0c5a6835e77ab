"""A follow-up is part of the dialogue that it follows, and never a dialogue started."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from content.errors import InputError
from evaluation.jobs.report_files import stamp_data
from quizapp.models import Dialogue
from tests.evaluation.judge.support import evaluate
from tests.evaluation.protocols.support import OPEN, assert_copy_reports_the_same, check, spot
from tests.evaluation.support import SOLVED, by_name, dialogue, read_lines, report, run
from tests.support.provider import FakeProvider
from tutors.models import Experiment

LESSON = {"stages": [{}, {"tutor": False}]}
OFFERED = LESSON | {"follow_up": {}}


def ago(days):
    return (timezone.now() - timedelta(days=days)).isoformat()


def first(name, arm="a", days=10, protocol=OFFERED):
    fields = {"learner": name, "started_at": ago(days), "protocol": protocol, "period": 1}
    return dialogue(name, arm, [SOLVED, check("12")], **fields)


def later(name, *answers, arm="a", **question):
    stages = [check(answer, **question) for answer in answers]
    return dialogue(f"{name}+", arm, stages, follows=name, learner=name, started_at=ago(1))


def read(found, name, arm="a"):
    own = by_name(found)[arm]
    figure = (own["metrics"] | own["measures"])[name]["overall"]
    return figure["null_reason"] or figure["mean"], figure["n"], figure["left_out"]


def test_a_follow_up_is_null_until_due_and_then_0_until_taken(load):
    firsts = [first("back"), first("gone"), first("new", days=1), first("cut", protocol=LESSON)]
    flags = "--randomised", "--primary-metric", "retention_correct"
    printed = load([later("back", "12", "7"), *firsts, first("b", "b")], *flags)
    assert "5 dialogues and 1 follow-up" in printed
    found, left_out = report(), {"not_due": 1, "not_offered": 1}
    assert read(found, "retention_correct") == (0.25, 2, left_out)
    assert read(found, "follow_up_taken") == (0.5, 2, left_out)
    assert (
        read(found, "follow_up_taken", "b") == read(found, "retention_correct", "b") == (0, 1, {})
    )
    assert (found["started"], found["periods"], found["stages"], found["warnings"]) == (5, 1, 2, [])
    assert (read(found, "returned")[0], read(found, "transfer_correct")) == (0, (1, 4, {}))
    assert found["comparisons"][0]["difference"] == 0.25
    assert "Took the follow-up" in run("report", "--format", "md")
    assert [one.get("follows") for one in read_lines("export_dialogues")].count("back") == 1

    early = json.loads(run("report", "--format", "json", "--until", ago(5)[:10]))
    assert read(early, "retention_correct") == (0.25, 2, {"not_offered": 1})
    assert_copy_reports_the_same(load)


def test_different_return_rates_are_shown_and_warned_of(load):
    lines = [first(f"{arm}{n}", arm) for arm in "ab" for n in range(20)]
    lines += [
        later(f"{a}{n}", "12", "12", arm=a)
        for a, back in (("a", 18), ("b", 2))
        for n in range(back)
    ]
    load(lines, "--randomised")
    found = report()
    assert [read(found, "follow_up_taken", arm)[0] for arm in "ab"] == [0.9, 0.1]
    [warning] = found["warnings"]
    assert "10% of due follow-ups were taken with b, against 90% with a" in warning["message"]


def test_time_passes_for_an_experiment_and_not_for_its_copy(load, monkeypatch):
    load([first("new", days=2)])
    load(run("export_dialogues"), name="copy")
    experiment, now = Experiment.objects.get(name="x"), timezone.now()
    stamp = stamp_data(experiment)
    assert read(report(), "retention_correct") == ("not_due", 0, {"not_due": 1})
    assert stamp_data(experiment) == stamp
    monkeypatch.setattr(timezone, "now", lambda: now + timedelta(days=2))
    assert stamp_data(experiment) != stamp
    assert [read(report(name), "retention_correct")[0] for name in ("x", "copy")] == [0, "not_due"]


def test_with_no_word_of_an_offer_those_who_stayed_away_still_count(load):
    load([first("back", protocol={}), first("gone", protocol={})], "--randomised")
    load([later("back", "12")])
    assert "1 already there" in load([read_lines("export_dialogues")[-1] | {"design": None}])
    assert read(report(), "retention_correct") == (0.5, 2, {})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (later("nobody", "12"), "names 'nobody', and no dialogue"),
        (later("d1+", "12"), "unless it is a follow-up itself"),
        (later("d1", "12") | {"id": "again"}, "already has a follow-up"),
        (later("d2", "12", arm="b"), "arm is 'b', and that of 'd2' is 'a'"),
        (later("d2") | {"stages": [SOLVED]}, "no tutor's turn"),
    ],
)
def test_a_follow_up_that_fits_no_dialogue_is_refused(load, line, cause):
    lines = [first("d1"), later("d1", "12"), line, first("d2")]
    with pytest.raises(InputError, match=f"Line 3: .*{cause}"):
        load(lines)
    assert not Dialogue.objects.exists()
    assert "2 dialogues and 1 follow-up into 'x'; 1 line skipped" in load(lines, "--skip-invalid")


def test_an_open_follow_up_is_judged_with_its_dialogue_and_takes_no_place_in_the_sample(load):
    load(
        [one for n in "123" for one in (first(n), later(n, "It scatters.", "Sea.", question=OPEN))]
    )
    with FakeProvider(spot("scatters")) as server:
        evaluate(server, "--sample", "2")
    found = report()
    assert read(found, "retention_correct") == (0.5, 2, {"not_sampled": 1})
    assert read(found, "judged")[:2] == (pytest.approx(2 / 3), 3)


def test_a_failure_in_the_lesson_is_the_dialogues_ending(load):
    broken = SOLVED | {"ended": "provider_failed"}
    lines = [
        dialogue(f"d{n}", stages=[broken, check("12", e)])
        for n, e in enumerate(["submitted", None])
    ]
    load(lines)
    assert report()["arms"][0]["endings"] == {"provider_failed": 2}
    assert "2 already there" in load(lines)


@pytest.mark.parametrize(
    ("days", "back", "metric", "method"),
    [
        (13, False, "retention_correct", "always_valid"),
        (15, False, "retention_correct", "holm"),
        (13, True, "retention_correct", "holm"),
        (13, False, "transfer_correct", "holm"),
    ],
)
def test_retention_is_not_final_until_the_last_follow_up_has_closed(
    load, days, back, metric, method
):
    lines = [first("old", "b", days=30), first("last", days=days)]
    load(lines + [later("last", "12", "12")] * back, "--randomised", "--primary-metric", metric)
    assert report()["method"] == method
    assert_copy_reports_the_same(load)
