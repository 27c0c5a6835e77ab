import base64
import json

import pytest
from django.core.management import call_command

from content.banks import write_bank, write_template
from content.catalogue import find_playable
from content.errors import InputError
from content.figures import name_figure, read_figure
from content.models import Question, QuestionVersion, Topic
from content.starter.files import read_starter
from content.writes import save_version
from tests.content.banks.helpers import make_picture, make_workbook, read, store

pytestmark = pytest.mark.django_db
SHEET = "question,answer\nWhat's 2 + 2?,4\nWhat is 3 + 3?,6\n"


def edit(question, **changes):
    save_version(question, question.current.spec.model_copy(update=changes), author="bo")


def with_figure(size, description=""):
    figure = {"data": base64.b64encode(make_picture(size)).decode(), "description": description}
    return json.dumps({"text": "How wide?", "answer": "2", "figure": figure}) + "\n"


@pytest.mark.parametrize("format", ["csv", "xlsx"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_template_is_playable_as_it_comes(format, language):
    summary = store(write_template(format, language))
    assert (summary.added, summary.published, summary.topics_made) == (7, 7, 2)
    assert find_playable(language, ["basic", "advanced"]).count() == 2


@pytest.mark.parametrize(
    "again",
    [
        SHEET,
        "题目;答案\r\nWhat is 3  + 3？;6,0\r\nWhat’s 2 + 2?;4",
        make_workbook([["question", "answer"], ["What's 2 + 2?", 4], ["What is 3 + 3?", 6]]),
    ],
    ids=range(3),
)
def test_importing_again_doubles_nothing_and_keeps_edits(again):
    store(SHEET)
    edit(Question.objects.earliest("pk"), text="Add 2 and 2.")
    summary = store(again, "other name")
    assert (summary.added, summary.updated, summary.unchanged, summary.kept) == (0, 0, 2, 1)
    assert Question.objects.earliest("pk").current.text == "Add 2 and 2."
    assert (QuestionVersion.objects.count(), Topic.objects.count()) == (3, 1)


def test_a_corrected_key_is_a_new_version_that_drops_what_explained_the_old():
    store(SHEET.replace(",4", ",5"))
    edit(Question.objects.earliest("pk"), hints=("Count on.",), steps=("It is 5.",))
    assert store(SHEET).updated == 1
    spec = Question.objects.earliest("pk").current.spec
    assert (spec.answer, spec.hints, spec.steps) == ("4", ("Count on.",), ())


def test_the_same_stem_with_other_options_key_or_figure_is_another_question():
    sheet = "question,A,B,answer\nPick?,x,y,A\nPick?,x,z,A\nPick?,x,y,B\nPick?,y,x,B"
    assert (store(sheet).added, store(sheet).unchanged, store(sheet).repeated) == (3, 3, 1)
    assert store(with_figure(2) + with_figure(3)).added == 2


def test_a_teachers_own_numbering_is_not_taken_for_our_ids():
    store("id,question,answer\n1,One?,1")
    assert store("id,question,answer\n1,Two?,2").added == 1


def test_an_edited_export_makes_a_version_and_records_the_rest():
    store(SHEET)
    edited = write_bank(Question.objects.all(), "csv").replace(b"What is", b"Work out")
    summary = store(edited.replace(b"advanced,,", b"advanced,5,"))
    assert (summary.added, summary.updated, summary.unchanged) == (0, 1, 1)
    question = Question.objects.latest("pk")
    assert (question.current.number, question.current.text) == (2, "Work out 3 + 3?")
    assert list(question.changes.values_list("name", "new")) == [("difficulty", "5")]


def test_a_column_left_out_clears_nothing():
    store("question,answer,hints,tenquiz_id\nOne?,1,Count.,one")
    store("question,answer,tenquiz_id\nJust one?,1,one")
    spec = Question.objects.get().current.spec
    assert (spec.text, spec.hints) == ("Just one?", ("Count.",))


def test_importing_again_does_not_republish_what_was_withdrawn():
    store(SHEET)
    Question.objects.filter(level="basic").update(status="retired")
    Question.objects.filter(level="advanced").update(status="draft")
    assert store(SHEET).published == 0
    assert not Question.objects.filter(status="published").exists()


def test_a_figure_with_no_description_stays_a_draft():
    summary = store(with_figure(2) + with_figure(3, "A square") + with_figure(4, "A square"))
    assert summary.published == 2
    assert ["description" in reason for reason in summary.drafts] == [True]
    assert read_figure(name_figure(make_picture(2))) == make_picture(2)


def test_a_dry_run_tells_the_same_and_stores_nothing():
    lines = with_figure(11, "A square") + with_figure(12, "A square")
    preview = store(lines, dry_run=True)
    assert not Question.objects.exists() and not Topic.objects.exists()
    assert read_figure(name_figure(make_picture(11))) is None
    assert store(lines) == preview


def test_a_failure_part_way_stores_nothing(monkeypatch):
    monkeypatch.setattr("content.banks.store.settle", lambda *_a, **_k: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store(SHEET)
    assert not Question.objects.exists()


def test_a_question_with_no_words_takes_its_files_language():
    store("question,answer\n一加一？,2\n2+2=?,4")
    assert set(Question.objects.values_list("language", flat=True)) == {"zh"}


def test_writes_are_in_bulk(django_assert_max_num_queries):
    with django_assert_max_num_queries(30):
        store("question,answer\n" + "".join(f"Double {n}?,{2 * n}\n" for n in range(200)))


def test_the_command_lists_problems_and_imports_the_rest(tmp_path, capsys):
    (path := tmp_path / "sums.csv").write_text(SHEET + "Odd \x1b[2J?,\n")
    call_command("import_questions", path, "--language", "zh", "--field", "Sums")
    output = capsys.readouterr().out
    assert "Published to learners: 2." in output and "row 4: The answer is missing." in output
    assert find_playable("zh", ["basic", "advanced"]).get().field.title_en == "Sums"


@pytest.mark.parametrize("text", ["question,answer\nOne?,", ""])
def test_the_command_fails_but_prints_json_when_nothing_is_readable(tmp_path, capsys, text):
    (path := tmp_path / "sums.csv").write_text(text)
    with pytest.raises(InputError):
        call_command("import_questions", path, "--json")
    printed = json.loads(capsys.readouterr().out)
    assert (printed["questions"], list(printed["problems"][0])) == ([], ["where", "message"])


def test_printed_json_always_has_an_answer_and_imports(tmp_path, capsys):
    (path := tmp_path / "sums.csv").write_text("question,answer,type\nWhy?,,essay")
    call_command("import_questions", path, "--json", "--dry-run")
    printed = capsys.readouterr().out
    assert json.loads(printed)["questions"] == [{"text": "Why?", "kind": "open", "answer": ""}]
    assert store(printed).added == 1


@pytest.mark.parametrize("edit", [{"variables": ["a = 1..9"]}, {"level": "puzzle"}])
def test_starter_question_is_checked_once_it_is_changed(edit):
    body = read_starter()[0].topics[0].questions[0].spec.as_json()
    same, changed = (read(json.dumps(one), "bank.jsonl") for one in (body, body | edit))
    assert (same.flaws, same.problems) == ([""], [])
    assert changed.problems or changed.flaws[0]
