import pytest

from content.models import Question
from tests.content.admin.pages import (
    LIST,
    act,
    edit,
    list_errors,
    list_messages,
    log_in,
    parse,
    read_form,
    submit,
)
from tests.content.admin.test_lists import TOPICS, list_rows
from tests.support.lessons import BASIC, PUZZLE, TEMPLATE, add_question, make_topic

OPEN = {"text": "Why?", "kind": "open"}
TOO_FEW = (
    "Until a topic has 3 published checks in a language, its lessons end with no check, and do "
    "not count towards the verdict."
)


@pytest.fixture
def editor(db):
    return log_in("Editors", "ada")


def test_a_check_is_added_from_its_topics_page(editor):
    topic = make_topic(languages=["en"])
    page = parse(editor.get(f"{TOPICS}{topic.id}/change/"))
    assert page.select_one(".advice").text == f"0 of 3 checks{TOO_FEW}"
    address = page.find("a", string="Add a check")["href"]
    assert not parse(editor.get(address)).select_one("#check-advice").has_attr("hidden")

    saved = submit(editor, address, text="What is 6 × 7?", answer="42", status="published")

    assert topic.questions.get(level="check").current.spec.answer == "42"
    assert f"Pens (English): 1 of 3 checks. {TOO_FEW}" in list_messages(saved)


def test_an_open_check_is_refused_by_the_form_the_preview_and_the_list(editor):
    question = add_question(make_topic(), "why", "check", OPEN, status="draft")
    data = read_form(editor.get(f"{LIST}{question.id}/change/"))

    [problem] = editor.post(f"{LIST}{question.id}/preview/", data).json()["problems"]

    assert problem.startswith("A check needs a key that code can mark")
    assert problem in list_errors(edit(editor, question, status="published"))
    assert f"Why?: {problem}" in list_messages(act(editor, "publish", [question]))
    assert Question.objects.get(slug="why").status == "draft"


def test_the_action_marks_all_but_open_questions_and_says_what_is_left(editor):
    topic = make_topic(languages=["en"])
    add_question(topic, "why", "advanced", OPEN)

    done = act(editor, "mark_checks", address=f"{LIST}?level__exact=advanced")

    assert list_messages(done) == [
        "Marked as checks: 1.",
        "Open, and left as they were: 1. A check needs a key that code can mark.",
        "Pens (English): lacks an advanced question",
    ]
    assert Question.objects.get(level="check").changes.get().old == "advanced"
    assert len(list_rows(editor.get(f"{LIST}?level__exact=check"))) == 1


def test_the_list_of_topics_shows_and_filters_what_their_checks_lack(editor):
    for slug, bodies in {"few": [BASIC] * 2, "fixed": [BASIC] * 3, "full": [TEMPLATE] * 3}.items():
        topic = make_topic(slug, languages=["en"])
        for number, body in enumerate(bodies):
            add_question(topic, f"{slug}-{number}", "check", body)
        add_question(topic, f"{slug}-draft", "check", TEMPLATE, status="draft")
        add_question(topic, f"{slug}-held", "check", TEMPLATE, held_back=True)
    add_question(make_topic("riddle", languages=[]), "coat", "puzzle", PUZZLE)

    page = parse(editor.get(TOPICS))

    assert [tag.text for tag in page.select(".tag + .tag")] == ["2 of 3 checks", "No follow-up"]
    assert TOO_FEW in page.text
    for value, rows in {"few-en": ["Few"], "no-follow-up-en": ["Fixed"], "few-zh": []}.items():
        assert list_rows(editor.get(f"{TOPICS}?checks={value}")) == rows
