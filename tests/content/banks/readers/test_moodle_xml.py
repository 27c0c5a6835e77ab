import base64

import pytest

from content.banks.readers import moodle_xml
from content.errors import InputError
from tests.content.banks.helpers import make_picture
from tests.content.banks.readers.lms import read_all, read_one, read_problem


def quiz(kind, rest="", text="Which?", files=""):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
    <quiz><question type="category"><category><text>$course$/top/Sci/Cells</text></category>
    </question><question type="{kind}"><name><text>Title</text></name>
    <questiontext format="html"><text><![CDATA[{text}]]></text>{files}</questiontext>
    {rest}</question></quiz>"""


def answer(fraction, text, rest=""):
    return f'<answer fraction="{fraction}"><text><![CDATA[{text}]]></text>{rest}</answer>'


def test_choice_keeps_its_feedback_hints_and_category():
    (found,) = read_all(
        moodle_xml,
        quiz(
            "multichoice",
            answer(50, "10<sup>2</sup>", "<feedback><text>Too small.</text></feedback>")
            + answer(100, "10<sup>3</sup>")
            + "<generalfeedback><text><p>One.</p><p>Two.</p></text></generalfeedback>"
            "<hint><text>Count zeros.</text></hint>",
        ),
    )
    assert found.where == "question 1 (Title)"
    assert found.question.as_json() == {
        "kind": "choice",
        "text": "Which?",
        "options": ["10²", "10³"],
        "answer": "B",
        "mistakes": [{"answer": "A", "feedback": "Too small."}],
        "steps": ["One.", "Two."],
        "hints": ["Count zeros."],
        "category": "Sci / Cells",
    }


UNITS = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit></units>"


@pytest.mark.parametrize(
    ("kind", "rest", "key"),
    [
        ("multichoice", "<single>false</single>" + answer(50, "a") + answer(50, "b"), "A. a; B. b"),
        ("truefalse", answer(100, "false") + answer(0, "true"), "B. False"),
        ("truefalse", answer(100, "Vrai") + answer(0, "Faux"), "A. True"),
        ("shortanswer", answer(80, "toad") + answer(100, "a<b") + answer(0, "*"), "a<b"),
        ("numerical", answer(100, "1,5") + answer(0, "*") + UNITS, "1.5 m"),
        ("essay", "", ""),
    ],
)
def test_key_is_what_earns_full_marks(kind, rest, key):
    assert read_one(moodle_xml, quiz(kind, rest)).full_answer == key


def test_embedded_picture_becomes_the_figure():
    file = f'<file name="a b.png" path="/">{base64.b64encode(make_picture()).decode()}</file>'
    text = 'What?<img src="@@PLUGINFILE@@/a%20b.png?time=1" alt="A dot">'
    (found,) = read_all(moodle_xml, quiz("essay", text=text, files=file))
    assert (found.figure, found.question.figure.description) == (make_picture(), "A dot")


@pytest.mark.parametrize(
    ("xml", "reason"),
    [
        (quiz("matching"), "Matching"),
        (quiz("calculatedsimple"), "Calculated"),
        (quiz("coderunner"), "coderunner"),
        (quiz("essay", "<attachmentsrequired>1</attachmentsrequired>"), "uploading"),
        (quiz("essay", text='<img src="a.png"><img src="b.png">'), "several pictures"),
        (quiz("essay", text='Q<img src="@@PLUGINFILE@@/a.png">'), "not in the file"),
        (quiz("essay", text='Q<img src="data:image/png;base64,AAAA">'), "not a readable"),
        (quiz("essay", text="Q<video></video>"), "video"),
        (quiz("multichoice", answer(100, '<img src="a.png">') + answer(0, "b")), "pictures"),
        (quiz("multichoice", answer(100, "a") + answer(100, "b")), "each right"),
        (quiz("multichoice", answer(50, "a") + answer(50, "b")), "full marks"),
        (
            quiz("shortanswer", "<usecase>1</usecase>" + answer(100, "Co") + answer(0, "CO")),
            "capitals",
        ),
    ],
)
def test_what_cannot_be_served_is_listed(xml, reason):
    assert reason in read_problem(moodle_xml, xml)


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + quiz("essay", text="é").encode(),
        b"\n\n" + quiz("essay", text="é").encode(),
        quiz("essay", text="é").replace("UTF-8", "UTF-16").encode("utf-16"),
        quiz("essay", text="é").replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    ],
)
def test_encodings_give_the_same_text(data):
    assert read_one(moodle_xml, data).text == "é"


@pytest.mark.parametrize(
    ("xml", "sentence"),
    [
        ("\n<quiz>\n<question></quiz>", "line 3, column 13: mismatched tag"),
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ("<quiz>" + "<a>" * 200, "too many elements"),
    ],
)
def test_unusable_xml_is_refused_in_a_sentence(xml, sentence):
    with pytest.raises(InputError, match=sentence):
        read_all(moodle_xml, xml)
