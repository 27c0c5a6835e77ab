"""The closing check and the situation puzzle, on a phone."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.support.programs import query
from tests.support.provider import Script
from tests.support.server import serving


def test_a_quiz_runs_from_its_baseline_through_checks_to_a_follow_up(visit, tmp_path):
    with serving(tmp_path / "home", "--baseline", "--tutor", "practice:guided") as server:
        learner = visit(server, **PHONE)
        page = learner.page
        page.locator("button[value=percentages]").click()
        page.get_by_label("Your answer").first.fill("12")
        page.get_by_role("button", name="Start the lesson").click()
        expect(page.get_by_label("Your answer").last).to_be_focused()
        page.get_by_label("I don't know").last.check()
        page.get_by_role("button", name="Start the lesson").dblclick()
        keys = learner.wait_for().read_keys()[2:]
        other_tab = page.context.new_page()
        other_tab.goto(page.url)
        for answer in keys[:2]:
            learner.say(answer)
        learner.take_checks()
        for tab in (page, other_tab):
            expect(tab.locator("#question summary")).to_contain_text("Question 1 of 3")
            expect(tab.locator("#log .turn")).to_have_count(0)
            expect(tab.locator("[data-action]:visible, #extend:visible")).to_have_count(0)
        other_tab.close()
        # A second Enter, from someone still chatting, hands nothing in.
        learner.type(keys[1])
        page.keyboard.press("Enter")
        expect(learner.box).to_have_value(keys[1])
        learner.hand_in(keys[2])
        page.reload()
        expect(page.locator("#question summary")).to_contain_text("Question 2 of 3")
        expect(page.locator("#unsent .turn")).to_have_count(0)
        learner.hand_in(None)
        learner.hand_in(keys[4])
        expect(page.locator("h1")).to_have_text("You got 2 of 3 on your own.")

        link = page.get_by_label("Your private link").input_value()
        query(server.home, "UPDATE quizapp_followup SET opens_at = '2026-01-01' RETURNING id")
        later = visit(server, url=link, **PHONE)
        for box in later.page.get_by_label("I don't know").all():
            box.check()
        later.page.get_by_role("button", name="Hand them in").dblclick()
        expect(later.page.locator(".steps")).to_have_count(2)
        assert later.fits_the_screen()
        assert [bool(line.get("follows")) for line in server.export() if "stages" in line] == [0, 1]


def test_a_check_after_a_lesson_cut_short_says_so_and_drops_its_warning(visit, tmp_path):
    stage = '[[stages]]\nlevel = "basic"\nlead = "learner"\n'
    text = f'name = "brief"\nversion = 1\nseconds = 59\n{stage * 2}tutor = false\nseconds = 240'
    (tmp_path / "brief.toml").write_text(text)
    with serving(tmp_path / "home", "--protocol", tmp_path / "brief.toml") as server:
        page = visit(server, **PHONE).start().wait_for().page
        expect(page.locator("#status")).to_have_text("One minute left.")
        page.locator("#skip").click()
        page.locator("#really-skip").click()
        expect(page.get_by_text("You skipped this question")).to_be_visible()
        page.get_by_role("button", name="I'm ready").click()
        expect(page.locator("#question summary")).to_contain_text("On your own")
        expect(page.locator("#status")).to_be_empty()
        expect(page.locator("#log .turn")).to_have_count(0)


def test_a_check_after_the_last_turn_says_why_the_tutor_is_gone(visit, tmp_path):
    stage = '[[stages]]\nlevel = "basic"\nlead = "learner"\n'
    text = f'name = "brief"\nversion = 1\nseconds = 600\n{stage}turns = 1\n{stage}tutor = false'
    (tmp_path / "brief.toml").write_text(text)
    with serving(tmp_path / "home", "--protocol", tmp_path / "brief.toml") as server:
        learner = visit(server, **PHONE).start()
        learner.say("I am stuck.")
        expect(learner.page.get_by_text("That was your last turn")).to_be_visible()
        expect(learner.page.get_by_text("Now try 1 question on your own")).to_be_visible()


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
