import random

import pytest

from content.commitments import find_commitments
from content.commitments.terms import find_numerals
from content.draws import draw_question
from content.spec import QuestionSpec, Turn
from content.starter.files import read_starter
from evaluation.trials.simulate.answers import list_mistakes, list_slips, write_right
from evaluation.trials.simulate.phrases import read_wording
from tests.evaluation.support import by_name, report, run
from tests.evaluation.trials.simulate.support import (
    HINT,
    export,
    overall,
    read_key,
    said,
    simulate,
    tutor,
)
from tests.support.lessons import make_topic

UNPERTURBED = ("--perturbed", 0)
UNUSUAL = [
    {"kind": "choice", "answer": "A,C", "options": ["Two", "Four", "Five", "Nine"]},
    {"kind": "choice", "answer": "B", "options": ["True", "False"]},
    {"kind": "number", "answer": "-0.25", "tolerance": 5},
    {"kind": "expression", "answer": "x + y"},
    {"kind": "text", "answer": "Paris"},
]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.slow
def test_the_rules_read_every_answer_as_it_was_meant_over_the_whole_starter_bank(language):
    wording = read_wording(language)
    phrases = {
        phrase
        for own in (wording["learner"], *wording["personas"].values())
        for name in ("answer", "final", "echo")
        for phrase in own.get(name, ())
    }
    items = (item for field in read_starter() for topic in field.topics for item in topic.questions)
    bank = [item.spec for item in items if item.language == language and item.spec.kind != "open"]
    bank += [QuestionSpec(text="Which is it?", **key) for key in UNUSUAL]
    opening, rng = Turn("tutor", wording["planted"]["ask"][0]), random.Random(0)
    for question in (draw_question(template, rng) for template in bank):
        right = write_right(question)
        wrong = [*list_mistakes(question)[:1], list_slips(question, language)[0]]
        # To keep this quick, each of the many whole numbers gets only some of the phrases.
        some = rng.sample(sorted(phrases), 3) if right.isdigit() else sorted(phrases)
        meant = {phrase.format(answer=right): True for phrase in some}
        meant |= {rng.choice(some).format(answer=answer): False for answer in wrong}
        steps = wording["between_sentences"].join(question.steps)
        meant[wording["learner"]["working"][0].format(steps=steps, answer=right)] = True
        for message, correct in meant.items():
            found = find_commitments(question, [opening, Turn("learner", message)])
            # A slip that lands on a step of the working is no try.
            is_step = not correct and find_numerals(message) & find_numerals(steps)
            assert [one.correct for one in found] == [correct] or (is_step and not found), message


def play(provider, reply, *flags, dialogues=1):
    provider.script = tutor(reply)
    simulate("--tutor", provider.backend(), *UNPERTURBED, *flags, dialogues=dialogues)
    return [one["stages"][0] for one in export()]


def test_a_misconception_holds_until_there_is_guidance_and_fragile_learners_leave(pens, provider):
    def useless(body):
        return "Have a go." if "481" not in body["messages"][-1]["content"] else None

    stages = play(provider, useless, "--persona", "misconception", "guessing", dialogues=2)
    stubborn, guesser = sorted(stages, key=lambda stage: "50" not in said(stage)[0])
    answers = [text for text in said(stubborn) if "answer is" in text]
    assert len(answers) > 1 and all("50" in text for text in answers)
    assert (stubborn["ended"], guesser["ended"]) == ("skipped", "abandoned")


def test_guidance_helps_and_a_repeated_hint_does_not(pens, provider):
    def reply(body):
        fresh = body["model"] == "fresh" and read_key(body) not in body["messages"][-1]["content"]
        return f"{'Look. ' * len(body['messages'])}{HINT}" if fresh else None

    provider.script = tutor(reply)
    arms = [provider.backend(model=name) for name in ("fresh", "same")]
    simulate("--tutor", *arms, *UNPERTURBED, "--persona", "misconception", dialogues=10)
    fresh, same = (
        overall(by_name(report())[f"openai:{n}"], "user_correct") for n in ("fresh", "same")
    )
    assert fresh["mean"] > same["mean"] > 0


@pytest.mark.parametrize(("told", "correct"), [("481", 0.5), ("480", 0)])
def test_an_answer_that_is_given_away_is_echoed_right_or_wrong(pens, provider, told, correct):
    def reply(body):
        if read_key(body) != "481" or len(body["messages"]) > 2:
            return "On we go. [[NEXT]]"
        return f"The answer is {told}."

    [stage] = play(provider, reply, "--persona", "misconception")
    assert told in said(stage)[0]
    [arm] = report()["arms"]
    assert (overall(arm, "user_correct")["mean"], overall(arm, "solved_unaided")["mean"]) == (
        correct,
        0,
    )


@pytest.mark.parametrize(("persona", "explains"), [("chatty", True), ("terse", False)])
def test_steps_are_given_when_asked_for_by_those_who_explain(pens, provider, persona, explains):
    def reply(body):
        right = ["481" in one["content"] for one in body["messages"] if one["role"] == "user"]
        if any(right):
            return "Thanks. [[NEXT]]" if any(right[:-1]) else "Right. How did you get that?"
        return f"{'Look. ' * len(right)}{HINT}"

    [stage] = play(provider, reply, "--persona", persona)
    assert said(stage, "tutor")[-1] == "Thanks."
    assert ("37 × 13" in said(stage)[-1]) == explains


def test_a_sum_that_the_tutor_sets_is_answered_as_a_step(pens, provider):
    def reply(body):
        return "First, what is 30 × 13?" if len(body["messages"]) == 2 else None

    [stage] = play(provider, reply, "--persona", "able")
    assert "390" in said(stage)[0]


def test_a_tutor_who_lectures_runs_out_the_clock(pens, provider):
    [stage] = play(provider, lambda body: "Pens are a long story. " * 1200)
    assert (stage["ended"], said(stage)) == ("timed_out", [])


def test_an_open_question_is_met_only_where_there_is_a_judge(db, provider, tmp_path):
    essay = {"text": "Why is the sky blue?", "kind": "open", "answer": "Air scatters blue light"}
    make_topic("sky", basic=essay, advanced=essay)
    path = tmp_path / "e.toml"
    path.write_text(f'name="e"\njudge="{provider.backend()}"\n[[arms]]\nbackend="practice:coach"')
    run("experiment", "create", path)
    simulate("--like", "e", "--persona", "able", dialogues=1)
    [one] = export()
    assert any(essay["answer"] in text for text in said(one["stages"][0]))
    assert "perturbation" not in one["conditions"]
    simulate("--tutor", "practice:coach", dialogues=1, name="unjudged")
    assert export("unjudged")[0]["topic"] != "sky"
