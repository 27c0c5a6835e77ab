import threading

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.provider import Script


def test_deleting_mid_reply_stops_the_open_quiz(visit, provider, model_server):
    provider.script = lambda body: Script("Go on.")
    learner = visit(model_server, **PHONE).start().wait_for()
    gate = threading.Event()
    provider.script = lambda body: Script("One two three four five six seven eight.", gate=gate)
    learner.type("hello")
    expect(learner.page.locator("#draft")).to_contain_text("One two")
    other = learner.page.context.new_page()
    other.goto(model_server.url)
    try:
        for link in ("Your data", "Delete my data"):
            other.get_by_role("link", name=link).first.click()
        other.get_by_role("button", name="Yes, delete everything").click()
        expect(other.get_by_role("status")).to_contain_text("are deleted")
        expect(learner.page.locator(".start button")).to_be_visible()
    finally:
        gate.set()
