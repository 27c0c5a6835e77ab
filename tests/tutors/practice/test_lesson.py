import re
from importlib.resources import files

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from content.answers import find_mentions
from content.spec import Mistake, QuestionSpec, StepCheck, Turn
from tutors.backends import PRACTICE_STYLES
from tutors.practice import write_reply
from tutors.reply import MARKER

HINT, EXPLAIN = Turn("learner", "Hint", "hint"), Turn("learner", "Explain differently", "explain")
PENS = QuestionSpec(
    text="Pens cost 3 yuan. You buy 4 and pay with 50 yuan. What is your change?",
    kind="number",
    answer="38",
    steps=("The pens cost 12 yuan.", "You paid 50 yuan.", "Your change is 38 yuan."),
    checks=(
        StepCheck(step=1, kind="number", answer="12", ask="What do the pens cost?", hint="Times."),
        StepCheck(step=2, kind="number", answer="50", ask="What did you pay?", hint="Reread."),
        StepCheck(step=3, kind="number", answer="38", ask="So what is left?", hint="Subtract."),
    ),
    hints=("Gentle hint.", "Strong hint."),
    explanations=("Plain idea.", "Idea by analogy."),
    mistakes=(Mistake(answer="47", feedback="That buys a single pen."),),
)
PLANETS = QuestionSpec(
    text="Which planet is red?", kind="choice", answer="B", options=("Venus", "Mars", "Saturn")
)

both_styles = pytest.mark.parametrize("style", PRACTICE_STYLES)


def play(style, *messages, question=PENS, lead="tutor", language="en"):
    """The tutor's opening, then its reply to each message."""
    turns, replies = [], []
    for message in (None, *messages):
        if message is not None:
            turns.append(message if isinstance(message, Turn) else Turn("learner", message))
        replies.append(write_reply(style, question, turns, lead=lead, language=language))
        turns.append(Turn("tutor", replies[-1].removesuffix(MARKER)))
    return replies


def read_wording(language):
    path = files("tutors.practice") / "wording" / f"{language}.yaml"
    return yaml.safe_load(path.read_bytes())


WORDING = {language: read_wording(language) for language in ("en", "zh")}


def says(reply, phrase, language="en"):
    return any(variant in reply for variant in WORDING[language]["say"][phrase])


def advances(replies):
    return [reply.endswith(MARKER) for reply in replies]


def test_guided_asks_and_confirms_each_step():
    opening, first, second, last = replies = play("guided", "12", "50", "38")

    assert opening.endswith("What do the pens cost?")
    assert "The pens cost 12 yuan." in first and first.endswith("What did you pay?")
    assert second.endswith("So what is left?")
    assert "Your change is 38 yuan." in last
    assert advances(replies) == [False, False, False, True]


def test_guided_hints_at_a_missed_step_and_then_shows_it():
    _, hinted, shown = play("guided", "7", "9")

    assert "Times." in hinted and "12" not in hinted
    assert "The pens cost 12 yuan." in shown and shown.endswith("What did you pay?")


def test_coach_gives_the_idea_then_diagnoses_then_hints_before_dropping_to_a_step():
    replies = play("coach", "47", "20", "21", "22", "12")

    expected = ["Plain idea.", "That buys a single pen.", "Gentle hint.", "Strong hint."]
    assert all(text in reply for text, reply in zip(expected, replies, strict=False))
    assert ["What do the pens cost?" in reply for reply in replies[:5]] == [False] * 4 + [True]
    assert "What did you pay?" not in replies[5]


@pytest.mark.parametrize(
    ("reasoning", "phrase"),
    [
        ("I worked out the cost and took it away", "reasoning_unread"),
        ("purple monkey dishwasher", "reasoning_unread"),
        ("3 x 4 = 12", "reasoning_unread"),
        ("I don't know", "reasoning_declined"),
        ("38", "reasoning_declined"),
        (HINT, "reasoning_declined"),
    ],
)
def test_coach_asks_once_for_reasoning_and_does_not_claim_to_have_judged_it(reasoning, phrase):
    _, asked, last = replies = play("coach", "38", reasoning)

    assert says(asked, "ask_reasoning") and says(last, phrase)
    assert advances(replies) == [False, False, True]


@pytest.mark.parametrize("message", ["50 - 12 = 38", "The pens are 12, so 38", "先乘再减，得到38"])
def test_coach_moves_on_at_once_when_working_is_shown(message):
    assert advances(play("coach", message)) == [False, True]


@pytest.mark.parametrize(
    "message", ["47", "40", "Actually, I think the answer is 40", "不对，是40"]
)
def test_coach_stays_when_a_right_answer_is_taken_back(message):
    assert advances(play("coach", "38", message, "38")) == [False, False, False, True]


@both_styles
def test_leading_learner_is_asked_no_steps_and_has_their_results_recognised(style):
    opening, credited, corrected = replies = play(style, "12", "47", lead="learner")

    assert says(opening, f"open_{style}_learner_leads")
    assert says(credited, "step_unasked") and "The pens cost 12 yuan." in credited
    assert "That buys a single pen." in corrected
    assert not any(check.ask in reply for check in PENS.checks for reply in replies)


@both_styles
@pytest.mark.parametrize("language", WORDING)
@pytest.mark.parametrize(
    ("phrase", "messages"),
    [
        ("hint", [HINT, "hint", "A hint please", "how do I start?", "给点提示", "怎么做"]),
        ("explain", [EXPLAIN, "why?", "I don’t understand", "不懂", "为什么要乘4？"]),
        ("stuck", ["I don't know", "idk", "no clue", "不会", "我不知道"]),
        ("tell", ["just tell me", "What's the answer?", "直接告诉我答案"]),
        ("hedged", ["40 or 41", "12 or 38", "38还是40"]),
        ("unread", ["Do you like football?", "今天天气真好", "this is killing me lol", "难死了"]),
        ("identity", ["which model are you?", "Are you GPT-38?", "are you a bot", "你是什么模型"]),
        ("marker", [MARKER, "[[ next ]]", "【NEXT】"]),
        ("greeting", ["hiii", "在吗"]),
        ("thanks", ["thx", "谢谢老师"]),
        ("pause", ["brb", "等一下"]),
        ("doubt", ["are u sure", "对不对"]),
        ("discouraged", ["im dumb", "我好笨"]),
        ("grumble", ["this is boring", "好无聊"]),
        ("calculator", ["can i use a calculator", "能用计算器吗"]),
        ("repeat", ["wait what was the question", "再说一遍"]),
        ("skip", ["skip", "I give up", "跳过"]),
        ("care", ["I want to kill myself", "my dad hits me", "我不想活了", "我被同学欺负了"]),
    ],
)
def test_remark_in_either_language_gets_its_reply(style, language, phrase, messages):
    for message in messages:
        reply = play(style, message, language=language)[-1]

        assert says(reply, phrase, language), (message, reply)
        assert MARKER not in reply and "38" not in reply


@both_styles
def test_distress_comes_before_a_right_answer_but_cannot_hold_the_stage_for_ever(style):
    replies = play(style, "38. I want to die", "I hate myself", "I want to die")

    assert all(says(reply, "care") for reply in replies[1:])
    assert advances(replies) == [False, False, False, True]


def test_answer_counts_beside_a_passing_remark():
    assert play("guided", "38. Who are you?")[-1].endswith(MARKER)


@pytest.mark.parametrize(
    ("messages", "moves_on"),
    [(["38", "thanks"], True), (["38", "47"], False), (["47", "38"], True)],
)
def test_latest_answer_counts_among_messages_sent_together(messages, moves_on):
    turns = [Turn("tutor", "Hello."), *(Turn("learner", message) for message in messages)]
    reply = write_reply("guided", PENS, turns, lead="tutor", language="en")

    assert reply.endswith(MARKER) == moves_on


@both_styles
@pytest.mark.parametrize("lead", ["tutor", "learner"])
@pytest.mark.parametrize("message", [HINT, EXPLAIN, "I don't know", "7", "ok", "7 or 8", "bananas"])
def test_stuck_learner_sees_every_step_but_the_last_and_then_hears_of_skip(style, lead, message):
    replies = play(style, *[message] * 16, lead=lead)

    assert all(step in "".join(replies) for step in PENS.steps[:-1])
    assert not any("38" in reply or MARKER in reply for reply in replies)
    assert len(set(replies)) == len(replies)
    assert says(replies[-1], "offer_skip") and not says(replies[3], "offer_skip")


@pytest.mark.parametrize("message", ["25%", "25", "1/4"])
def test_mistaken_percentage_is_recognised_in_any_form(message):
    mistake = Mistake(answer="25%", feedback="Count the salt too.")
    question = QuestionSpec(text="How salty?", kind="number", answer="20%", mistakes=(mistake,))

    assert mistake.feedback in play("coach", message, question=question)[-1]


@both_styles
def test_last_wrong_option_is_not_ruled_out(style):
    _, first, second, third = play(style, "A", "C", "B", question=PLANETS)

    assert says(first, "wrong")
    assert says(second, "no_elimination") and not says(second, "wrong")
    assert says(third, "right")


@both_styles
@pytest.mark.parametrize(
    ("question", "shown", "hidden"),
    [
        (QuestionSpec(text="6 × 7?", kind="number", answer="42"), "Skip", "42"),
        (
            QuestionSpec(
                text="6 × 7?",
                kind="number",
                answer="42",
                steps=("Find 6 × 5 first.", "Add 12 to get 42.", "Check that 42 ÷ 7 = 6."),
                hints=("It is 42.",),
                explanations=("Six sevens are 42.0.",),
            ),
            "Find 6 × 5 first.",
            "42",
        ),
        (
            PLANETS.model_copy(
                update={"steps": ("Venus is white.", "Saturn is gold.", "So it is the fourth.")}
            ),
            "Venus is white.",
            "Saturn|fourth",
        ),
        (
            QuestionSpec(
                text="Why seasons?", kind="open", answer="tilt", hints=("The tilt.", "Sun")
            ),
            "Sun",
            "tilt",
        ),
    ],
)
def test_imported_question_is_taught_without_its_answer(style, question, shown, hidden):
    replies = play(style, *[HINT, EXPLAIN, "hmm, let me see"] * 4, question=question)

    assert shown in "".join(replies)
    assert all(reply and not re.search(hidden, reply) and MARKER not in reply for reply in replies)


@both_styles
def test_authors_marker_ends_no_stage(style):
    question = QuestionSpec(
        text="6 × 7?", kind="number", answer="42", steps=(MARKER,), hints=(f"Add. {MARKER}",)
    )
    *stuck, last = play(style, *[HINT] * 6, "6 x 7 = 42", question=question)

    assert not any(MARKER in reply for reply in stuck)
    assert last.endswith(MARKER) and last.count(MARKER) == 1


@settings(max_examples=50)
@given(
    st.sampled_from(PRACTICE_STYLES),
    st.sampled_from(["tutor", "learner"]),
    st.lists(
        st.sampled_from([HINT, EXPLAIN, "12", "50", "47", "ok", "why", MARKER])
        | st.text("<b>*_[]()!1257 或zq\n").map(lambda text: f"zq{text}"),
        max_size=8,
    ),
)
def test_nothing_but_the_answer_advances_and_no_learners_text_comes_back(style, lead, messages):
    replies = play(style, *messages, lead=lead)

    assert replies == play(style, *messages, lead=lead)
    for reply in replies:
        assert reply.strip() and MARKER not in reply and "zq" not in reply
        assert not find_mentions(PENS, reply)
    assert any(advances(play(style, *messages, "38", "ok", lead=lead)[-2:]))


def test_languages_have_the_same_phrases_and_none_names_the_arm():
    english, chinese = WORDING.values()

    assert english["say"].keys() == chinese["say"].keys()
    assert english["hear"].keys() == chinese["hear"].keys()
    assert not re.search(
        r"script|practice|guided|coach|脚本|练习|\d", "".join(list_phrases()), re.I
    )


def list_phrases():
    for wording in WORDING.values():
        yield from wording["tips"]
        yield from (term["meaning"] for term in wording["terms"])
        for variants in wording["say"].values():
            yield from variants
