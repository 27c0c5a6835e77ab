import pytest

from content.publishing import find_missing_levels, find_question_problems
from content.spec import QuestionSpec
from tests.support.lessons import BASIC, add_question, make_topic

CHOICE = {"kind": "choice", "answer": "A"}
TEMPLATE = {"text": "Double <<a>>.", "answer": "<<2 * a>>", "variables": ["a = 1..9"]}
FIGURE = {"name": "a" * 64 + ".png"}


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"kind": "open", "answer": ""},
        CHOICE | {"options": ["yes", "no"]},
        {"figure": FIGURE | {"description": "A pen"}},
        {"mistakes": [{"answer": "50", "feedback": "You added."}]},
        TEMPLATE | {"variables": ["a = 1..100", "require a == 3"]},
    ],
)
def test_sound_question_has_no_problem(fields):
    assert find_question_problems(QuestionSpec(**BASIC | fields)) == []


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"text": " "}, "no text"),
        ({"answer": "a few"}, "“a few” is not one number"),
        ({"accept": ["481.0", "lots"]}, "“lots” would not be marked correct"),
        ({"checks": [{"step": 1, "ask": "?", "kind": "number", "answer": "some"}]}, "Step 1: "),
        ({"mistakes": [{"answer": "962/2", "feedback": "No."}]}, "“962/2” would be marked correct"),
        ({"figure": FIGURE}, "needs a description"),
        (CHOICE | {"options": ["yes", "no", " "]}, "Option C is empty"),
        (CHOICE | {"options": ["yes", "no", "yes"]}, "a wrong option says the same"),
        (TEMPLATE | {"answer": "<<b>>"}, "no variable “b”"),
        (TEMPLATE | {"variables": ["a = 1..9", "require a > 9"]}, "never all met"),
        (TEMPLATE | {"variables": ["a = 1..600", "require a == 3"]}, "so rarely met"),
        (TEMPLATE | {"mistakes": [{"answer": "<<a + 2>>", "feedback": "No."}]}, "When a = 2: "),
    ],
)
def test_each_fault_is_named_once(fields, words):
    [problem] = find_question_problems(QuestionSpec(**BASIC | fields))

    assert words in problem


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
