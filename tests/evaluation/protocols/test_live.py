"""A quiz as the site plays it, from its baseline to its follow-up, and then its report."""

import uuid
from datetime import timedelta

from django.utils import timezone

from quizapp.dialogue.machine import Quiz
from quizapp.dialogue.store import run_command
from quizapp.lobby.follow_ups import hand_in_follow_up
from quizapp.lobby.start import finish_baseline, start_dialogue
from quizapp.models import Dialogue
from quizapp.models.reservations import unpack_stages
from tests.evaluation.protocols.support import assert_copy_reports_the_same
from tests.evaluation.support import report
from tests.support.lessons import (
    TEMPLATE,
    add_question,
    learner_says,
    make_topic,
    play,
    run_experiment,
)
from tutors.protocols import load_protocol


def take(learner, topic, right_checks):
    """With None for `right_checks`, the learner leaves during the lesson."""
    baseline = start_dialogue(learner, "en", topic)
    finish_baseline(baseline, [None, None])
    dialogue = Dialogue.objects.get(id=baseline.id)
    if right_checks is None:
        run_command(dialogue.id, Quiz.abandon)
        return dialogue
    keys = [stage.spec.answer for stage in dialogue.stages.all()]
    play(dialogue, *keys[2:4])
    run_command(dialogue.id, Quiz.begin_checks)
    for number, key in enumerate(keys[4:]):
        learner_says(dialogue, key if number < right_checks else "1")
    return dialogue


def test_each_dialogue_counts_once_or_is_left_out_with_a_reason(load, monkeypatch):
    whole, _short = (
        make_topic(slug, basic=TEMPLATE, advanced=TEMPLATE, languages=["en"])
        for slug in ("whole", "short")
    )
    for number in range(3):
        add_question(whole, f"check-{number}", "check", TEMPLATE)
    protocol = load_protocol().with_baseline().as_json()
    run_experiment(
        "practice:guided", name="x", protocol=protocol, primary_metric="transfer_correct"
    )
    ada, bo, cy = (uuid.uuid4() for _ in range(3))
    first = take(ada, "whole", 2)
    take(bo, "whole", None)
    take(bo, "whole", 3)
    take(cy, "short", 0)
    later = timezone.now() + timedelta(days=4)
    monkeypatch.setattr(timezone, "now", lambda: later)
    invitation = first.invitation
    hand_in_follow_up(
        invitation.id, [unpack_stages(invitation.stages)[0].spec.answer, None], by=ada
    )

    found = report()
    [arm] = found["arms"]
    rows = arm["metrics"] | arm["measures"]
    expected = {
        "baseline_correct": (0, 3, {"seen_before": 1}),
        "transfer_correct": (1 / 3, 2, {"no_checks": 1, "seen_before": 1}),
        "retention_correct": (0.25, 2, {"not_offered": 2}),
        "follow_up_taken": (0.5, 2, {"not_offered": 2}),
        "completed": (0.75, 4, {}),
    }
    figures = {name: rows[name]["overall"] for name in expected}
    assert {n: (one["mean"], one["n"], one["left_out"]) for n, one in figures.items()} == expected
    assert (found["started"], found["warnings"], arm["drops"]["solved_unaided"]["mean"]) == (
        4,
        [],
        0,
    )
    assert_copy_reports_the_same(load)
