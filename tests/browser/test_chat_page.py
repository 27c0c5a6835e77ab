import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, Learner
from tests.support.programs import query
from tests.support.provider import Script


@pytest.fixture
def learner(visit, provider, model_server):
    provider.script = lambda body: Script("Go on.")
    return visit(model_server).start().wait_for()


@pytest.fixture
def gate():
    yield (gate := threading.Event())
    gate.set()


def test_enter_during_composition_does_not_send(learner):
    learner.box.focus()
    keyboard = learner.page.context.new_cdp_session(learner.page)
    keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    keyboard.send("Input.insertText", {"text": "你"})
    learner.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    learner.box.press("Shift+Enter")
    learner.box.press_sequentially("好")
    learner.box.press("Enter")
    expect(learner.messages.locator("p")).to_have_text(["你\n好"])


def test_reply_streams_outside_the_log_and_enters_it_once(learner, provider, gate):
    provider.script = lambda body: Script("One two three four five six seven eight.", gate=gate)
    learner.page.evaluate(
        """() => new MutationObserver((changes) => changes.forEach((change) => {
            window.heard = (window.heard ?? "") + [...change.addedNodes].map((n) => n.textContent);
        })).observe(log, {childList: true, subtree: true})"""
    )
    learner.type("hello")
    expect(learner.page.locator("[aria-hidden=true] #draft")).to_contain_text("One two")
    expect(learner.replies).to_have_count(1)
    gate.set()
    expect(learner.replies).to_have_count(2)
    assert learner.page.evaluate("heard").count("One two") == 1


def test_scrolling_up_stops_the_auto_scroll(learner, provider, gate):
    lines = "".join(f"Line {number:03}\n\n" for number in range(120))
    provider.script = lambda body: Script(lines, gate=gate, chunk_size=40)
    page = learner.page
    learner.type("hello")
    expect(page.locator("#draft").get_by_text("Line 058")).to_be_in_viewport()
    page.locator("#scroller").hover()
    page.mouse.wheel(0, -5000)
    expect(learner.replies.first).to_be_in_viewport()
    gate.set()
    expect(page.locator("#log").get_by_text("Line 119")).not_to_be_in_viewport()
    learner.wait_for()
    expect(learner.replies.first).to_be_in_viewport()
    page.get_by_role("button", name="Latest").click()
    expect(page.get_by_text("Line 119")).to_be_in_viewport()


def test_reload_keeps_the_reply_the_typing_and_the_clock(learner, provider, gate):
    page = learner.page
    page.get_by_role("button", name="+5 min").click()
    expect(page.locator("#time")).to_contain_text("14:")
    provider.script = lambda body: Script("One two three four five six seven eight.", gate=gate)
    learner.type("hello")
    stopped_at = learner.wait_for("replying").page.locator("#time").inner_text()
    learner.box.fill("half a thought")
    page.reload()
    expect(page.locator("#draft")).to_contain_text("One two")
    expect(learner.box).to_have_value("half a thought")
    expect(page.locator("#time")).to_have_text(stopped_at)
    expect(page.locator("#extend")).to_be_hidden()
    gate.set()
    expect(learner.replies).to_have_count(2)
    expect(learner.messages).to_have_count(1)


def test_second_tab_follows_along(learner):
    second = Learner(learner.page.context.new_page(), learner.server)
    second.page.goto(learner.page.url)
    second.say("from the second tab")
    learner.page.get_by_role("button", name="Skip", exact=True).click()
    learner.page.get_by_role("button", name="Skip it").click()
    for tab in (learner, second):
        expect(tab.page.locator("#question")).to_contain_text("Stage 2 of 2")
        expect(tab.replies).to_have_count(3)
        expect(tab.messages).to_have_count(1)


def test_message_sent_while_cut_off_arrives_once(learner):
    page, line = learner.page, {"up": False}
    page.route_web_socket(
        "**/socket/", lambda s: s.connect_to_server() if line["up"] else s.close()
    )
    page.reload()
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    learner.type("sent in a tunnel")
    page.reload()
    expect(page.locator("#unsent")).to_contain_text("sent in a tunnel")
    line["up"] = True
    expect(learner.replies).to_have_count(2)
    expect(page.get_by_text("sent in a tunnel")).to_have_count(1)
    expect(page.get_by_text("Reconnecting")).to_be_hidden()


def test_overlong_message_stays_in_the_box(learner):
    learner.type("x" * 4001)
    expect(learner.page.get_by_text("too long")).to_be_visible()
    expect(learner.box).to_have_value("x" * 4001)


def test_failed_reply_offers_a_retry(learner, provider):
    provider.script = lambda body: Script(status=400, error={"message": "no"})
    learner.type("hello")
    expect(learner.page.get_by_text("could not answer just now")).to_be_visible()
    provider.script = lambda body: Script("Back again.")
    learner.page.get_by_role("button", name="Try again").click()
    expect(learner.replies.last).to_contain_text("Back again.")


def test_a_phone_taps_an_answer_and_types_a_new_line(visit, provider, model_server):
    provider.script = lambda body: Script(f"I heard: {body['messages'][-1]['content']}")
    learner = visit(model_server, **PHONE).start().wait_for()
    page, dialogue = learner.page, learner.page.url.split("/")[4].replace("-", "")
    colours = '{"text": "Which?", "kind": "choice", "options": ["Red", "Green"], "answer": "A"}'
    where = f"WHERE dialogue_id = '{dialogue}' RETURNING id"
    query(model_server.home, f"UPDATE quizapp_stage SET question = '{colours}' {where}")
    page.reload()
    for option in ("Red", "Green"):
        page.get_by_role("radio", name=option).tap()
    expect(page.get_by_label("My answer")).to_have_value("B")
    page.get_by_role("button", name="Hand in").dblclick()
    expect(learner.replies.last).to_contain_text("I heard: My answer: B")
    expect(learner.messages).to_contain_text(["read as B. Green"])
    learner.box.fill("one")
    learner.box.press("Enter")
    expect(learner.box).to_have_value("one\n")
    expect(learner.messages).to_have_count(1)
    assert learner.fits_the_screen()


def test_wide_formula_scrolls_inside_its_bubble(visit, provider, model_server):
    provider.script = lambda body: Script(f"$${' + '.join('x' * 60)}$$\n\n{'y' * 200}")
    learner = visit(model_server, **PHONE).start().wait_for()
    bubble = learner.replies.first.bounding_box()
    assert bubble["x"] + bubble["width"] <= PHONE["viewport"]["width"]
    assert learner.page.evaluate("scroller.scrollWidth <= scroller.clientWidth")
