import io
import json
import zipfile

import pytest
from PIL import Image

from content.banks.readers import oatutor
from content.banks.records import Found, Problem
from content.banks.source import Source
from content.spec import Turn
from tests.content.banks.readers.open_sets import read_question, read_refusal
from tutors.practice import write_reply

PROBLEM = {
    "title": "Solve the equation",
    "body": "",
    "courseName": "OpenStax: Elementary Algebra",
    "lesson": "2.3 Linear Equations",
    "oer": "https://example.org/book <A Book>",
    "license": "https://example.org/by <CC BY 4.0>",
}
STEP = {"stepTitle": "$$3x+2=23$$", "stepAnswer": ["$$7$$"], "problemType": "TextBox"}
CHOICE = {"problemType": "MultipleChoice", "choices": ["Odd", "Even", "Odd"], "stepAnswer": ["Odd"]}
PATHWAY = [
    {"title": "Undo", "text": "Undo the addition first."},
    {"text": "What is $$23-2$$?", "hintAnswer": ["$$21$$"], "subHints": [{"text": "Count back."}]},
    {"text": "Look: ##figure9.gif##"},
    {"text": "Now divide.", "hintAnswer": ["$$x=7$$"]},
    {"text": "Check that $$7$$ fits."},
]


def write(*steps, problem=PROBLEM, pathway=PATHWAY, top="content-pool", extra=()):
    files = {"p1/p1.json": json.dumps(problem), **dict(extra)}
    for letter, step in zip("abc", steps, strict=False):
        folder = f"p1/steps/p1{letter}"
        files[f"{folder}/p1{letter}.json"] = json.dumps(STEP | step)
        files[f"{folder}/tutoring/p1{letter}DefaultPathway.json"] = json.dumps(pathway)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(f"{top}/{name}", content)
    return Source("content.zip", data.getvalue())


@pytest.mark.parametrize("top", ["content-pool", "OATutor-Content-main/content-pool", "mine"])
def test_a_step_is_a_question_under_any_top_folder(top):
    question = read_question(oatutor, write({}, top=top))
    assert question.text == "Solve the equation\n\n\\(3x+2=23\\)"
    assert (question.kind, question.answer) == ("number", "7")
    assert question.category == "Mathematics / Elementary Algebra / Linear Equations"
    assert "A Book (https://example.org/book)" in question.source
    assert question.licence == "CC BY 4.0 (https://example.org/by)"


def test_the_practice_tutor_asks_the_scaffolds():
    question = read_question(oatutor, write({}))

    def reply(*messages):
        turns = [Turn("learner", message) for message in messages]
        return write_reply("guided", question, turns, lead="tutor", language="en")

    assert reply().endswith("Undo the addition first.\n\nWhat is \\(23-2\\)?")
    assert "Count back." in reply("20")
    assert reply("21").endswith("Now divide.")
    assert question.steps[-1].endswith("Check that 7 fits.")
    assert question.hints == ("Undo the addition first.",)


def test_a_choice_question_asks_its_scaffolds_in_words():
    scaffold = CHOICE | {
        "text": "Does two divide it?",
        "choices": ["Yes", "No"],
        "stepAnswer": ["No"],
    }
    question = read_question(oatutor, write(CHOICE, pathway=[scaffold]))
    assert (question.options, question.answer) == (("Odd", "Even"), "A")
    assert (question.checks[0].kind, question.checks[0].answer) == ("text", "No")


def test_variables_take_values_that_go_together():
    problem = PROBLEM | {"body": "Add @{a}.", "variabilization": {"a": [2, 3], "b": [9, 10]}}
    question = read_question(oatutor, write({"stepAnswer": ["@{b}"]}, problem=problem))
    assert "Add 2." in question.text
    assert question.answer == "9"


def test_other_answers_and_precision_are_kept():
    question = read_question(oatutor, write({"stepAnswer": ["0.33", "1/3"], "precision": 2}))
    assert (question.accept, question.tolerance) == (("1/3",), 0.005)


def test_a_figure_in_the_zip_comes_with_its_question():
    picture = io.BytesIO()
    Image.new("L", (2, 2)).save(picture, "GIF")
    extra = {"p1/figures/figure1.gif": picture.getvalue()}
    [found] = oatutor.read(write({"stepBody": "See the graph below.##figure1.gif##"}, extra=extra))
    assert found.figure == picture.getvalue()
    assert found.question.text.endswith("See the graph below.")


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"stepBody": "##figure1.gif##"}, "figure1.gif"),
        ({"stepBody": "Take @{n}."}, "“n” has no value"),
        ({"stepAnswer": []}, "no answer"),
        ({"stepAnswer": [r"$$x^{2\left(x-1\right)}$$"]}, "misprinted"),
        ({"problemType": "GridInput"}, "GridInput"),
        (CHOICE | {"stepAnswer": ["Prime"]}, "names no option"),
        (CHOICE | {"stepAnswer": ["Odd", "Even"]}, "several options"),
        (CHOICE | {"choices": ["https://example.org/a", "Odd"]}, "picture"),
    ],
)
def test_what_cannot_be_served_is_listed(step, reason):
    assert reason in read_refusal(oatutor, write(step))


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("$$2x=14$$", Found),
        ("What is its square?", Problem),
        ("Add $$1$$ to the value you found.", Problem),
        ("Use part (a) to find $$2x$$.", Problem),
    ],
)
def test_a_later_step_must_stand_alone(title, kind):
    first, second = oatutor.read(write({}, {"stepTitle": title}))
    assert isinstance(first, Found)
    assert isinstance(second, kind)


def test_damaged_and_empty_problems_are_named_by_path():
    extra = {"p2/p2.json": "{}", "p3/p3.json": "{", "p3/steps/p3a/p3a.json": "{}"}
    _good, empty, damaged = oatutor.read(write({}, extra=extra))
    assert empty == Problem("content-pool/p2", "The problem has no steps.")
    assert damaged.where == "content-pool/p3/steps/p3a/p3a.json"
    assert "p3/p3.json" in damaged.message
