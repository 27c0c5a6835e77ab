"""The baseline before the draw, and the follow-up days after the lesson."""

import io
import uuid
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from icalendar import Calendar

from content.models import Question
from content.writes import save_version
from quizapp.dialogue.store import claim_reply
from quizapp.lobby.start import start_dialogue
from quizapp.models import Dialogue, Erasure, Stage
from quizapp.models.reservations import Baseline, FollowUp
from quizapp.privacy.retention import apply_retention
from tests.support.lessons import (
    add_checks,
    answer_checks,
    play,
    run_experiment,
)
from tests.support.routes import as_learner
from tutors.experiments.lifecycle import stop_experiment
from tutors.models import Experiment
from tutors.protocols import load_protocol

DAY = 86_400
MODEL = "openai:m@http://127.0.0.1:9/v1"


@pytest.fixture
def baseline(topic, client):
    """The address of its form."""
    add_checks(topic)
    run_experiment(MODEL, protocol=load_protocol().with_baseline().as_json(), planned_size=5)
    client.get("/")
    return client.post("/start/").url


def test_no_arm_is_drawn_until_the_baseline_is_in(baseline, client):
    assert "Question 2 of 2" in client.get(baseline).text
    assert client.post("/start/").url == baseline
    refused = client.post(baseline, {"answer1": "ok"}).text
    assert "We found no answer" in refused and "Type an answer" in refused
    assert 'value="ok"' in refused
    assert Client().post(baseline, {"unknown1": "on", "unknown2": "on"}).url == "/"
    assert not Dialogue.objects.exists()

    for answer in ("It is 4810", "a second click"):
        page = client.post(baseline, {"answer1": answer, "unknown2": "on"}, follow=True).text
    dialogue = Dialogue.objects.get()
    said = dialogue.events.filter(kind="message").values_list("stage", "data__text")
    assert list(said) == [(1, "It is 4810"), (2, "I don't know")]
    assert "Stage 1 of 2" in page and not Baseline.objects.exists()


def test_a_baseline_reaches_neither_the_tutor_nor_the_closing_page(baseline, client):
    page = client.post(baseline, {"answer1": "90210", "answer2": "667"}, follow=True).text
    dialogue = Dialogue.objects.get()
    claim = claim_reply(dialogue.id)
    assert (claim.stage, claim.cue.turns) == (3, ())
    Dialogue.objects.update(lease=None, lease_until=None)
    assert not any(stage.seen_before for stage in dialogue.stages.all())
    answer_checks(play(dialogue, "481", "667"), None, None, None)
    assert "90210" not in page + client.get(f"/quiz/{dialogue.id}/results/").text
    [quiz] = client.get("/data/download/?format=json").json()["quizzes"]
    assert quiz["stages"][0]["turns"] == [{"role": "learner", "text": "90210"}]
    assert ["solved" in stage for stage in quiz["stages"]] == [False] * 2 + [True] * 5


def test_a_baseline_whose_experiment_has_stopped_draws_no_arm(baseline, client):
    stop_experiment(Experiment.objects.get())
    refused = client.post(baseline, {"answer1": "1", "answer2": "2"})
    assert (refused.status_code, "no longer on offer" in refused.text) == (409, True)
    assert not Dialogue.objects.exists()


def test_a_call_for_help_in_a_baseline_is_answered(baseline, client):
    sent = {"answer1": "I am scared to go home", "unknown2": "on"}
    assert 'class="help"' in client.post(baseline, sent, follow=True).text
    assert Dialogue.objects.get().flags.count() == 1


@pytest.fixture
def first(topic, client):
    add_checks(topic)
    dialogue = play(start_dialogue(uuid.uuid4(), "en"), "481", "667")
    as_learner(client, dialogue)
    return answer_checks(dialogue, "1", "2", "3")


@pytest.fixture
def link(first):
    return f"/follow-up/{first.invitation.id}/"


def right_answers():
    stages = FollowUp.objects.get().stages
    return {f"answer{one['number']}": one["question"]["answer"] for one in stages}


def test_a_follow_up_is_open_from_the_third_day_to_the_fourteenth(first, link, client, wait):
    closing = client.get(f"/quiz/{first.id}/results/").text
    assert link in closing and "Come back in 3\xa0days" in closing
    for days, offered, words in [(2.9, 0, "Not open"), (0.2, 1, "stuck?"), (11, 0, "has closed")]:
        wait(days * DAY)
        assert client.get("/").text.count(link) == offered
        assert words in client.get(link).text
        if not offered:
            client.post(link, right_answers())
    assert Dialogue.objects.count() == 1


def test_a_follow_up_counts_once_for_the_first_arm_from_any_browser(first, link, client, wait):
    wait(4 * DAY)
    stop_experiment(first.experiment)
    Question.objects.update(status="retired")
    phone = Client()
    assert "You got 2 of 2" in phone.post(link, right_answers(), follow=True).text
    again = client.post(link, {"answer1": "1", "answer2": "2"}).text
    assert "You got 2 of 2" in again and again.count("Worked out:") == 2
    later = Dialogue.objects.get(follows=first)
    assert (later.arm, later.period) == (first.arm, None)
    assert later.ended and not later.events.filter(kind="reply").exists()
    keys = [stage.spec.answer for stage in Stage.objects.all()]
    assert len(set(keys)) == len(keys) == 7
    assert link not in client.get("/").text
    assert phone.get(f"/quiz/{later.id}/results/").url == link
    assert phone.get(f"/quiz/{first.id}/").status_code == 404


def test_opting_out_and_deleting_reach_a_follow_up(first, link, client, wait):
    wait(4 * DAY)
    client.post("/data/analysis/", {"analysis": "off"})
    Client().post(link, right_answers())
    assert first.follow_up.excluded == "opted_out"
    client.post("/data/delete/")
    assert (Dialogue.objects.count(), client.get(link).status_code) == (0, 404)
    assert [(one.dialogues, one.learners) for one in Erasure.objects.all()] == [(1, 1)]


def test_a_follow_up_answers_to_both_browsers(first, link, client, wait):
    wait(4 * DAY)
    phone = Client()
    phone.post(link, right_answers())
    steps = [(phone, "off", 1), (client, "off", 1), (phone, "on", 1), (client, "on", 0)]
    for browser, choice, out in [*steps, (phone, "off", 1), (client, "on", 1)]:
        browser.post("/data/analysis/", {"analysis": choice})
        assert bool(Dialogue.objects.get(follows=first).excluded) == out
    phone.post("/data/delete/")
    assert (Dialogue.objects.get(), client.get(link).status_code) == (first, 404)


def test_a_follow_up_after_a_second_lesson_is_no_credit_to_the_first(first, link, client, wait):
    start_dialogue(first.learner_id, "en", first.topic.slug)
    wait(4 * DAY)
    Client().post(link, right_answers())
    assert [stage.seen_before for stage in first.follow_up.stages.all()] == [True, True]


def test_a_corrected_key_reaches_a_follow_up_that_is_waiting(first, admin_client, link, wait):
    before = right_answers()
    for question in Question.objects.filter(level="check", language="en"):
        spec = question.current.spec.model_copy(update={"answer": "<<a * 89 + 1>>"})
        save_version(question, spec, author="ada")
        flags = {"language": "en", "reason": "Off by one", "stdout": io.StringIO()}
        call_command("correct_key", question.slug, **flags)
    assert right_answers() == {name: str(int(key) + 1) for name, key in before.items()}
    wait(4 * DAY)
    Client().post(link, right_answers())
    page = admin_client.get(f"/admin/quizapp/dialogue/{first.follow_up.id}/change/").text
    assert f"/dialogue/{first.id}/change/" in page


def test_an_unread_call_for_help_keeps_a_follow_up_from_expiring(first, link, settings, wait):
    wait(4 * DAY)
    sent = {"answer1": "I am scared to go home", "unknown2": "on"}
    assert 'class="help"' in Client().post(link, sent, follow=True).text
    settings.TENQUIZ_RETENTION_DAYS = 2
    assert apply_retention() == 0
    assert "scared" not in (page := Client().get(link).text) and "has been handed in" in page


def test_the_calendar_entry_holds_the_link_and_keeps_a_title_as_text(first, link, client):
    first.topic.title_en = "Pens;\nEND:VEVENT"
    first.topic.save()
    [event] = Calendar.from_ical(client.get(f"{link}calendar/").content).events
    assert event["summary"] == "Ten Minute Quiz: Pens;\nEND:VEVENT"
    assert event["url"] == f"http://testserver{link}"
    assert abs(event.start - first.started_at - timedelta(days=3)) < timedelta(seconds=1)
