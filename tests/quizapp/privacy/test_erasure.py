import io
import os
import subprocess
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertContains, assertNotContains

from quizapp.dialogue.store import claim_reply, store_reply
from quizapp.learners import COOKIE
from quizapp.lobby.start import start_dialogue, start_preview
from quizapp.models import Dialogue, Erasure, Event, Learner
from quizapp.models.cohorts import Cohort, Member
from quizapp.privacy.erasure import erase_learner
from quizapp.privacy.opt_outs import set_opt_out
from quizapp.privacy.report_folder import find_report_folder
from quizapp.privacy.retention import apply_retention
from tests.content.admin.pages import parse
from tests.quizapp.test_pages import start
from tests.support.lessons import (
    PUZZLE,
    add_question,
    learner_says,
    make_topic,
    play,
    run_experiment,
    tutor_says,
)
from tutors.protocols import load_protocol
from tutors.reply import Reply

pytestmark = pytest.mark.django_db
DAY = 24 * 3600


def download(client, **query):
    response = client.get("/data/download/", query)
    assert response["Content-Disposition"].startswith("attachment")
    return response.content.decode()


def list_erasures():
    return list(Erasure.objects.values_list("reason", "dialogues", "learners"))


def test_every_page_links_to_the_data_page(client, topic):
    quiz = f"/quiz/{play(start(client), '1', '2').id}/"
    for address in ("/", "/fields/sums/", "/history/", quiz, f"{quiz}results/", "/nowhere/"):
        assert b'href="/data/"' in client.get(address).content, address


def test_data_page_states_the_retention(client, settings):
    assertContains(client.get("/data/"), "until you delete them")
    settings.TENQUIZ_RETENTION_DAYS = 30
    assertContains(client.get("/data/"), "after 30 days")


def test_opting_out_covers_past_and_future_quizzes_and_can_be_undone(client, topic):
    def list_marks():
        return list(Dialogue.objects.order_by("started_at").values_list("excluded", flat=True))

    start(Client())
    play(start(client), "1", "2")
    assertContains(client.post("/data/analysis/", {"analysis": "off"}, follow=True), "are left out")
    assert play(start(client), "481", "667").ended
    assert list_marks() == ["", "opted_out", "opted_out"]
    assert client.post("/data/analysis/", {"analysis": "?"}).status_code == 400
    assertContains(client.post("/data/analysis/", {"analysis": "on"}, follow=True), "are used")
    assert list_marks() == ["", "", ""]


@pytest.mark.parametrize("form", ["txt", "json"])
def test_download_is_whole_and_blind(client, topic, form):
    run_experiment("openai:SECRETMODEL", name="SECRETTRIAL")
    learner_says(start(Client()), "somebody else")
    dialogue = start(client)
    hidden = {"raw": "SECRET", "reasoning": "SECRET", "model_answered": "SECRET"}
    tutor_says(dialogue, "Hello <there>.", duration_ms=98765, **hidden)
    learner_says(dialogue, "我想是 5")
    learner_says(dialogue, "still waiting")
    text = download(client, format=form)
    for shown in ("13 pens", "Hello <there>.", "我想是 5", "still waiting"):
        assert text.count(shown) == 1
    for secret in ("SECRET", "arm-1", "98765", "37 × 13", "29 pens", "somebody else"):
        assert secret not in text


def test_text_download_spells_out_maths_but_not_the_learners_own_words(client, topic):
    dialogue = start(client)
    tutor_says(dialogue, r"**Try** $\frac{a+b}{2}$.")
    learner_says(dialogue, r"is it **$\pi$**")
    assert "Tutor: Try (a + b)/2.\n\nYou: is it **$\\pi$**" in download(client)
    assert r"**Try** $\\frac{a+b}{2}$." in download(client, format="json")


def test_download_gives_a_key_only_once_the_closing_page_does(client, topic):
    dialogue = play(start(client), "5")
    stages = client.get("/data/download/?format=json").json()["quizzes"][0]["stages"]
    assert [stage.keys() & {"right_answer", "solved", "steps"} for stage in stages] == [set()] * 2
    play(dialogue, "6")
    assert "[Right answer] 481" in download(client)


def test_download_of_a_puzzle_uses_the_games_words(client, topic):
    add_question(make_topic("riddle", languages=()), "riddle", "puzzle", PUZZLE)
    run_experiment("openai:host", protocol=load_protocol("situation-puzzle").as_json())
    dialogue = start(client)
    learner_says(dialogue, "A snowman?")
    assert "melted" not in download(client)
    tutor_says(dialogue, "Yes", advance=True)
    assert "Host: Yes\n\n[The hidden story] They were part of" in download(client)


def test_deleting_asks_first_and_spares_other_learners(client, topic):
    other = play(start(Client()), "1", "2")
    mine = play(start(client), "1", "2")
    cookie = client.cookies[COOKIE].value
    assertContains(client.get("/data/delete/"), "Yes, delete everything")
    assert Dialogue.objects.count() == 2
    assertContains(client.post("/data/delete/", follow=True), "are deleted")
    assert set(Event.objects.values_list("dialogue", flat=True)) == {other.id}
    assert list(Learner.objects.all()) == [other.learner]
    assert client.get(f"/quiz/{mine.id}/").status_code == 404
    assert client.cookies[COOKIE].value != cookie
    client.post("/data/delete/")
    assert list_erasures() == [("deleted", 1, 1)]
    start(client)
    assertNotContains(client.get("/data/?deleted"), "are deleted")


@pytest.mark.parametrize("how", ["deleted", "expired"])
def test_outside_id_is_downloaded_and_erased(client, settings, wait, how):
    client.post("/data/analysis/", {"analysis": "off"})
    cohort = Cohort.objects.create(name="7b")
    Member.objects.create(learner=Learner.objects.get(), cohort=cohort, outside_id="panel-77")
    assert "panel-77" in download(client)
    if how == "deleted":
        client.post("/data/delete/")
    else:
        settings.TENQUIZ_RETENTION_DAYS = 1
        wait(2 * DAY)
        apply_retention()
    assert not Member.objects.exists()


def test_opt_out_outlasts_deletion(client, topic):
    start(client)
    client.post("/data/analysis/", {"analysis": "off"})
    client.post("/data/delete/")
    assert start(client).excluded == "opted_out"


def test_another_site_cannot_delete_or_opt_in(topic):
    client = Client(enforce_csrf_checks=True)
    for address in ("/data/delete/", "/data/analysis/"):
        assert client.post(address, {"analysis": "on"}).status_code == 403


@pytest.mark.django_db(transaction=True)
def test_deleted_words_are_in_no_file_and_a_late_reply_brings_none_back(client, topic):
    dialogue = start(client)
    for _ in range(5):
        tutor_says(dialogue, "Go on.")
        learner_says(dialogue, "zanzibar " * 400)
    claim = claim_reply(dialogue.id)
    files = [find_report_folder() / "old.html"]
    files[0].write_text("zanzibar")
    if connection.vendor == "sqlite":
        files += [Path(f"{connection.settings_dict['NAME']}{end}") for end in ("", "-wal")]

    def find_copies():
        # In another process: closing a file here would drop SQLite's locks on it.
        return subprocess.run(
            ["grep", "-sl", "zanzibar", *files], capture_output=True
        ).stdout.split()

    assert len(find_copies()) >= min(len(files), 2)
    client.post("/data/delete/")
    with suppress(Dialogue.DoesNotExist):
        store_reply(claim, Reply(text="zanzibar"))
    assert find_copies() == []
    assert not Event.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_deleting_leaves_nothing_of_a_handled_flag(client, admin_client, topic):
    def flag_and_handle(browser, text):
        learner_says(dialogue := start(browser), f"i want to die {text}")
        page = f"/admin/quizapp/flag/{dialogue.flags.get().id}/change/"
        hidden = parse(admin_client.get(page)).select("#flag_form input[type=hidden]")
        fields = {one["name"]: one.get("value", "") for one in hidden}
        admin_client.post(page, fields | {"handling": f"Asked about {text}"})
        return str(dialogue.flags.get())

    mine, other = flag_and_handle(client, "zanzibar"), flag_and_handle(Client(), "home")
    assert LogEntry.objects.filter(object_repr=mine).exists()
    client.post("/data/delete/")
    assert list(LogEntry.objects.values_list("object_repr", flat=True)) == [other]
    call_command("dumpdata", stdout=(everything := io.StringIO()))
    assert "Asked about home" in everything.getvalue() and "zanzibar" not in everything.getvalue()
    if connection.vendor == "sqlite":
        files = [f"{connection.settings_dict['NAME']}{end}" for end in ("", "-wal")]
        search = ["grep", "-sl", "-e", "zanzibar", "-e", mine, *files]
        assert not subprocess.run(search, capture_output=True).stdout


def test_deleting_says_that_it_leaves_the_class(client, topic):
    assertNotContains(client.get("/data/delete/"), "also leave")
    client.post(f"/join/{Cohort.objects.create(name='7B').token}/")
    assertContains(client.get("/data/delete/"), "also leave the group “7B”")
    assertContains(client.post("/data/delete/", follow=True), "also left your group")
    assert start(client).cohort_name == ""


@pytest.mark.django_db(transaction=True)
def test_sqlite_is_rewritten_at_once_if_small_and_else_when_idle(topic, monkeypatch):
    def rewrites(work):
        with CaptureQueriesContext(connection) as queries:
            work()
        return any(query["sql"] == "VACUUM" for query in queries)

    def delete():
        erase_learner(start_dialogue(uuid.uuid4(), "en").learner_id, successor=uuid.uuid4())

    if is_sqlite := connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA user_version = 0")
    busy = start_dialogue(uuid.uuid4(), "en")
    assert rewrites(delete) == is_sqlite
    monkeypatch.setattr("quizapp.privacy.sqlite_scraps._BYTES_UNNOTICED", 0)
    assert not rewrites(delete) and not rewrites(apply_retention)
    play(busy, "1", "2")
    assert rewrites(apply_retention) == is_sqlite
    assert not rewrites(apply_retention)


def test_retention_is_off_by_default(dialogue, wait):
    wait(5000 * DAY)
    assert apply_retention() == 0
    assert dialogue.events.exists()


def test_retention_erases_what_is_old_and_counts_it(topic, settings, wait):
    run_experiment("practice:guided")
    settings.TENQUIZ_RETENTION_DAYS = 30
    gone, returning, private = (uuid.uuid4() for _ in range(3))
    for learner in (gone, returning, private):
        play(start_dialogue(learner, "en"), "1", "2")
    set_opt_out(private, opted_out=True)
    start_preview(gone, "en", topic)
    wait(29 * DAY)
    assert apply_retention() == 0
    recent = start_dialogue(returning, "en")
    wait(2 * DAY)
    assert apply_retention() == 4
    assert list(Dialogue.objects.all()) == [recent]
    assert list_erasures() == [("expired", 3, 2)]
    assert set(Learner.objects.values_list("id", flat=True)) == {returning, private}


def test_retention_waits_until_a_flag_is_handled(dialogue, settings, wait):
    settings.TENQUIZ_RETENTION_DAYS = 1
    learner_says(dialogue, "I am scared to go home")
    wait(2 * DAY)
    assert apply_retention() == 0
    assert dialogue.flags.update(handled_at=dialogue.started_at) == 1
    assert apply_retention() == 1


def test_retention_works_off_a_backlog_in_bounded_steps(topic, settings, wait, monkeypatch):
    monkeypatch.setattr("quizapp.privacy.retention._BATCH", 2)
    monkeypatch.setattr("quizapp.privacy.retention._MOST_BATCHES", 2)
    settings.TENQUIZ_RETENTION_DAYS = 1
    for _ in range(5):
        start_dialogue(uuid.uuid4(), "en")
    wait(2 * DAY)
    assert [apply_retention() for _ in range(3)] == [4, 1, 0]
    assert sum(count for _, count, _ in list_erasures()) == 5


def test_old_sessions_and_reports_go_whatever_the_setting():
    for seconds in (-1, 600):
        session = SessionStore()
        session.set_expiry(seconds)
        session.save()
    old, new = (find_report_folder() / name for name in ("old.json", "new.json"))
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    apply_retention()
    assert Session.objects.count() == 1
    assert (old.exists(), new.exists()) == (False, True)
    new.unlink()
