"""The closing check and the situation puzzle, on a phone."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.provider import Script
from tests.support.server import serving


def test_a_check_is_answered_alone_and_once(visit, tmp_path):
    arguments = ("--protocol", "quiz-with-check", "--tutor", "practice:guided")
    with serving(tmp_path / "home", *arguments) as server:
        learner = visit(server, **PHONE)
        page = learner.page
        page.locator("button[value=percentages]").click()
        *lesson, key = learner.wait_for().read_keys()
        for answer in lesson:
            learner.say(answer)
        expect(page.locator("#question summary")).to_contain_text("On your own")
        expect(page.get_by_role("button", name="Hint")).to_be_hidden()
        expect(page.locator("#log .turn:visible")).to_have_count(1)
        # A second Enter, from someone still chatting, hands nothing in.
        learner.type(lesson[-1])
        page.keyboard.press("Enter")
        expect(learner.box).to_have_value(lesson[-1])
        learner.type(key)
        page.get_by_role("button", name="Hand it in").click()
        page.get_by_role("link", name="See your results").click()
        expect(page.locator("h1")).to_have_text("You solved it on your own. Well done.")


def test_a_check_after_a_lesson_cut_short_says_so_and_drops_its_warning(visit, tmp_path):
    stage = '[[stages]]\nlevel = "basic"\nlead = "learner"\n'
    text = f'name = "brief"\nversion = 1\nseconds = 59\n{stage * 2}tutor = false\nseconds = 240'
    (tmp_path / "brief.toml").write_text(text)
    with serving(tmp_path / "home", "--protocol", tmp_path / "brief.toml") as server:
        page = visit(server, **PHONE).start().wait_for().page
        expect(page.locator("#status")).to_have_text("One minute left.")
        page.locator("#skip").click()
        page.locator("#really-skip").click()
        expect(page.locator("#question summary")).to_contain_text("On your own")
        expect(page.locator("#status")).to_be_empty()
        expect(page.locator("#log .turn:visible")).to_have_count(0)
        expect(page.get_by_text("You skipped this question")).to_be_visible()


def test_a_check_after_the_last_turn_says_why_the_tutor_is_gone(visit, tmp_path):
    stage = '[[stages]]\nlevel = "basic"\nlead = "learner"\n'
    text = f'name = "brief"\nversion = 1\nseconds = 600\n{stage}turns = 1\n{stage}tutor = false'
    (tmp_path / "brief.toml").write_text(text)
    with serving(tmp_path / "home", "--protocol", tmp_path / "brief.toml") as server:
        learner = visit(server, **PHONE).start()
        learner.say("I am stuck.")
        expect(learner.page.locator("#question summary")).to_contain_text("On your own")
        expect(learner.page.locator("#log .turn:visible")).to_have_count(1)
        expect(learner.page.get_by_text("That was your last turn")).to_be_visible()


def test_a_puzzle_counts_questions_and_ends_with_its_story(visit, provider, tmp_path):
    provider.script = lambda body: Script("No, since…" if len(body["messages"]) < 3 else "[[NEXT]]")
    arguments = ("--protocol", "situation-puzzle", "--tutor", provider.backend("openai"))
    with serving(tmp_path / "home", *arguments) as server:
        learner = visit(server, **PHONE).start()
        page = learner.page
        expect(page.locator("#turns")).to_have_text("Questions left: 20")
        learner.say("Was it at night?")
        expect(learner.replies.locator(".prose")).to_have_text("No")
        expect(page.locator("#turns")).to_have_text("Questions left: 19")
        assert learner.fits_the_screen()
        [story] = learner.read_keys()
        learner.type("Then I know.")
        page.get_by_role("link", name="See your results").click()
        expect(page.locator(".outcome")).to_contain_text(story.split()[-1])
