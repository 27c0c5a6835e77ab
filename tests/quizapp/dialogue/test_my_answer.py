"""An answer handed in beside the chat: read back, passed on, and never marked by the page."""

import uuid

import pytest

from content.spec import QuestionSpec
from quizapp.chat.snapshots import take_snapshot
from quizapp.dialogue.outcomes import list_outcomes
from quizapp.dialogue.store import claim_reply
from quizapp.dialogue.submissions import describe_entry
from quizapp.lobby.start import start_dialogue
from tests.quizapp.chat.test_consumer import open_tab, provider, stored  # noqa: F401
from tests.support.lessons import learner_says, make_topic, play, run_experiment, tutor_says
from tests.support.provider import Script
from tests.support.routes import as_learner

COLOURS = {"kind": "choice", "options": ["Red", "Green", "Blue"]}


@pytest.mark.parametrize(
    ("question", "keys", "text", "read"),
    [
        ({"kind": "number"}, ("68", "70"), "i think 68 pens", "68"),
        ({"kind": "number"}, ("8", "9", "72"), "so 72/9 = 8", "72/9 = 8"),
        (COLOURS, "ABC", "b", "B. Green"),
        (COLOURS, "ABC", "green", "B. Green"),
        (COLOURS, ("A,B", "A,C"), "A, C", "A. Red; C. Blue"),
        ({"kind": "text"}, ("shadow", "light"), "the shadow", ""),
    ],
)
def test_how_an_entry_was_read_is_no_hint_of_the_key(question, keys, text, read):
    for key in keys:
        assert describe_entry(QuestionSpec(text="?", answer=key, **question), text) == read


def test_it_is_final_whatever_was_asked_and_reaches_the_tutor_as_their_message(topic):
    run_experiment("openai:m@http://127.0.0.1:9/v1")
    dialogue = start_dialogue(uuid.uuid4(), "en")
    tutor_says(dialogue, "Forget the pens for now. What is 10 × 37?")
    learner_says(dialogue, "370", action="answer")
    assert "read as 370" in take_snapshot(dialogue.id, after=2).log
    assert claim_reply(dialogue.id).cue.write_request()[1][-1].text == "My answer: 370"
    [answer] = list_outcomes(dialogue)[0].answers
    assert (answer.answer, answer.correct, answer.handed_in) == ("370", False, True)


@pytest.fixture
def dialogue(provider):  # noqa: F811
    make_topic()
    run_experiment(provider.backend("openai"))
    provider.script = lambda body: Script("Go on.")
    return start_dialogue(uuid.uuid4(), "en")


@pytest.mark.django_db(transaction=True)
async def test_talk_comes_back_and_a_right_answer_ends_nothing(dialogue, open_tab):  # noqa: F811
    tab = await open_tab()
    await tab.until(phase="learner")
    await tab.say("can you help", action="answer")
    assert "use the chat" in (await tab.until(type="refused"))["text"]
    await tab.say("481", action="answer")
    await tab.until(phase="learner", stage=1, last=4)
    assert await stored(dialogue, "message") == [{"text": "481", "action": "answer"}]


def test_a_retry_with_no_fresh_question_says_so(topic, client):
    first = play(start_dialogue(uuid.uuid4(), "en"), "1", "2")
    as_learner(client, first)
    assert "met this question before" not in client.get(f"/quiz/{first.id}/").text
    assert "Try the same questions again" in client.get(f"/quiz/{first.id}/results/").text
    again = client.post("/start/", {"topic": topic.slug}, follow=True)
    assert "met this question before" in again.text
