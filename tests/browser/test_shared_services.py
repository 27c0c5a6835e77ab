import json
import threading

from playwright.sync_api import expect

from tests.browser.conftest import Learner
from tests.support.programs import run_tenquiz
from tests.support.provider import Script
from tests.support.server import serving
from tests.support.services import postgres_url, redis_url


def test_two_processes_share_a_quiz_and_one_outlives_the_other(visit, provider, tmp_path):
    home, gate = tmp_path / "home", threading.Event()
    provider.script = lambda body: Script("What is your answer?")
    arguments = ("--tutor", provider.backend("openai"))
    with postgres_url() as database, redis_url() as layer:
        env = {"DATABASE_URL": database, "REDIS_URL": layer, "TENQUIZ_LEASE_SECONDS": "2"}
        assert "migrate" in run_tenquiz(home, "report", check=False, **env).stderr
        run_tenquiz(home, "migrate", **env)
        with serving(home, *arguments, **env) as first, serving(home, *arguments, **env) as second:
            learner = visit(first).start().wait_for()
            other = Learner(learner.page.context.new_page(), second)
            other.page.goto(learner.page.url.replace(first.url, second.url))
            learner.say("hello")
            expect(other.replies).to_have_count(2)

            provider.script = lambda body: Script("This reply dies with its process.", gate=gate)
            other.page.close()
            learner.type("again")
            expect(learner.page.locator("#draft")).to_contain_text("This")
            provider.script = lambda body: Script("On we go. [[NEXT]]")
            first.process.kill()
            gate.set()
            learner.page.goto(learner.page.url.replace(first.url, second.url))
            learner.wait_for("ended").page.locator("#results").click()
            expect(learner.page.locator(".next")).to_be_visible()

            [dialogue] = second.export()
            said = [turn["text"] for turn in dialogue["stages"][0]["turns"]]
            assert said[1::2] == ["hello", "again"]
            assert said[4:] == ["On we go."]
            [arm] = json.loads(second.run("report", "--format=json"))["arms"]
            assert arm["metrics"]["transition_accuracy"]["overall"]["mean"] == 0
