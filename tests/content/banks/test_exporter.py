import csv
import io

import openpyxl
import pytest
from django.core.files.storage import default_storage
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from content.banks import FORMATS, write_bank
from content.figures import read_figure, store_figure
from content.models import Field, Question, Topic
from content.spec import QuestionSpec
from content.writes import delete_questions, save_version
from tests.content.banks.helpers import make_picture, store

pytestmark = pytest.mark.django_db

AWKWARD = [*"=+-@' \n\r\t\x1b\x85\xa0\u2028\ufeff\uffff\",;|#:↵⟦⟧中😀a0\\*", "None", "007", "1/2"]
AWKWARD += ["_x000D_", "x005F_", "⟦20⟧", "#N/A", "2-Jan", "null", "如图", "ANSWER: A", "{=a ~b}"]
words = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
filled = words.filter(str.strip)
lists = st.lists(words, max_size=3)
keys = st.one_of(
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["number", "expression", "text", "open"]), "answer": filled},
        optional={"unit": words, "accept": lists, "tolerance": st.floats(0, 1e9)},
    ),
    st.fixed_dictionaries(
        {
            "kind": st.just("choice"),
            "answer": st.sampled_from(["A", "b", "A,B", "BA"]),
            "options": st.lists(words, min_size=2, max_size=6),
        }
    ),
)
extras = st.fixed_dictionaries(
    {"text": words.filter(bool)},
    optional={
        "steps": lists,
        "hints": lists,
        "evidence": words,
        "terms": st.lists(
            st.fixed_dictionaries({"name": filled, "meaning": filled}, optional={"aliases": lists}),
            max_size=2,
        ),
        "mistakes": st.lists(
            st.fixed_dictionaries({"answer": words, "feedback": words}), max_size=2
        ),
    },
)
filings = st.fixed_dictionaries(
    {"language": st.sampled_from(["en", "zh"]), "status": st.sampled_from(["draft", "retired"])},
    optional={"category": words, "source": words, "held_back": st.booleans()},
)


def add(slug, spec, **filing):
    question = Question.objects.create(slug=slug, **{"language": "en", **filing})
    save_version(question, QuestionSpec(**spec), author="bo")


def snapshot():
    place = ["slug", "title_en", "title_zh", "position"]
    names = [f"topic__{name}" for name in (*place, "summary_en", "summary_zh")]
    names += [f"topic__field__{name}" for name in place]
    names += ["slug", "language", "level", "status", "held_back", "difficulty", "category"]
    return list(
        Question.objects.order_by("pk").values(*names, "source", "licence", "current__body")
    )


def check_round_trip(format, forget=lambda: None):
    before, data = snapshot(), write_bank(Question.objects.all(), format)
    summary = store(data)
    assert (summary.unchanged, snapshot()) == (len(before), before)
    Question.objects.update(status="draft")
    delete_questions(Question.objects.all())
    Topic.objects.all().delete()
    Field.objects.all().delete()
    forget()
    assert store(data).added == len(before)
    assert snapshot() == before


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=20)
@given(st.lists(st.tuples(keys, extras, filings), min_size=1, max_size=4))
def test_any_text_imports_back_unchanged(format, questions):
    with transaction.atomic():
        for number, (key, extra, filing) in enumerate(questions):
            add(f"q{number}", key | extra, **filing)
        check_round_trip(format)
        transaction.set_rollback(True)


@pytest.mark.parametrize("format", FORMATS)
def test_every_field_imports_back_unchanged(format):
    field = Field.objects.create(slug="Maths_1", title_en="Maths", title_zh="数学", position=0)
    topic = Topic.objects.create(
        slug="和", field=field, title_en="Sums", summary_en="=Add", summary_zh="加", position=7
    )
    twin = Topic.objects.create(slug="sums-2", field=field, title_en="Sums")
    picture = make_picture(100)
    figure = {"name": store_figure(picture), "description": "A square"}
    template = {
        "kind": "number",
        "text": "Double <<a>>.",
        "answer": "<<2 * a>>",
        "variables": ["a = 2..9"],
        "relative_tolerance": 0.01,
        "steps": ["Add it to itself."],
        "checks": [{"kind": "number", "step": 1, "ask": "Twice?", "answer": "<<2 * a>>"}],
        "explanations": ["Two of it."],
    }
    plain = {"kind": "number", "text": "One?", "answer": "-1", "tolerance": 0}
    add("a", template, topic=topic, level="basic", status="published", difficulty=2, licence="CC0")
    add("a", template, topic=topic, level="basic", status="published", language="zh")
    add("b", plain | {"figure": figure}, topic=twin, held_back=True, status="published")
    add("c", plain | {"text": "Long 😀 = " * 6000, "steps": ["' x\n" * 9000]})
    add("d", plain, status="published")
    add("e", plain)
    check_round_trip(format, lambda: default_storage.delete(f"figures/{figure['name']}"))
    assert read_figure(figure["name"]) == picture


def test_sheets_hold_no_live_formula():
    add(
        "a",
        {"kind": "choice", "text": "=1+1", "answer": "A", "options": ["+1", "-1", "@x", "\t=1"]},
    )
    text = write_bank(Question.objects.all(), "csv").decode("utf-8-sig")
    assert not any(
        cell[:1] in "=+-@\t" for row in csv.reader(io.StringIO(text)) for cell in row if cell
    )
    sheet = openpyxl.load_workbook(io.BytesIO(write_bank(Question.objects.all(), "xlsx"))).active
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["A2"].number_format) == (
        "=1+1",
        "s",
        "@",
    )


def test_a_row_added_to_an_export_joins_its_topic_and_is_published():
    store("question,answer,topic\nOne?,1,Counting\nTwo?,2,Counting")
    added = write_bank(Question.objects.all(), "csv") + b"Three?,,3,,,,,,,,,Counting\n"
    summary = store(added)
    assert (summary.added, summary.unchanged, summary.published, summary.topics_made) == (
        1,
        2,
        1,
        0,
    )
