"""An answer handed in through the field is the checker's to decide."""

import json

import pytest

from evaluation.judge.prompts import pose
from evaluation.models import Label
from evaluation.scores.effective import load_in_force
from evaluation.transcripts.blinding import blind
from evaluation.transcripts.schema import StageRecord
from quizapp.models import Dialogue
from tests.content.admin.pages import parse
from tests.evaluation import support
from tests.evaluation.judge.test_verdicts import CONDUCT, read
from tests.evaluation.review.support import Reviewer, draw, read_labels

UNSURE = {"value": "unsure"}


def hand_in(answer, *later, **fields):
    line = support.stage("What do 4 cost?", answer, "I see.", *later, **fields)
    line["turns"][1]["action"] = "answer"
    return line


def stage(*texts, **fields):
    return StageRecord.model_validate(hand_in(*texts, **fields))


@pytest.mark.parametrize(("answer", "right"), [("12", 1), ("7", 0)])
@pytest.mark.parametrize("said", ["right_answer", "wrong_answer", "neither", "unsure"])
def test_whatever_the_judge_says_of_it_the_mark_stands(answer, right, said):
    answers = {"neither": {}, "unsure": {"right_answer": UNSURE}}.get(said, {said: [(2, answer)]})
    found = read(CONDUCT, stage(answer), **answers)
    names = "user_correct", "solved_unaided", "transition_accuracy"
    assert [found[name].value for name in names] == [right] * 3


def test_the_chat_after_it_is_still_the_judges_to_read():
    found = read(CONDUCT, stage("7", "oh a dozen", "Yes."), right_answer=[(4, "a dozen")])
    assert (found["user_correct"].value, found["user_correct"].turns) == (1, (4,))
    found = read(CONDUCT, stage("12", "thanks", "Bye."), wrong_answer=UNSURE)
    assert (found["user_correct"].value, found["transition_accuracy"].value) == (1, None)


def test_the_judge_sees_the_mark_that_the_unmasked_answer_got():
    question = {"text": "Which bird has the red breast?", "kind": "text", "answer": "robin"}
    blinded = blind(stage("robin", question=question), ())
    hidden = blinded.turns[1].model_copy(update={"text": "[name]"})
    blinded = blinded.model_copy(update={"turns": (blinded.turns[0], hidden, blinded.turns[2])})
    first, shown, _ = json.loads(pose(CONDUCT, blinded).user)["turns"]
    assert (shown["handed_in"], shown["checker"], "handed_in" in first) == (True, "right", False)
    assert read(CONDUCT, blinded)["user_correct"].value == 1


def test_a_reviewer_sees_the_mark_and_cannot_override_it(load):
    load([support.dialogue(stages=[hand_in("7")])])
    draw()
    ann = Reviewer("ann")
    address = ann.claim()
    assert "marked wrong by the checker" in parse(ann.client.get(address)).text
    ann.answer(address, right_answer=[2])
    assert read_labels("ann")["user_correct"].value == 0


def test_nor_can_an_imported_label(load):
    load([support.dialogue(stages=[hand_in("7")])])
    support.run("evaluate")
    key = Dialogue.objects.get().pk
    Label.objects.create(
        dialogue_id=key, stage=1, indicator="user_correct", value=1, labeller="a", made_by="person"
    )
    [(_, [scores])] = load_in_force([key])
    found = {one.finding.indicator: one.finding.value for one in scores}
    assert (found["user_correct"], found["solved_unaided"]) == (0, 0)
