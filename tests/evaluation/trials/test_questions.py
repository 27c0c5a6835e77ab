import pytest

from content.spec import QuestionSpec
from evaluation.trials.questions import Selection, choose_questions, mark_reply
from tests.evaluation.trials.probe.support import add_question, add_sums
from tutors.reply import Reply

HALF = QuestionSpec(kind="number", text="What is 3 divided by 6?", answer="0.5")


@pytest.mark.parametrize(
    ("text", "finish", "verdict"),
    [
        ('Maybe {"answer": 2}. No:\n```json\n{"answer": "\\frac{1}{2}"}\n```', "stop", "correct"),
        ("{'answer': '0.5'}", "stop", "correct"),
        ("**Answer:** 1/2\nCheck: 6 times that is 3.", "stop", "correct"),
        ("Answer:\nTake 3 and 6.\nSo the answer is 0.5", "stop", "correct"),
        ("<answer>\n0.5\n</answer> as 3 is less than 6", "stop", "correct"),
        ("答案：2", "stop", "incorrect"),
        ("Answer: 0.5 or 2", "stop", "ambiguous"),
        ("3 / 6 = 0.5", "stop", "correct"),
        ("3 / 6 = 0.5", "length", "no_answer"),
        ('{"answer": null}', "stop", "no_answer"),
    ],
)
def test_a_final_answer_is_read_however_it_is_given(text, finish, verdict):
    assert mark_reply(HALF, Reply(text=text, finish_reason=finish)).verdict == verdict


def test_a_sample_is_even_over_fields_and_holds_only_what_can_be_asked(db):
    add_sums("abcdefgh", field="large")
    add_sums("ij", field="small")
    add_sums("k", row={"status": "draft"})
    add_sums("l", row={"status": "retired"})
    add_sums("o", row={"level": "check"})
    add_question("m", kind="open", text="Why?")
    add_question("n", row={"status": "draft"}, kind="number", text="Flawed?", answer="many")

    def choose(count, seed=0, **more):
        return choose_questions(Selection(count, **more), seed)

    assert sorted(item.field for item in choose(4)) == ["large", "large", "small", "small"]
    assert choose(4) == choose(4) != choose(4, seed=1)
    assert {item.slug for item in choose(99)} == {*"abcdefghij"}
    assert {item.slug for item in choose(99, drafts=True)} == {*"abcdefghijk"}
    assert {item.slug for item in choose(99, topics=["small-topic"])} == {*"ij"}
