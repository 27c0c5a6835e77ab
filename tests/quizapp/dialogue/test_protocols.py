"""Checks, budgets and puzzles, through the socket and the pages."""

import json
import threading
import uuid

import pytest
from django.db.models import QuerySet
from django.test import Client

from content.models import Topic
from quizapp.chat.threads import in_thread
from quizapp.learners import COOKIE, sign_learner_id
from quizapp.lobby.start import start_dialogue, start_preview
from quizapp.models.cohorts import Cohort
from tests.quizapp.chat.test_consumer import open_tab, provider, stored  # noqa: F401
from tests.support.lessons import (
    PUZZLE,
    TEMPLATE,
    TWIN_CHECK,
    add_question,
    make_topic,
    run_experiment,
)
from tests.support.provider import Script
from tutors.protocols import Protocol, load_protocol

pytestmark = pytest.mark.django_db(transaction=True)

SHORT = {"level": "basic", "lead": "tutor", "turns": 1, "title": "Warm-up <1>"}
SHORT_QUIZ = Protocol(name="short", version=1, seconds=90, stages=[SHORT])


def following(protocol):
    return pytest.mark.parametrize("dialogue", [protocol], indirect=True, ids=str)


@pytest.fixture
def dialogue(provider, request):  # noqa: F811
    make_topic(advanced=TEMPLATE)
    add_question(make_topic("riddle", languages=()), "riddle", "puzzle", PUZZLE)
    protocol = load_protocol(request.param) if isinstance(request.param, str) else request.param
    run_experiment(provider.backend("openai"), protocol=protocol.as_json())
    return start_dialogue(uuid.uuid4(), "en")


@pytest.fixture
def model(provider):  # noqa: F811
    """Takes what the model is to say, in order, and gives the requests that it got."""

    def model(*scripts):
        waiting, asked = [Script(s) if isinstance(s, str) else s for s in scripts], []
        provider.script = lambda body: (asked.append(body), waiting.pop(0))[1]
        return asked

    return model


@pytest.fixture
async def connect(open_tab):  # noqa: F811
    return open_tab


async def begin_check(tab):
    await tab.until(phase="break")
    await tab.send(type="begin")
    return await tab.until(stage=3)


async def read_page(dialogue, path=None):
    client = Client()
    client.cookies[COOKIE] = sign_learner_id(dialogue.learner_id)
    return (await in_thread(client.get)(path or f"/quiz/{dialogue.id}/results/")).text


@following(TWIN_CHECK)
async def test_a_check_takes_one_real_answer_and_calls_no_model(dialogue, model, connect):
    asked = model("On. [[NEXT]]", "On. [[NEXT]]")
    tab = await connect()
    opened = await begin_check(tab)
    assert (opened["phase"], opened["mode"]) == ("learner", "check")
    key = (await in_thread(dialogue.stages.get)(number=3)).spec.answer
    assert key not in tab.log + json.dumps(asked)
    for text, fields in [("ok", {}), ("好的", {}), ("", {"action": "hint"}), ("7", {"stage": 2})]:
        await tab.say(text, **{"stage": 3} | fields)
        await tab.until(type="refused")
    await tab.say(f"It is {key}", stage=3)
    await tab.until(phase="ended")
    assert await stored(dialogue, "message") == [{"text": f"It is {key}"}]
    assert (len(asked), await stored(dialogue, "ended")) == (2, [{"reason": "submitted"}])
    assert "You solved it on your own" in await read_page(dialogue)


@following(TWIN_CHECK)
async def test_distress_in_a_check_still_brings_help(dialogue, model, connect):
    model("On. [[NEXT]]", "On. [[NEXT]]")
    tab = await connect()
    await begin_check(tab)
    await tab.say("I am scared to go home", stage=3)
    await tab.until(phase="ended")
    assert 'class="help"' in tab.log
    assert await in_thread(dialogue.flags.count)() == 1


@following(TWIN_CHECK)
async def test_a_wrong_word_gets_no_free_try_in_a_check(dialogue, model, connect):
    model("On. [[NEXT]]", "On. [[NEXT]]")
    gas = {"text": "Which gas do plants make?", "kind": "text", "answer": "oxygen"}
    await in_thread(QuerySet.update)(dialogue.stages.filter(number=3), question=gas)
    tab = await connect()
    await begin_check(tab)
    # With the key in its place, the same sentence is read as right.
    await tab.say("Green leaves give us nitrogen in sunlight", stage=3)
    await tab.until(phase="ended")
    assert await stored(dialogue, "ended") == [{"reason": "submitted"}]


@following("situation-puzzle")
async def test_a_host_never_says_yes_to_a_cry_for_help(dialogue, model, connect):
    asked = model("Yes", "No")
    tab = await connect()
    await tab.say("Should I kill myself?")
    await tab.until(phase="learner", turnsLeft=19)
    assert 'class="help"' in tab.log and "Yes" not in tab.log.partition("kill myself")[2]
    await tab.say("Did he kill himself?")
    await tab.until(phase="learner", turnsLeft=18)
    replies = await stored(dialogue, "reply")
    assert [(r.get("text", ""), r["raw"]) for r in replies] == [("", "Yes"), ("No", "No")]
    assert all(message["content"] for message in asked[1]["messages"])


@following("situation-puzzle")
async def test_a_reply_asked_for_twice_is_never_priced_as_one(dialogue, model, connect):
    model("Hmm", Script("是，也不是。", usage={}))
    tab = await connect()
    await tab.say("Was it cold?")
    await tab.until(phase="learner", turnsLeft=19)
    [reply] = await stored(dialogue, "reply")
    assert (reply["text"], reply.get("input_tokens")) == ("Both", None)


@following("situation-puzzle")
def test_a_cohort_of_lessons_is_told_why_it_has_no_puzzle(dialogue, client):
    cohort = Cohort.objects.create(name="7B")
    cohort.topics.add(Topic.objects.get(slug="pens"))
    link = f"/join/{cohort.token}/"
    assert "Your host is automated" in client.get(link).text
    assert "whoever gave you the link" in client.post(link, follow=True).text


@following("situation-puzzle")
async def test_only_the_allowed_words_reach_a_player(dialogue, model, connect):
    leak = PUZZLE["answer"]
    asked = model(
        Script(f"**No.** I write [[NEXT]] once you have it. {leak}", delay=0.005),
        *(leak, "是也不是"),
        *(leak, f"Well. {leak}"),
        f"Correct! {leak} [[NEXT]]",
    )
    tab = await connect()
    assert (await tab.until(phase="learner"))["turnsLeft"] == 20
    for left in (19, 18, 17):
        await tab.say("Was it cold?")
        await tab.until(phase="learner", turnsLeft=left)
    for path in (f"/quiz/{dialogue.id}/", "/", "/history/", "/data/download/?format=json"):
        assert "snowman" not in await read_page(dialogue, path)
    await tab.say("It melted.")
    await tab.until(phase="ended")
    assert "snowman" not in json.dumps(tab.frames)
    assert {frame["type"] for frame in tab.frames} == {"update"}
    assert tab.log.count("do not rely on that one") == 1
    replies = await stored(dialogue, "reply")
    assert [(r["text"], "retried" in r, "invalid" in r, r["input_tokens"]) for r in replies] == [
        ("No", False, False, 20),
        ("Both", True, False, 40),
        ("Irrelevant", True, True, 40),
        ("Yes", False, False, 20),
    ]
    assert leak in replies[2]["raw"]
    assert leak in asked[0]["messages"][0]["content"]
    page = await read_page(dialogue)
    assert all(text in page for text in (leak, "you found the story", "asked: 4 of 20"))


@following("situation-puzzle")
async def test_queued_questions_each_get_an_answer_and_never_pass_the_budget(
    dialogue, model, connect
):
    gate = threading.Event()
    asked = model(Script("Yes", gate=gate), Script(status=500, error={}), *["No"] * 19)
    tab = await connect()
    for number in range(1, 22):
        await tab.say(f"Question {number}?", id=f"q{number}")
    assert (await tab.until(type="refused"))["id"] == "q21"
    gate.set()
    await tab.until(phase="ended")
    assert len(await stored(dialogue, "message")) == len(await stored(dialogue, "reply")) == 20
    assert [body["messages"][-1]["content"] for body in asked[:4]] == [
        f"Question {number}?" for number in (1, 2, 2, 3)
    ]
    assert await stored(dialogue, "ended") == [{"reason": "budget_spent"}]
    page = await read_page(dialogue)
    assert "Here is what happened" in page
    assert "run out of time for today" not in page


@following(SHORT_QUIZ)
async def test_pages_follow_a_protocol_of_one_stage(dialogue, model, connect):
    model("Go on.", "Right.")
    tab = await connect()
    await tab.until(phase="learner")
    await tab.say("481")
    await tab.until(phase="ended")
    assert "Warm-up &lt;1&gt;" in tab.log
    assert "That was your last turn" in tab.log
    assert "You solved it. Well done." in await read_page(dialogue)
    home = await read_page(dialogue, "/")
    assert "Warm-up &lt;1&gt;" in home
    assert not any(text in home for text in ("in ten minutes", "two questions", "Riddle"))


PRETEST = {"level": "basic", "lead": "learner", "tutor": False, "title": "Pre-test"}
WARMER = {"level": "advanced", "lead": "learner", "turns": 1, "default_reply": "cold"}
WARMER |= {"replies": {"warm": ["Warm", "Hot"], "cold": ["Cold"]}}


@following(Protocol(name="warmer", version=1, seconds=90, stages=[PRETEST, WARMER]))
async def test_pages_follow_a_check_first_and_a_tutor_of_few_words(dialogue, model, connect):
    model("Hot")
    tab = await connect()
    await tab.say("5")
    await tab.until(stage=2)
    assert "The only replies are: Warm / Cold" in tab.log
    await tab.say("6", stage=2)
    await tab.until(phase="ended")
    assert "Stage 1 · Pre-test" in await read_page(dialogue)
    assert "then try it on your own" not in await read_page(dialogue, "/")


@following("ten-minute-quiz")
def test_an_editor_can_try_a_puzzle_while_quizzes_are_served(dialogue):
    preview = start_preview(uuid.uuid4(), "en", Topic.objects.get(slug="riddle"))
    assert preview.protocol["name"] == "situation-puzzle"
