"""Questions about words, and plans, typed as a child on a phone types them."""

import pytest

from content.commitments import find_commitments
from content.spec import Mistake, QuestionSpec, StepCheck, Term, Turn
from tests.tutors.practice.test_lesson import HINT, PENS, both_styles, play, says
from tutors.reply import MARKER

SPEED, UNIT = "The steady speed for the same trip.", "Kilometres in each hour."
RIDE = QuestionSpec(
    text="Mia cycles 16 km in 1 hour, then 36 km in 3 hours. What is her average speed?",
    kind="number",
    answer="13",
    steps=(
        "The distance 路程 is 16 + 36 = 52.",
        "The time 时间 is 1 + 3 = 4.",
        "Distance 路程 by time 时间 is 52 ÷ 4 = 13.",
    ),
    checks=(
        StepCheck(step=1, kind="number", answer="52", ask="How far?", hint="Both parts."),
        StepCheck(step=2, kind="number", answer="4", ask="How long?", hint="Both hours."),
        StepCheck(step=3, kind="number", answer="13", ask="So how fast?"),
    ),
    hints=("Gentle hint.", "Strong hint."),
    explanations=("Only the totals matter.", "It is like an hourly wage."),
    mistakes=(Mistake(answer="14", feedback="That is halfway between her speeds."),),
    terms=(
        Term(name="average speed", aliases=("avg speed", "平均速度"), meaning=SPEED),
        Term(name="km/h", meaning=UNIT),
        Term(name="baker's dozen", meaning="It is 13."),
    ),
)


def reply_to(message, style="coach", question=RIDE, **options):
    return play(style, message, question=question, **options)[-1]


@both_styles
@pytest.mark.parametrize(
    "message",
    [
        *("wat is average speed", "average speed?", "whats avrage speeed", "wdym average speed"),
        *("wut does averagespeed mean", "i dont get what average speed is", "idk, avg speed?"),
        *("is average speed like how fast u go", "平均速度是不是最快的那个"),
        *("啥是平均速度", "什么叫平均速读", "平均速度是啥意思", "平均速度？", "老师我不懂平均速度"),
    ],
)
def test_term_is_explained_and_costs_nothing(style, message):
    _, explained, hinted = play(style, message, HINT, question=RIDE)

    assert explained.startswith(SPEED)
    assert hinted.split("\n")[0] == reply_to(HINT, style).split("\n")[0]
    assert find_commitments(RIDE, [Turn("learner", message)]) == []


def test_term_is_explained_beside_an_answer():
    reply = reply_to("52 but whats km/h", "guided")

    assert reply.startswith(UNIT) and reply.endswith("How long?")


@pytest.mark.parametrize(
    ("question", "message", "shown"),
    [
        (RIDE, "whats a wage", "It is like an hourly wage."),
        (RIDE, "what does cycles mean", "Only the totals matter."),
        (RIDE, "whats a bakers dozen", "Only the totals matter."),
        (PENS, "找零是啥", "Plain idea."),
        (PENS, "what is a denominator", "bottom number"),
        (
            PENS.model_copy(update={"explanations": ()}),
            "whats change",
            "no definition|can't define",
        ),
    ],
)
def test_word_with_no_meaning_to_give_gets_what_there_is_and_the_step(question, message, shown):
    reply = reply_to(message, "guided", question)

    assert any(text in reply for text in shown.split("|"))
    assert reply.endswith(question.checks[0].ask) and question.answer not in reply


@both_styles
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("message", "phrase", "shown"),
    [
        ("i'll add the distances then divide by the time", "plan_step", "How far?"),
        ("我先把路程加起来再除以时间", "plan_step", "How far?"),
        ("ill add 16 and 36", "plan_step", "How far?"),
        ("是不是要先算总时间", "plan_step", "How long?"),
        ("distance over time", "plan_last", ""),
        ("i'll divide 52 by 4", "plan_last", ""),
        ("i'll divide by 4", "plan_unplaced", ""),
        ("i need the time first", "plan_step", "How long?"),
        ("thinking of dividing 28 by 2", "plan_warning", "halfway"),
        ("should i multiply 16 by 36", "plan_differs", "Both parts."),
        ("add the speeds and divide by 2", "plan_warning", "halfway"),
        ("把两个速度加起来除以2", "plan_warning", "halfway"),
        ("im gonna draw a graph", "plan_unplaced", ""),
    ],
)
def test_plan_is_taken_up(style, language, message, phrase, shown):
    reply = reply_to(message, style, lead="learner", language=language)

    assert says(reply, phrase, language) and shown in reply
    assert not any(text in reply for text in ("52", "13", MARKER))


@pytest.mark.parametrize(
    ("message", "phrase"),
    [
        ("should i add?", "plan_asked"),
        ("i added them and got 52", "step_right"),
        ("i'll add them, it's 50", "step_wrong"),
        ("how do i divide", "hint"),
        ("why divide", "explain"),
        ("what is the answer", "tell"),
        ("i'll divide, so 13", "right"),
    ],
)
def test_plan_is_told_from_a_result_and_a_request(message, phrase):
    assert says(reply_to(message, "guided"), phrase)


@pytest.mark.parametrize("message", ["what does 14 mean?", "wat does 13 mean", "14是啥意思"])
def test_asking_what_a_value_means_offers_no_answer(message):
    assert says(reply_to(message), "explain")
    assert find_commitments(RIDE, [Turn("learner", message)]) == []


def test_term_used_in_the_reasoning_is_not_explained():
    last = play("coach", "13", "its the average speed of the trip", question=RIDE)[-1]

    assert says(last, "reasoning_unread") and SPEED not in last


def test_text_handed_in_is_neither_a_question_nor_a_plan():
    assert SPEED not in reply_to(Turn("learner", "average speed", "answer"))
    assert not says(reply_to(Turn("learner", "i'll divide by 4", "answer")), "plan_unplaced")


def test_small_talk_uses_up_no_help():
    replies = play("guided", "hiii", "this is boring", "brb", "ok", question=RIDE)

    assert not any("Both parts." in reply or "52" in reply for reply in replies)
