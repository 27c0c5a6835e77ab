"""Whose reading of the chat a report takes, and that it says so."""

import json
from collections import Counter

import pytest
from django.utils import translation

from evaluation.models import Score
from evaluation.scores.coverage import READINGS, Reading
from quizapp.models import Dialogue
from tests.evaluation.reports.test_verdict import find, read_opening, read_rows, teach
from tests.evaluation.support import TOLD, arm, by_name, declare, report, run

SAYS_SO = {"en": "chat read by rules", "zh-hans": "规则对聊天内容的解读"}


def judge(dialogues, scorer="j", failed=False):
    """It finds everyone wrong."""
    said = {"null_reason": "judge_failed"} if failed else {"value": 0}
    source = {"method": "judge", "version": "v", "scorer": scorer}
    Score.objects.bulk_create(
        Score(dialogue=one, stage=1, indicator=name, **source, **said)
        for one in dialogues
        for name in READINGS
    )


def list_arm(name):
    return list(Dialogue.objects.filter(arm__name=name).order_by("external_id"))


def list_readers(found):
    return {found["sources"][name]["scorer"] or "rules" for name in READINGS}


@pytest.mark.parametrize(
    ("read", "unread", "waiting", "covers"),
    [
        ((90, 100), (10, 0), (0, 0), True),
        ((89, 900), (11, 0), (0, 0), False),
        ((4, 7), (3, 0), (0, 0), True),
        ((2, 2), (2, 2), (0, 0), False),
        ((50, 0), (0, 1), (0, 0), False),
        ((9, 0), (30, 1), (30, 1), True),
        ((0, 0), (1, 1), (1, 1), False),
    ],
)
def test_a_judge_must_cover_every_arm(read, unread, waiting, covers):
    counts = (+Counter(a=a, b=b) for a, b in (read, unread, waiting))
    assert Reading(*counts).covers is covers


def test_a_judge_that_lacks_a_few_reads_every_arm_and_those_few_are_counted(load):
    load(arm("a", 10, 0) + arm("b", 10, 0), "--randomised")
    declare("transition_accuracy")
    judge(list_arm("a")[2:] + list_arm("b"))
    judge(list_arm("a")[:1], failed=True)
    judge(list_arm("b")[:3], "newer sample")
    found = report()
    figure = by_name(found)["a"]["metrics"]["user_correct"]["overall"]
    assert (list_readers(found), found["verdict"]["rule_read"]) == ({"j"}, [])
    assert (figure["mean"], figure["left_out"]) == (0, {"judge_failed": 1, "not_sampled": 1})
    assert (found["coverage"]["unread"], found["method"]) == ({"a": 2, "b": 0}, "always_valid")
    assert "8 of 10 with a" in read_opening(find())
    assert SAYS_SO["en"] not in read_opening(find())
    assert list_readers(json.loads(run("report", "--format=json", "--method=rule"))) == {"rules"}


@pytest.mark.parametrize("fails", [False, True])
def test_half_of_an_arm_does_not_stand_for_it_unless_asked(load, fails):
    load(arm("a", 10, 0) + arm("b", 10, 0))
    judge(list_arm("a")[:5] + list_arm("b"))
    judge(list_arm("a")[5:] * fails, failed=True)
    assert list_readers(report()) == {"rules"}
    assert list_readers(json.loads(run("report", "--format=json", "--arm=b"))) == {"rules"}
    assert "too few to stand for everyone, so rules" in read_opening(find())
    asked = json.loads(run("report", "--format=json", "--method=judge"))
    assert (list_readers(asked), asked["coverage"]["covered"]) == ({"j"}, False)
    assert "describe those alone" in run("report", "--format=md", "--method=judge")


@pytest.mark.parametrize("language", SAYS_SO)
def test_a_verdict_on_rule_read_chat_says_so_in_every_format(load, language):
    load(arm("a", 8, 0) + arm("b", 0, 8), "--randomised")
    with translation.override(language):
        found = find("transition_accuracy")
        for name in ("text", "md", "html", "csv"):
            assert SAYS_SO[language].replace(" ", "") in "".join(found.render(name).split()), name
    assert json.loads(found.render("json"))["verdict"]["rule_read"] == ["transition_accuracy"]


def test_on_checks_only_the_caveats_rest_on_it(load):
    load(
        teach("a", 30, 1, 1, lesson=TOLD, checks=1) + teach("b", 30, 1, 0, checks=1), "--randomised"
    )
    found = find("transfer_correct")
    assert [row["metric"] for row in read_rows(found, "rule_read")] == ["answer_revealed"]
    assert "What is said of “Answer revealed” rests on chat read by rules" in read_opening(found)
    judge(Dialogue.objects.all())
    assert (report()["verdict"]["winner"], report()["verdict"]["rule_read"]) == ("a", [])
    assert report()["sources"]["transfer_correct"]["method"] == "rule"
