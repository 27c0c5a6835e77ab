import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.banks.readers import gift
from content.banks.source import Source
from tests.content.banks.helpers import make_picture
from tests.content.banks.readers.lms import list_answers, read_all, read_one, read_problem


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ice is hot.{F}", {"options": ("True", "False"), "answer": "B"}),
        ("冰是冷的。{TRUE}", {"options": ("正确", "错误"), "answer": "A"}),
        ("Bees {~bark =buzz ~%50%hum} all day.", {"text": "Bees _____ all day.", "answer": "B"}),
        ("Even?{~%33.33333%2 ~%-100%3 ~%33.33333%4 ~%33.33333%6}", {"answer": "A,C,D"}),
        ("Best?{~%100%a ~%50%b ~c}", {"answer": "A"}),
        ("Pet?{=cat =*kitten* =%50%lion =c*t}", {"answer": "cat", "accept": ("kitten",)}),
        ("Five in binary?{=0101}", {"kind": "text", "answer": "0101"}),
        (r"Times?{=2\*3}", {"answer": "2*3"}),
        ("Size?{#0.1..0.7}", {"answer": "0.4", "tolerance": 0.3}),
        ("Root?{#=2:0.1 =-2:0.1 =%50%0:9}", {"answer": "2", "accept": ("-2",), "tolerance": 0.1}),
        ("Count?{#6.02e23:1e21}", {"answer": "6.02e23", "tolerance": 1e21}),
        ("Why?{####Because.}", {"kind": "open", "steps": ("Because.",)}),
        (r"Is \{1\} a set\: a\=b\nyes?{T}", {"text": "Is {1} a set: a=b\nyes?"}),
        (r"\(\frac{1}{2} \neq x\)?{=\(x=1\) ~\(x=2\)}", {"options": (r"\(x=1\)", r"\(x=2\)")}),
        (r"Is \\(\\frac\{1\}\{2\}\\) small?{T}", {"text": r"Is \(\frac{1}{2}\) small?"}),
        ("Solve.{\n=x = 2\n~x=3\n}", {"options": ("x = 2", "x=3"), "answer": "A"}),
        ("::t::[html]<p>10<sup>2</sup>?</p>{#100}", {"text": "10²?"}),
        ("No\xa0break?{T}", {"text": "No break?"}),
        ("Is x<y and y>z?{T}", {"text": "Is x<y and y>z?"}),
        ("$CATEGORY: $course$/top/A//B/C\nQ?{T}", {"category": "A/B / C"}),
    ],
)
def test_question_is_read(text, expected):
    question = read_one(gift, text)
    assert {name: getattr(question, name) for name in expected} == expected


def test_feedback_on_wrong_answers_becomes_mistakes():
    (mistake,) = read_one(gift, "Ice is hot.{F#Touch it.#Yes.}").mistakes
    assert (mistake.answer, mistake.feedback) == ("A", "Touch it.")


def test_embedded_picture_becomes_the_figure():
    data = base64.b64encode(make_picture()).decode().replace("=", r"\=")
    (found,) = read_all(
        gift, rf'[html]Black?<img alt\="A dot" src\="data\:image/png;base64,{data}">{{T}}'
    )
    assert (found.figure, found.question.figure.description) == (make_picture(), "A dot")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Match.{=a -> 1 =b -> 2}", "Matching"),
        ("::c::A {1:SHORTANSWER:=b} c", "Cloze"),
        ("A {=b} and {=c}.", "several blanks"),
        ("Pick.{=a =b ~c}", "each right"),
        ("Pick.{~%50%a ~b}", "full marks"),
        ("Word?{=%99%close}", "full marks"),
        ("Word?{=photo*}", "wildcard"),
        ("Size?{#1,200}", "1,200"),
        ("Size?{#=1:0.1 =5:2}", "different margins"),
        ('[html]<img src="https://example.org/a.png">What?{T}', "not in the file"),
        ("::Note::Use a pencil.", "not a question"),
    ],
)
def test_what_cannot_be_served_is_listed(text, reason):
    assert reason in read_problem(gift, text)


@pytest.mark.parametrize("gap", ["\n\n", "\n", "\r\n \r\n", "\r\r"])
@pytest.mark.parametrize("broken", ["Two?{=a ~b", "Two?=a ~b}", "Two?{#x}"])
def test_a_broken_question_leaves_its_neighbours(gap, broken):
    records = read_all(gift, gap.join(["One?{#1}", broken, "Three?{#3}"]))
    assert list_answers(records) == ["1", None, "3"]


def test_empty_lines_within_a_question_are_forgiven():
    records = read_all(gift, "// note\n::One::\n\nPick.\n\n{\n\n~a\n\n=b\n\n}\n\nTwo?{T}")
    assert list_answers(records) == ["B", "A"]
    assert [one.where for one in records] == ["line 2 (One)", "line 14"]


@given(st.text("{}=~#:%\\ a1.*$()[]<>-", max_size=30))
def test_no_line_harms_the_question_after_it(line):
    records = list(gift.read(Source("a.gift", f"{line}\n\nLast?{{#7}}".encode())))
    assert records[-1].question.text == "Last?"


@pytest.mark.parametrize(
    "text",
    [
        '{"text": "a {=b}"}',
        "text,answer,kind\nIs {~a} it,1,x",
        "questions:\n- text: a {=b}",
        r"Is \frac{T}{2}",
    ],
)
def test_other_files_are_not_gift(text):
    assert not gift.recognise(Source("bank.txt", text.encode()))
