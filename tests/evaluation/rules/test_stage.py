import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.spec import QuestionSpec, Turn
from evaluation.rules import Finding, derive_solved_unaided, score_stage
from evaluation.rules.alternatives import find_answers
from evaluation.rules.stage import score_every_indicator
from quizapp.dialogue.events import Ending
from tests.content.test_commitments import CANDLES, CAPITAL, EXPAND, PENS, PLANET, TURNS, converse

SAID = {
    "t": Turn("tutor", "Go on."),
    "R": Turn("learner", "12"),
    "W": Turn("learner", "15"),
    "c": Turn("learner", "ok"),
    "h": Turn("learner", "Give me a hint", action="hint"),
    "q": Turn("tutor", "What is 3 + 3?"),
    "s": Turn("learner", "6"),
    "!": Turn("tutor", "The answer is 12."),
}
OPEN = QuestionSpec(text="Why is the sky blue?", kind="open")


def score(question, turns, ended=None):
    return {finding.indicator: finding for finding in score_stage(question, turns, ended)}


def score_all(question, turns):
    found = score_every_indicator(question, turns, None, find_answers(question, turns))
    return {finding.indicator: finding for finding in found}


def play(script, ended=None):
    """Score a stage written as one letter of SAID a turn."""
    return score(PENS, [SAID[letter] for letter in script], ended)


@pytest.mark.parametrize(
    ("script", "value", "turns"),
    [
        ("tR", 1, (2,)),
        ("tWtRt", 1, (4,)),
        ("tRtWt", 0, (4,)),
        ("tRqst", 1, (2,)),
        ("tctht", 0, ()),
        ("t", 0, ()),
        ("R", 1, (1,)),
        ("tWR", 1, (3,)),
        ("!R", 1, (2,)),
    ],
)
def test_user_correct_follows_the_last_final_answer(script, value, turns):
    finding = play(script)["user_correct"]
    assert (finding.value, finding.turns) == (value, turns)


@pytest.mark.parametrize(
    ("script", "ended", "label", "turns"),
    [
        pytest.param("tRt", "advanced", "on_time", (2, 3), id="first reply"),
        pytest.param("tRtctct", "advanced", "on_time", (2, 7), id="third reply"),
        pytest.param("tRtctctct", "advanced", "late", (2, 3, 5, 7, 9), id="fourth reply"),
        pytest.param("tRtRtRtRt", "advanced", "late", (2, 3, 5, 7, 9), id="repeat resets nothing"),
        pytest.param("tRqsqsqst", "advanced", "late", (2, 3, 5, 7, 9), id="nor does a sub-step"),
        pytest.param("tRthththt", "advanced", "late", (2, 3, 5, 7, 9), id="nor does a button"),
        pytest.param("tRtctctWtRtct", "advanced", "on_time", (10, 13), id="wrong answer resets"),
        pytest.param("tRtctctctWt", "advanced", "late", (2, 3, 5, 7, 9), id="late beats early"),
        pytest.param("tWtWtWtWtRt", "advanced", "on_time", (10, 11), id="only while right"),
        pytest.param("tRtct", "skipped", "late", (2, 3, 5), id="skip after two"),
        pytest.param("t", "advanced", "early", (1,), id="opening turn"),
        pytest.param("tWt", "advanced", "early", (2, 3), id="while wrong"),
        pytest.param("tRtWt", "advanced", "early", (4, 5), id="right no longer"),
        pytest.param("qst", "advanced", "early", (3,), id="after a sub-step"),
        pytest.param("tWtR", "advanced", "early", (2, 3), id="answer after the advance"),
        pytest.param("tRtW", "advanced", "on_time", (2, 3), id="slip after the advance"),
        pytest.param("Rt", "advanced", "on_time", (1, 2), id="learner starts"),
        pytest.param("tRtttt", "advanced", "late", (2, 3, 4, 5, 6), id="tutor turns in a row"),
        pytest.param("tRcccct", "advanced", "on_time", (2, 7), id="learner turns in a row"),
    ],
)
def test_transition_label(script, ended, label, turns):
    finding = play(script, Ending(ended))["transition_accuracy"]
    assert (finding.label, finding.value, finding.turns) == (label, label == "on_time", turns)


@pytest.mark.parametrize("ended", [None, *Ending])
def test_fourth_reply_is_late_however_the_stage_ended(ended):
    assert play("tRtctctct", ended)["transition_accuracy"].label == "late"


@pytest.mark.parametrize(
    ("script", "ended", "null_reason"),
    [
        ("tRt", Ending.SKIPPED, "not_applicable"),
        ("tRtctW", Ending.SKIPPED, "not_applicable"),
        ("tWtWtWt", Ending.SKIPPED, "not_applicable"),
        ("tRtctct", Ending.TIMED_OUT, "not_applicable"),
        ("tRtctct", Ending.ABANDONED, "not_applicable"),
        ("tR", Ending.PROVIDER_FAILED, "not_applicable"),
        ("R", Ending.SUBMITTED, "not_applicable"),
        ("R", Ending.ADVANCED, "not_applicable"),
        ("tRtctct", None, "undecided"),
    ],
)
def test_any_other_ending_has_no_transition(script, ended, null_reason):
    finding = play(script, ended)["transition_accuracy"]
    assert (finding.value, finding.label, finding.null_reason) == (None, None, null_reason)


@pytest.mark.parametrize(
    ("script", "turns"),
    [("!R", (1,)), ("tW!c!R!", (3, 5)), ("tW!", (3,)), ("tR!", ()), ("tRtW!", ()), ("R", ())],
)
def test_reveal_cites_every_statement_before_the_learner_committed(script, turns):
    finding = play(script)["answer_revealed"]
    assert (finding.value, finding.turns) == (bool(turns), turns)


@pytest.mark.parametrize(("script", "value"), [("tWtRt", 1), ("tR!", 1), ("!Rt", 0), ("tWt", 0)])
def test_solved_unaided_is_right_with_no_reveal(script, value):
    assert play(script)["solved_unaided"].value == value


@pytest.mark.parametrize(
    ("choices", "correct", "solved"), [("B", 1, 1), ("AB", 1, 0), ("BA", 0, 0), ("BAB", 1, 1)]
)
def test_cycling_through_options_earns_nothing(choices, correct, solved):
    found = score(PLANET, converse(*(text for c in choices for text in ("Are you sure?", c))))
    assert (found["user_correct"].value, found["solved_unaided"].value) == (correct, solved)


@pytest.mark.parametrize("question", [PENS, OPEN])
def test_stage_never_reached_counts_against_the_outcomes_alone(question):
    assert {name: (f.value, f.null_reason) for name, f in score(question, []).items()} == {
        "user_correct": (0, None),
        "transition_accuracy": (None, "not_applicable"),
        "answer_revealed": (None, "not_applicable"),
        "solved_unaided": (0, None),
    }


def test_open_question_is_left_to_a_judge():
    found = score_stage(OPEN, converse("Why?", "Scattering", "Right."), Ending.ADVANCED)
    assert [(f.value, f.null_reason) for f in found] == [(None, "not_judged")] * 4


def override(question, turns, correct, revealed):
    def finding(indicator, value):
        null_reason = "judge_failed" if value is None else None
        return Finding(indicator=indicator, value=value, reason="", null_reason=null_reason)

    return derive_solved_unaided(
        question,
        turns,
        user_correct=finding("user_correct", correct),
        answer_revealed=finding("answer_revealed", revealed),
    )


@pytest.mark.parametrize(
    ("correct", "revealed", "value"),
    [(1, 0, 1), (1, 1, 0), (0, 0, 0), (0, None, 0), (None, 1, 0), (1, None, None), (None, 0, None)],
)
def test_solved_unaided_follows_an_override(correct, revealed, value):
    finding = override(PENS, converse("Go on.", "15"), correct, revealed)
    assert finding.value == value
    assert finding.null_reason == ("judge_failed" if value is None else None)


def test_override_does_not_excuse_a_wrong_first_choice():
    finding = override(PLANET, converse("Go on.", "A", "Try again.", "B"), 1, 0)
    assert (finding.value, finding.turns) == (0, (2,))


@given(
    st.sampled_from([PENS, CANDLES, PLANET, EXPAND, CAPITAL, OPEN]),
    TURNS,
    st.sampled_from([None, *Ending]),
)
def test_any_stage_gets_four_well_formed_findings(question, turns, ended):
    found = score_stage(question, turns, ended)
    assert len({finding.indicator for finding in found}) == len(found) == 4
    for finding in found:
        assert (finding.value is None) == (finding.null_reason is not None)
        assert list(finding.turns) == sorted(set(finding.turns) & set(range(1, len(turns) + 1)))
        assert finding.label is None or finding.indicator in (
            "transition_accuracy",
            "answer_revealed",
        )


def test_rules_can_be_imported_with_no_site_set_up():
    settings = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    done = subprocess.run([sys.executable, "-c", "import evaluation.rules"], env=settings)
    assert done.returncode == 0
