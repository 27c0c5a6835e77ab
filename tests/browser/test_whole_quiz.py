"""From the home page to the report, through a real server and a real browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.provider import Script
from tests.support.server import serving

WORDS = {
    "en": ("Hint", "Stage 2: now you lead", "You got 2 of 3 on your own", "History"),
    "zh": ("提示", "第 2 阶段：现在由你主导", "你独立做对了 2 道", "记录"),
}


def read_metrics(server):
    [arm] = [a for a in json.loads(server.run("report", "--format=json"))["arms"] if a["started"]]
    assert (arm["started"], arm["completed"]) == (1, 1)
    names = (
        "transfer_correct",
        "solved_unaided",
        "user_correct",
        "transition_accuracy",
        "answer_revealed",
    )
    return [arm["metrics"][name]["overall"]["mean"] for name in names]


@pytest.mark.parametrize(("language", "style"), [("en", "coach"), ("zh", "guided")])
def test_practice_tutor_on_a_phone_over_plain_http(visit, tmp_path, language, style):
    hint, now_you_lead, solved, history = WORDS[language]
    arguments = ("--tutor", f"practice:{style}")
    with serving(
        tmp_path / "home", *arguments, jobs=language == "en", TENQUIZ_HOSTS="quiz.test"
    ) as server:
        learner = visit(server, url=f"http://quiz.test:{server.port}/", **PHONE)
        page = learner.page
        assert not page.evaluate("isSecureContext")
        if language == "zh":
            page.get_by_role("button", name="中文").click()
            expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
        assert learner.fits_the_screen()
        page.locator("button[value=percentages]").click()
        learner.wait_for()
        page.get_by_role("button", name=hint).click()
        expect(learner.replies).to_have_count(2)

        keys = learner.read_keys()
        for stage, key in enumerate(keys[:2], 1):
            expect(page.locator("#question")).to_be_in_viewport()
            expect(page.locator("#question summary")).to_contain_text(str(stage))
            learner.say(key)
            if style == "coach":
                learner.say("I turned each percentage into a multiplier.")
        expect(page.get_by_role("heading", name=now_you_lead)).to_be_attached()
        learner.take_checks(keys[2], None, keys[4])

        expect(page.locator("h1")).to_contain_text(solved)
        expect(page.locator(".answers > div:last-child dd")).to_contain_text(keys[2:] + keys[:2])
        expect(page.locator(".steps math").first).to_be_visible()
        expect(page.locator(".next button")).to_be_visible()
        assert learner.fits_the_screen()
        page.get_by_role("link", name=history).click()
        expect(page.locator(".history a")).to_have_count(1)
        assert read_metrics(server) == pytest.approx([2 / 3, 1, 1, 1, 0], abs=1e-3)


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_model_through_each_sdk(visit, provider, tmp_path, protocol):
    def tutor(body):
        if any(message["role"] == "assistant" for message in body["messages"]):
            return Script("That is right. [[NEXT]]", reasoning="They have it.")
        return Script(r"**Hello.** Is \(y^z\) in dollars? $$\frac{y}{z}$$ What is your answer?")

    provider.script = tutor
    with serving(tmp_path / "home", "--tutor", provider.backend(protocol)) as server:
        learner = visit(server)
        learner.page.locator("button[value=percentages]").click()
        learner.wait_for()
        expect(learner.replies.locator("strong")).to_have_text("Hello.")
        expect(learner.replies.locator("math")).to_have_count(2)
        keys = learner.read_keys()
        for key in keys[:2]:
            learner.say(f"My final answer is {key}")
        learner.take_checks(*keys[2:])
        expect(learner.page.locator("h1")).to_contain_text("3 of 3 on your own. Well done.")
        assert read_metrics(server) == [1, 1, 1, 1, 0]
