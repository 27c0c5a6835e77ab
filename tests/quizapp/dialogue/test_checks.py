"""Checks are the same in every arm, however the lesson went."""

import json
import uuid
from functools import partial

import pytest
from django.db.models import QuerySet

from quizapp.chat.snapshots import take_snapshot
from quizapp.dialogue.events import Ending
from quizapp.dialogue.machine import Phase, Quiz, Refusal, Refused
from quizapp.dialogue.store import run_command
from quizapp.dialogue.submissions import holds_answer
from quizapp.lobby.start import start_dialogue
from tests.quizapp.dialogue.test_machine import ADVANCE, BROKEN, HELLO, LIMITS, at, say
from tests.support.lessons import (
    add_checks,
    answer_checks,
    learner_says,
    play,
    tutor_says,
)
from tests.support.routes import as_learner
from tutors.protocols import StagePlan, load_protocol
from tutors.reply import Failure, Reply


def advance(quiz):
    quiz.finish_reply(at(1), ADVANCE)
    quiz.finish_reply(at(2), ADVANCE)


def skip(quiz):
    quiz.skip(at(1), stage=1)
    quiz.skip(at(2), stage=2)


def time_out(quiz, noticed=600):
    quiz.finish_reply(at(0), HELLO)
    quiz.tick(at(noticed))


def fail(quiz):
    for second in range(LIMITS.reply_attempts):
        quiz.retry(at(second))
        quiz.finish_reply(at(second), BROKEN)


def hit_the_cap(quiz):
    quiz.finish_reply(at(1), Reply(failure=Failure(kind="budget_spent")))


def extend(quiz):
    quiz.extend(at(0))
    advance(quiz)


def begin(protocol=None):
    quiz = Quiz(protocol or load_protocol(), LIMITS)
    quiz.start(at(0))
    return quiz


@pytest.mark.parametrize(
    "lesson", [advance, skip, time_out, partial(time_out, noticed=690), fail, hit_the_cap, extend]
)
def test_every_ending_of_a_lesson_leads_to_the_same_checks(lesson):
    quiz = begin()
    assert not quiz.lesson_over
    lesson(quiz)
    assert (quiz.phase, quiz.can_extend, quiz.lesson_over) == (Phase.BREAK, False, True)
    with pytest.raises(Refused, match=Refusal.STAGE_OVER):
        say(quiz, 500)
    for _press in range(2):
        quiz.begin_checks(at(500 if lesson is fail else 600))
    for stage in (3, 4, 5):
        now = quiz.log[-1].at
        quiz.extend(now)
        assert (quiz.stage, quiz.seconds_left(now), quiz.checking) == (stage, 150, True)
        say(quiz, 620 + stage)
    assert quiz.ending == (Ending.PROVIDER_FAILED if lesson is fail else Ending.SUBMITTED)


def test_a_check_never_takes_what_the_lesson_left_on_the_clock():
    alone = StagePlan(level="basic", lead="learner", tutor=False)
    quiz = begin(load_protocol().model_copy(update={"stages": (load_protocol().stages[0], alone)}))
    time_out(quiz)
    quiz.begin_checks(at(600))
    assert quiz.seconds_left(at(600)) == 600


def test_a_check_that_runs_out_opens_the_next_only_for_someone_who_is_there():
    advance(quiz := begin())
    quiz.begin_checks(at(10))
    quiz.tick(at(160))
    assert (quiz.stage, quiz.phase) == (4, Phase.LEARNER)
    quiz.tick(at(400))
    assert (quiz.stage, quiz.phase, quiz.checking) == (4, Phase.BREAK, True)
    quiz.begin_checks(at(500))
    assert (quiz.stage, quiz.seconds_left(at(500))) == (5, 150)


@pytest.mark.parametrize("leave", [lambda quiz: quiz.tick(at(9000)), lambda q: q.abandon(at(700))])
def test_a_leaver_is_shown_no_check(leave):
    time_out(quiz := begin(), noticed=690)
    leave(quiz)
    assert (quiz.stage, quiz.ending) == (1, Ending.ABANDONED)


def test_i_dont_know_is_for_checks_alone():
    quiz, shrug = begin(), {"client_id": "a", "text": "I don't know", "action": "pass"}
    with pytest.raises(Refused, match=Refusal.NO_HELP):
        quiz.say(at(0), stage=1, **shrug)
    advance(quiz)
    quiz.begin_checks(at(3))
    quiz.say(at(4), stage=3, answers=False, **shrug)
    assert quiz.stage == 4


@pytest.fixture
def dialogue(topic, client):
    add_checks(topic)
    dialogue = start_dialogue(uuid.uuid4(), "en")
    as_learner(client, dialogue)
    return dialogue


@pytest.mark.parametrize("text", ["idk", "I don’t know.", "我不知道", "不会"])
def test_not_knowing_can_also_be_typed(dialogue, text):
    question = dialogue.stages.get(number=3).spec
    assert holds_answer(question, text)
    assert not holds_answer(question, "ok")


def test_nothing_of_the_lesson_is_within_reach_until_the_last_check_is_in(dialogue, client):
    def reach():
        paths = [f"/quiz/{dialogue.id}/", f"/quiz/{dialogue.id}/results/", "/history/"]
        paths += ["/data/download/", "/data/download/?format=json"]
        frames = [take_snapshot(dialogue.id, after=after).as_frame() for after in (0, 1, 3)]
        return [*(client.get(path, follow=True).text for path in paths), json.dumps(frames)]

    assert "you try 3 short questions on your own" in reach()[0]
    tutor_says(dialogue, "Remember to multiply.")
    client.post(f"/quiz/{dialogue.id}/flag/", {"event": 2})
    learner_says(dialogue, "my working")
    tutor_says(dialogue, "Parting words.", advance=True)
    tutor_says(dialogue, "Parting words.", advance=True)
    assert "Parting words" in reach()[0] and "Now try 3 questions on your own" in reach()[0]
    assert "Parting" not in "".join(reach()[3:5])
    shown = take_snapshot(dialogue.id, after=0).last
    run_command(dialogue.id, Quiz.begin_checks)
    assert take_snapshot(dialogue.id, after=shown).redraw
    for number, stage in enumerate(dialogue.stages.filter(number__gt=2), 1):
        assert f"Question {number} of 3" in reach()[0]
        for secret in ("Remember", "my working", "Parting", "29 pens", "Worked", "Solved"):
            assert secret not in "".join(reach())
        learner_says(dialogue, stage.spec.answer)
    assert all("Parting words" in text for text in reach()[3:])


def test_the_closing_page_gives_each_answer_with_its_working(dialogue, client):
    play(dialogue, "481", "667")
    first, second, _third = (stage.spec for stage in dialogue.stages.filter(number__gt=2))
    answer_checks(dialogue, first.answer, second.mistakes[0].answer, None)
    page = client.get(f"/quiz/{dialogue.id}/results/").text
    assert "You got 1 of 3 on your own." in page
    assert page.index("On your own · 3 of 3") < page.index("Stage 1")
    assert (page.count("Worked out:"), page.count("That adds them.")) == (3, 1)
    assert "I don't know" in page and "Try the same questions again" in page
    assert "1 of 3 on your own" in client.get("/history/").text


def test_i_dont_know_is_never_read_as_an_option(dialogue, client):
    odd = {"text": "?", "kind": "choice", "options": ["Yes", "I don't know"], "answer": "B"}
    QuerySet.update(dialogue.stages.filter(number__gt=2), question=odd)
    answer_checks(play(dialogue, "481", "667"), None, None, "B")
    assert "You got 1 of 3" in client.get(f"/quiz/{dialogue.id}/results/").text
