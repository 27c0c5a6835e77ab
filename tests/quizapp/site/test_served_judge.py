"""`serve --judge`, from the banner to the report, with its own runner and with Celery."""

import json
from contextlib import ExitStack

import pytest

from tests.support.judge import answer
from tests.support.programs import ROOT, run_tenquiz
from tests.support.provider import FakeProvider
from tests.support.server import serving
from tests.support.stack import running_stack

END_A_QUIZ = """
import time, uuid
from evaluation.models import ServedJudge
from quizapp.lobby.start import start_dialogue
from tests.support.lessons import make_topic, play
make_topic()
play(start_dialogue(uuid.uuid4(), "en", "pens"), "481", "667")
while not ServedJudge.objects.get().caught_up:
    time.sleep(0.2)
"""


@pytest.mark.parametrize("redis", [False, True])
def test_a_dialogue_is_judged_as_it_ends(tmp_path, redis):
    with FakeProvider(answer) as provider, ExitStack() as held:
        home, env = tmp_path / "home", {}
        if redis:
            stack = held.enter_context(running_stack(tmp_path, daphnes=0, proxy=False))
            home, env = stack.home, stack.env
        flags = "--judge", provider.backend("openai"), "--judge-option", "temperature=0"
        server = held.enter_context(serving(home, *flags, jobs=True, **env))
        assert "Judge:           openai:fake-model, as dialogues end" in server.banner
        assert len(provider.requests) == 1

        run_tenquiz(home, "shell", "-c", END_A_QUIZ, **env | {"PYTHONPATH": str(ROOT)})
        found = json.loads(server.run("report", "--format", "json"))

        assert found["experiment"] == "practice"
        assert found["sources"]["user_correct"]["scorer"] == "openai:fake-model#temperature=0"
        assert len(provider.requests) == 5
