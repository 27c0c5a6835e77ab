"""A check's field takes one answer, and tells nothing of the key."""

import pytest

from content.spec import QuestionSpec, Turn
from quizapp.dialogue.submissions import holds_answer, read_submission

FISH = "A pond has **6 fish**, and 2 swim away. Then the number is 4 less than 8. How many stay?"
GAS = "Which gas do plants take in? Most people say it is oxygen."


def ask(answer, kind="number", text=FISH, **more):
    return QuestionSpec(kind=kind, text=text, answer=answer, **more)


def is_credited(question, text):
    found = read_submission(question, Turn("learner", text))
    return bool(found and found.correct)


@pytest.mark.parametrize(
    "text",
    [
        *("4 or 5", "5 maybe 4", "4 if not 5", "可能5也可能4", "5个4个", "5|4", "4 (5)", "5, 4"),
        *("at least 4 at most 5", "1 then 3 then 5 then 7 then 4", FISH, FISH.replace("*", "")),
    ],
)
def test_several_guesses_earn_nothing_under_any_key(text):
    assert not any(is_credited(ask(str(key)), text) for key in range(1, 9))


@pytest.mark.parametrize(
    "text",
    ["6-2=4", "5, no wait, 4", "4, not 5", "4 (2 swam away)", "6 then 4", f"{FISH} 4 fish", "４条"],
)
def test_one_answer_may_come_with_its_working(text):
    assert is_credited(ask("4"), text)


@pytest.mark.parametrize("text", [GAS, "argon maybe oxygen", "neon to oxygen to argon to helium"])
def test_a_text_key_is_not_fished_for(text):
    assert not is_credited(ask("oxygen", "text", GAS), text)


@pytest.mark.parametrize(
    ("text", "held"),
    [("step 1 in 3", True), ("my cat is 5 kg", False), ("4 or 5", True), (FISH, False)],
)
def test_a_number_is_turned_down_whatever_the_key(text, held):
    keys = [ask("4"), ask("1/3"), ask("5", unit="kg")]
    assert {holds_answer(key, text) for key in keys} == {held}


@pytest.mark.parametrize(("text", "held"), [("all", True), ("B", True), ("ok", False)])
def test_a_choice_is_turned_down_whatever_the_key(text, held):
    keys = [ask(key, "choice", options=("iron", "wood", "tin")) for key in ("A", "B", "A,C")]
    assert {holds_answer(key, text) for key in keys} == {held}


def test_a_formula_is_never_turned_down_for_its_letters():
    assert all(holds_answer(ask(key, "expression"), "mg") for key in ("mg", "ma", "x+1"))
