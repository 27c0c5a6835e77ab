from random import Random

import pytest

from content.readiness import (
    CHECKS,
    FOLLOW_UP,
    count_checks,
    find_lacking_checks,
    find_missing_levels,
    find_ready,
)
from quizapp.lobby.questions import draw_paper
from tests.support.lessons import BASIC, PUZZLE, TEMPLATE, add_question, make_topic
from tutors.protocols import load_protocol


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        (BASIC, {"status": "draft"}),
        (BASIC, {"status": "retired"}),
        (BASIC, {"held_back": True}),
        ({"text": "Why?", "kind": "open"}, {}),
    ],
)
def test_question_that_cannot_be_served_fills_no_gap(db, body, fields):
    topic, whole = make_topic(languages=[]), make_topic("whole")
    add_question(topic, "easy", "basic", BASIC)
    add_question(topic, "hard", "advanced", body, **fields)

    assert find_missing_levels([topic.id, whole.id]) == {
        topic.id: {"en": ["advanced"], "zh": ["basic", "advanced"]},
        whole.id: {"en": [], "zh": []},
    }


@pytest.mark.parametrize(("status", "missing"), [("published", ["advanced"]), ("retired", [])])
def test_puzzle_does_not_hide_the_gap_in_a_lesson(db, status, missing):
    topic = make_topic(languages=[])
    add_question(topic, "coat", "puzzle", PUZZLE)
    add_question(topic, "easy", "basic", BASIC, status=status)

    assert find_missing_levels([topic.id])[topic.id]["en"] == missing
    assert (topic in find_ready("en")) == (not missing)


def test_numbers_of_checks_are_the_default_protocols():
    protocol = load_protocol()
    assert (protocol.checks, protocol.follow_up.questions) == (CHECKS, FOLLOW_UP)


@pytest.mark.parametrize(("size", "templates"), [(2, 2), (3, 1), (3, 2), (4, 1), (4, 2), (5, 0)])
def test_editors_are_promised_what_every_draw_gives(db, size, templates):
    topic = make_topic(languages=["en"])
    for number in range(size):
        add_question(topic, f"check-{number}", "check", TEMPLATE if number < templates else BASIC)
    checks = count_checks([topic.id])[topic.id, "en"]

    given = [draw_paper(load_protocol(), topic, "en", Random(n), {}).protocol for n in range(8)]

    assert checks.is_short == (not all(one.checks for one in given))
    assert bool(checks.label) == (not all(one.follow_up for one in given))
    assert find_lacking_checks("en", follow_up=True).exists() == checks.lacks_follow_up
