import pytest

from content.banks.readers import aiken
from tests.content.banks.readers.lms import list_answers, read_all, read_one

GOOD = "Is 2 < 3?\nA. Yes\nB. No\nANSWER: A"


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        "\ufeff1. Is 2 < 3?\r\n\r\na)Yes\r\n\r\nb)No\r\n\r\nAnswer:a\r\n",
        "Is 2 < 3?\n  (A) Yes\n  (B) No\n  Correct answer: A) Yes",
    ],
)
def test_layouts_give_the_same_question(text):
    question = read_one(aiken, text)
    assert (question.text, question.options, question.answer) == ("Is 2 < 3?", ("Yes", "No"), "A")


def test_a_stem_may_look_like_an_option_and_lines_may_wrap():
    question = read_one(aiken, "E. coli is:\nI. small\nA. a kind of\ngerm\nB. alive\nANSWER: A, B")
    assert question.text == "E. coli is:\nI. small"
    assert (question.options, question.answer) == (("a kind of germ", "alive"), "A,B")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        ("Q?\nA. x\nB. y", "ANSWER"),
        ("Q?\nA. x\nANSWER: A", "2 to 26"),
        ("Q?\nA. x\nC. y\nANSWER: C", "in order"),
        ("Q?\nA. x\nB. y\nANSWER: C", "from A to B"),
        ("Q?\nA. x\nB. y\nANSWER: A or B", "from A to B"),
        ("A. x\nB. y\nANSWER: A", "no text"),
    ],
)
def test_a_broken_question_leaves_its_neighbours(gap, broken, reason):
    records = read_all(aiken, gap.join([GOOD, broken, GOOD]))
    assert list_answers(records) == ["A", None, "A"]
    assert reason in records[1].message
    assert records[1].where == f"line {4 + len(gap)}"
    assert records[2].question.text == "Is 2 < 3?"
