import pytest

from content.readiness import find_missing_levels, find_ready
from tests.support.lessons import BASIC, PUZZLE, add_question, make_topic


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
