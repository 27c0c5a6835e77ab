import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from content.admin import actions
from content.banks import read_bank
from content.models import Question, QuestionChange, QuestionVersion, Topic
from quizapp.lobby.start import start_dialogue
from tests.content.admin.pages import LIST, act, confirm, list_messages, log_in, parse
from tests.support.lessons import BASIC, add_question, make_topic, run_experiment

TOPICS = "/admin/content/topic/"
FAULTY = BASIC | {"text": "Faulty", "mistakes": [{"answer": "481", "feedback": "No."}]}


@pytest.fixture
def editor(db):
    return log_in("Editors", "ada")


def list_rows(response):
    return [row.th.text for row in parse(response).select("#result_list tbody tr")]


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("q=boxes", 2),
        ("q=钢笔", 4),
        ("q=almanac", 1),
        ("kind=open", 1),
        ("in_topic=none", 1),
        ("in_topic={topic}&language__exact=zh", 2),
        ("in_topic=nonsense", 0),
    ],
)
def test_search_and_filters_narrow_the_list(editor, query, count):
    topic = make_topic()
    add_question(None, "why", "", {"text": "Why?", "kind": "open"}, source="Almanac")

    assert len(list_rows(editor.get(f"{LIST}?{query.format(topic=topic.id)}"))) == count


@pytest.mark.parametrize(
    "action", [None, "publish", "retire", "hold_back", "mark_checks", "delete_selected"]
)
def test_queries_do_not_grow_with_the_bank(editor, action):
    def count_queries():
        Question.objects.update(status="draft", held_back=False, level="basic")
        with CaptureQueriesContext(connection) as queries:
            act(editor, action) if action else (editor.get(LIST), editor.get(TOPICS))
        return len(queries)

    make_topic()
    few = count_queries()
    for number in range(5):
        make_topic(f"more-{number}")

    assert count_queries() == few


def test_no_page_lists_every_topic(editor):
    make_topic()
    Topic.objects.create(field=Topic.objects.get().field, slug="far", title_en="Faraway")

    for address in (LIST, f"{LIST}add/", f"{LIST}{Question.objects.first().id}/change/"):
        assert "Faraway" not in editor.get(address).text


@pytest.mark.parametrize("seconds", [0, 60])
def test_publishing_names_refusals_and_gaps_however_many_pages_it_takes(
    editor, monkeypatch, seconds
):
    monkeypatch.setattr(actions, "_SECONDS_A_REQUEST", seconds)
    topic = make_topic(languages=[])
    add_question(topic, "bad", "advanced", FAULTY, status="draft")
    add_question(topic, "good", "basic", BASIC, status="draft")
    add_question(None, "loose", "", BASIC, status="draft")
    add_question(topic, "old", "advanced", BASIC, status="retired")
    address = f"{LIST}?status__exact=draft"

    response, pages = act(editor, "publish", address=address), 1
    while parse(response).select("#action-form"):
        response, pages = confirm(editor, response, address), pages + 1

    assert pages == (1 if seconds else 3)
    assert {q.slug for q in Question.objects.filter(status="published")} == {"good", "loose"}
    assert list_messages(response) == [
        "Published: 2.",
        "Failed their checks, and not published: 1.",
        "Faulty: The common mistake “481” would be marked correct.",
        "1 published question is in no topic, so learners do not meet it yet.",
        "Pens (English): lacks an advanced question",
    ]


@pytest.mark.parametrize(
    ("action", "name", "old", "new"),
    [
        ("retire", "status", "published", "retired"),
        ("unpublish", "status", "published", "draft"),
        ("hold_back", "held_back", False, True),
        ("release", "held_back", True, False),
    ],
)
def test_select_all_changes_the_filtered_questions_and_their_history(
    editor, action, name, old, new
):
    make_topic(**{name: old})

    for _again in range(2):
        act(editor, action, address=f"{LIST}?language__exact=zh&q=pen")

    assert set(Question.objects.values_list("language", name)) == {("en", old), ("zh", new)}
    changes = QuestionChange.objects.values_list("name", "old", "new", "author")
    assert list(changes) == [(name, str(old), str(new), "ada")] * 2


def test_only_unused_and_unpublished_questions_are_deleted(editor):
    run_experiment("practice:guided")
    make_topic()
    start_dialogue(uuid.uuid4(), "en", "pens")
    act(editor, "unpublish")
    add_question(None, "live", "", BASIC)

    page = act(editor, "delete_selected")

    assert [count.text for count in parse(page).select(".counts dd")] == ["2", "3"]
    assert Question.objects.count() == 5
    confirm(editor, page)
    assert [q.language for q in Question.objects.all()] == ["en"] * 3
    assert QuestionVersion.objects.count() == 3
    connection.check_constraints()
    for question in Question.objects.all():
        assert editor.post(f"{LIST}{question.id}/delete/", {"post": "yes"}).status_code == 403


def test_one_unused_draft_is_deleted_from_its_page(editor):
    question = add_question(None, "one", "", BASIC, status="draft")

    confirm(editor, editor.get(f"{LIST}{question.id}/delete/"), f"{LIST}{question.id}/delete/")

    assert not Question.objects.exists()


def test_only_empty_topics_are_deleted(editor):
    make_topic()
    make_topic("empty", languages=[])

    confirm(editor, act(editor, "delete_selected", address=TOPICS), TOPICS)

    assert Topic.objects.get().slug == "pens"


def test_pairing_makes_a_playable_topic_of_the_chosen(editor):
    *chosen, other = (
        add_question(None, f"q{n}", "", BASIC, status="draft", category="Sums", difficulty=n)
        for n in (1, 4, 5)
    )

    confirm(editor, act(editor, "pair", chosen))

    placed = Topic.objects.get().questions.filter(status="published")
    assert dict(placed.values_list("slug", "level")) == {"q1": "basic", "q4": "advanced"}
    assert Question.objects.get(topic=None) == other


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "yaml"])
def test_export_holds_the_filtered_questions(editor, suffix):
    make_topic()
    address = f"{LIST}?level__exact=basic"

    file = confirm(editor, act(editor, "export", address=address), address, format=suffix)

    assert f"questions.{suffix}" in file["Content-Disposition"]
    bank = read_bank("x", file.content)
    assert [found.question.text for found in bank.questions] == [BASIC["text"]] * 2


def test_topic_says_what_it_lacks_in_each_language(editor):
    topic = make_topic(languages=["en"])
    add_question(topic, "one", "basic", BASIC, language="zh")
    expected = ["Ready to play", "Lacks an advanced question"]

    for address in (TOPICS, f"{TOPICS}{topic.id}/change/"):
        assert [
            tag.text for tag in parse(editor.get(address)).select(".tag:first-of-type")
        ] == expected
    assert list_rows(editor.get(f"{TOPICS}?ready=not-zh")) == ["Pens"]
    assert list_rows(editor.get(f"{TOPICS}?ready=zh")) == []
    assert list_rows(editor.get(TOPICS, headers={"Accept-Language": "zh-hans"})) == ["钢笔"]
