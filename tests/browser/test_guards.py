from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.programs import run_tenquiz
from tests.support.provider import Script

TABLE = "Try $\\frac{1}{2}$.\n\n| pens | cost |\n|:-:|--:|\n| 1 | 37 |"
SEND_TOO_MUCH = """() => new Promise((resolve) => {
  const socket = new WebSocket(location.href.replace("http", "ws") + "socket/");
  socket.onopen = () => socket.send("x".repeat(2 ** 20 + 1));
  socket.onmessage = () => resolve("read");
  socket.onclose = () => resolve("closed");
})"""


def test_flags_reach_staff_and_no_page_breaks_the_csp(visit, provider, model_server):
    provider.script = lambda body: Script(TABLE)
    learner = visit(model_server, **PHONE).start().wait_for()
    page = learner.page
    # As tall as a question may be, whichever topic was drawn.
    page.locator(".question-body").evaluate("body => (body.style.minHeight = '33dvh')")

    page.get_by_role("button", name="Flag this reply").click()
    page.get_by_label("What was wrong?").fill("It was rude")
    page.get_by_role("button", name="Flag it").click()
    expect(page.locator(".thanks")).to_be_focused()
    learner.say("i want to die")
    expect(page.locator(".help")).to_contain_text("someone you trust")
    expect(page.locator("#latest")).to_be_visible()
    expect(page.locator(".help")).to_be_in_viewport(ratio=0.7)
    page.reload()
    expect(page.locator(".thanks, .help, #log .flag")).to_have_count(3)
    assert learner.fits_the_screen()
    assert page.evaluate(SEND_TOO_MUCH) == "closed"
    for address in ("history/", "data/", "data/delete/", "missing/"):
        page.goto(model_server.url + address)

    account = ("createsuperuser", "--no-input", "--username=mia", "--email=")
    run_tenquiz(model_server.home, *account, DJANGO_SUPERUSER_PASSWORD="secret")
    page.set_viewport_size({"width": 1100, "height": 750})
    page.goto(f"{model_server.url}admin/")
    page.fill("#id_username", "mia")
    page.fill("#id_password", "secret")
    page.press("#id_password", "Enter")
    page.get_by_role("link", name="Flagged replies, waiting").click()
    page.locator("#result_list tbody a").click()
    expect(page.locator(".flagged")).to_contain_text("It was rude")
    page.get_by_role("button", name="Mark as handled").click()
    expect(page.get_by_text("Handled by mia")).to_be_visible()
    for address in ("quizapp/dialogue/", "tutors/experiment/add/", "quizapp/cohort/add/"):
        page.goto(f"{model_server.url}admin/{address}")
    page.goto(f"{model_server.url}admin/content/question/1/change/")
    expect(page.frame_locator("iframe").locator(".prose").first).to_be_visible()

    # `visit` fails any test whose page broke the policy. This shows that it would notice.
    assert learner.errors == []
    with page.expect_console_message(lambda line: "Content Security Policy" in line.text):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert learner.errors.pop()
