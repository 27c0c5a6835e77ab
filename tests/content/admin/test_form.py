import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from content.figures import read_figure
from content.models import Question, Topic
from content.spec import QuestionSpec
from tests.content.admin.pages import (
    LIST,
    edit,
    list_errors,
    list_messages,
    log_in,
    parse,
    read_form,
    submit,
)
from tests.support.lessons import BASIC, add_question, make_topic

CHOICE = {"text": "Which?", "kind": "choice", "options": ["red", "green", "blue"], "answer": "c, a"}
CHECK = {"step": 2, "ask": "How far?", "kind": "number", "answer": "3", "unit": "km"}
AWKWARD = {
    "text": "\n  Indented\r\nand <b>split</b> ",
    "kind": "number",
    "answer": "0.50",
    "unit": "m/s",
    "tolerance": 1e-9,
    "relative_tolerance": 0.07,
    "accept": ["half\na metre", ""],
    "options": ["left", "over"],
    "steps": ["One\n\n    two\n", "Three", ""],
    "checks": [
        CHECK | {"tolerance": 0, "hint": "a\nb", "accept": ["three"]},
        {"step": 1, "ask": "Pick", "kind": "choice", "options": ["x\ny", "z"], "answer": "B"},
        {"step": 2, "ask": "Why?", "kind": "open"},
    ],
    "hints": ["", "Second\nline"],
    "explanations": ["</textarea>"],
    "mistakes": [{"answer": "5", "feedback": ""}],
    "terms": [{"name": "a\nb", "aliases": [" c", ""], "meaning": "</textarea>"}],
    "evidence": "Known.\r",
    "figure": {"name": "a" * 64 + ".png", "description": ""},
    "variables": ["a = 1..3", " "],
    "drawn": ["a = 2"],
}


@pytest.fixture
def editor(db):
    return log_in("Editors", "ada")


def store(body, slug="one", status="draft", **fields):
    return add_question(None, slug, "", body, status=status, **fields)


def picture():
    file = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(file, "PNG")
    return SimpleUploadedFile("a.png", file.getvalue())


@pytest.mark.parametrize("body", [BASIC, CHOICE, AWKWARD, {"text": "Why?", "kind": "open"}])
def test_saving_untouched_changes_nothing(editor, body):
    question = store(body, source=" Book\nof sums", difficulty=2, held_back=True)
    before = Question.objects.values().get()

    assert list_errors(edit(editor, question)) == []
    assert Question.objects.values().get() == before
    assert (question.versions.count(), question.changes.count()) == (1, 0)


_TEXT = st.text(st.sampled_from("a1 \n\r\t<&\"'中\u2028\xa0"), max_size=6)


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(_TEXT, st.lists(_TEXT, min_size=2, max_size=3), st.floats(0, 1e6))
def test_editing_one_box_leaves_every_other_as_stored(editor, text, texts, margin):
    body = AWKWARD | dict.fromkeys(["steps", "hints", "accept", "options", "variables"], texts)
    body |= {"unit": text, "evidence": text, "relative_tolerance": margin}
    question = store(body, f"q{Question.objects.count()}")

    edit(editor, question, text="New\r\nwords")

    assert question.current.spec == QuestionSpec(**body | {"text": "New\nwords"})


def test_editing_a_step_keeps_the_checks_of_all_steps(editor):
    pick = {"step": 1, "ask": "Pick", "kind": "choice", "options": ["x", "y"], "answer": "B"}
    checks = [pick, CHECK | {"relative_tolerance": 0.07, "tolerance": 0}, CHECK | {"ask": "And?"}]
    body = BASIC | {"steps": ["One\ntwo", "Three"], "checks": checks}
    question = store(body)

    edit(editor, question, steps__1__text="Four")

    assert question.current.spec == QuestionSpec(**body | {"steps": ["One\ntwo", "Four"]})


def test_new_question_takes_every_input_and_gets_a_short_name(editor):
    topic = make_topic(languages=["zh"])
    response = submit(
        editor,
        f"{LIST}add/?topic={topic.id}&level=basic",
        text="How fast?",
        answer="12",
        unit="m/s",
        relative_tolerance="2",
        steps__0__text="Divide.",
        steps__0__ask="How far?",
        steps__0__answer="24",
        hints__0__text="Think.",
        explanations__0__text="Like a car.",
        mistakes__0__answer="48",
        mistakes__0__feedback="You multiplied.",
        terms__0__name="speed",
        terms__0__aliases="pace\r\nm/s",
        terms__0__meaning="Distance a second.",
        figure_file=picture(),
        figure_description="A road",
        status="published",
    )

    question = Question.objects.get(slug="how-fast", topic=topic, level="basic", language="en")
    spec = question.current.spec
    assert spec.as_json() | {"figure": spec.figure.description} == {
        "text": "How fast?",
        "kind": "number",
        "answer": "12",
        "unit": "m/s",
        "relative_tolerance": 0.02,
        "steps": ["Divide."],
        "checks": [{"kind": "number", "answer": "24", "step": 1, "ask": "How far?"}],
        "hints": ["Think."],
        "explanations": ["Like a car."],
        "mistakes": [{"answer": "48", "feedback": "You multiplied."}],
        "terms": [{"name": "speed", "aliases": ["pace", "m/s"], "meaning": "Distance a second."}],
        "figure": "A road",
    }
    assert read_figure(spec.figure.name) == picture().read()
    assert question.current.author == "ada"
    assert "Pens (English): lacks an advanced question" in list_messages(response)


def test_made_short_name_never_passes_for_a_translation(editor):
    store(BASIC, "1-1", language="zh")

    for text in ("1 + 1", "1 + 1", "???"):
        submit(editor, f"{LIST}add/", text=text, answer="2")

    made = Question.objects.filter(language="en").order_by("id")
    assert [question.slug for question in made] == ["1-1-2", "1-1-3", "question"]


def test_translation_starts_as_a_copy_and_cannot_be_added_twice(editor):
    address = f"{LIST}add/?translate={store(CHOICE).id}"

    submit(editor, address, text="哪个？")

    spec = Question.objects.get(slug="one", language="zh").current.spec
    assert spec == QuestionSpec(**CHOICE | {"text": "哪个？", "answer": "A,C"})
    assert "already exists" in list_errors(submit(editor, address))[0]


def test_ticks_follow_their_options(editor):
    question = store(CHOICE)

    edit(editor, question, options__0__text=None, options__0__right=None)

    assert (question.current.spec.options, question.current.spec.answer) == (("green", "blue"), "B")


def test_changing_the_kind_drops_what_the_form_then_hides(editor):
    question = store(CHOICE)

    edit(editor, question, kind="text", answer="red", unit="m")

    assert question.current.body == {"text": "Which?", "kind": "text", "answer": "red"}


@pytest.mark.parametrize(
    ("edits", "error"),
    [
        ({"answer": ""}, "Give the answer."),
        ({"kind": "choice"}, "Give 2 to 26 options."),
        ({"kind": "choice", "options__0__text": "a", "options__1__text": "b"}, "Tick the right"),
        ({"steps__0__ask": "What?"}, "Step 1: a check needs both"),
        ({"steps__0__text": "", "steps__0__ask": "What?"}, "Step 1: write the step"),
        ({"steps__0__ask": "?", "steps__0__answer": "A", "steps__0__kind": "choice"}, "2 to 26"),
        ({"steps__0__tolerance": "wide"}, "Margin (±): Enter a number."),
        ({"mistakes__0__answer": "3"}, "Give each mistake"),
        ({"terms__0__name": "speed"}, "Give each term"),
        ({"figure_file": SimpleUploadedFile("a.png", b"<svg/>")}, "not a readable PNG"),
        ({"figure_name": "b" * 64 + ".png"}, "Choose the picture again."),
    ],
)
def test_incomplete_input_is_named_and_nothing_is_saved(editor, edits, error):
    question = store(BASIC)

    [message] = list_errors(edit(editor, question, **edits))

    assert error in message
    assert question.versions.count() == 1


def test_picture_outlasts_a_refused_save(editor):
    question = store(BASIC)
    again = read_form(edit(editor, question, answer="", figure_file=picture()))

    editor.post(f"{LIST}{question.id}/change/", again | {"answer": "4"})

    assert read_figure(Question.objects.get().current.spec.figure.name) == picture().read()


def test_only_a_draft_may_fail_its_checks(editor):
    question = store(BASIC, status="published")
    faulty = {"mistakes__0__answer": "481", "mistakes__0__feedback": "No."}

    assert "would be marked correct" in list_errors(edit(editor, question, **faulty))[1]
    assert question.current.number == 1
    assert list_errors(edit(editor, question, status="draft", **faulty)) == []
    assert question.current.number == 2


@pytest.mark.parametrize("other_edit", [{"text": "Bo's"}, {"status": "retired"}])
def test_second_editor_is_warned_before_overwriting(editor, other_edit):
    question = store(BASIC)
    address = f"{LIST}{question.id}/change/"
    opened = read_form(editor.get(address))
    edit(log_in("Editors", "bo"), question, **other_edit)
    theirs = Question.objects.values().get()

    warned = editor.post(address, opened | {"text": "Ada's"})

    assert "changed by bo" in parse(warned).select_one(".stale").text
    assert Question.objects.values().get() == theirs
    editor.post(address, read_form(warned))
    assert Question.objects.get().current.text == "Ada's"


def test_history_says_who_changed_what_and_restores(editor):
    question = store(BASIC)
    edit(editor, question, text=BASIC["text"].replace("37", "<38>"), status="published")

    newest, status, first = parse(editor.get(f"{LIST}{question.id}/history/")).select(".entry")

    assert "ada" in newest.header.text
    assert [mark.text for mark in newest.select("dt, del, ins")] == ["Question", "37", "<38>"]
    assert status.dd.text == "Draft → Published"
    editor.post(first.form["action"])
    question.refresh_from_db()
    assert (question.current.number, question.current.spec) == (3, QuestionSpec(**BASIC))


def test_faulty_version_is_not_restored_to_a_published_question(editor):
    question = store(BASIC | {"mistakes": [{"answer": "481", "feedback": "No."}]})
    edit(editor, question, answer="482", status="published")

    response = editor.post(f"{LIST}{question.id}/restore/1/", follow=True)

    assert "fails its checks" in list_messages(response)[0]
    assert Question.objects.get().current.number == 2


def test_preview_draws_and_marks_the_unsaved_form(editor):
    form = read_form(editor.get(f"{LIST}add/"))
    form |= {"text": "<i>Double</i> $<<a>>$", "answer": "<<2 * a>>", "variables": "a = one of 21"}

    def preview(**extra):
        return editor.post(f"{LIST}preview/", form | extra).json()

    shown = preview(attempt="I think it is forty-two")
    assert "&lt;i&gt;Double&lt;/i&gt; <math" in shown["html"]
    assert (shown["drawn"], shown["problems"]) == ("a = 21", [])
    assert shown["reading"] == "Correct. Read as: forty-two"
    assert preview(attempt="43")["verdict"] == "incorrect"
    assert preview(answer="")["problems"] == ["Answer: Give the answer."]
    assert "no variable “a”" in preview(variables="b = 1")["problems"][0]
    assert not Question.objects.exists()


def test_topic_needs_only_a_field_and_a_title(editor):
    field = make_topic().field_id
    address = "/admin/content/topic/add/"

    assert "at least one language" in list_errors(submit(editor, address, field=field))[0]
    submit(editor, address, field=field, title_en="Pens")
    submit(editor, address, field=field, title_zh="分数")
    assert {topic.slug for topic in Topic.objects.all()} == {"pens", "pens-2", "分数"}
