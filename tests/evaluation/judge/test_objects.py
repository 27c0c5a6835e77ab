"""Replies that are only nearly JSON."""

import pytest

from evaluation.calls.objects import find_object
from evaluation.judge.verdicts import InvalidVerdict, read_verdict
from tests.evaluation.judge.test_verdicts import LESSON, TEACHING, verdict

WHOLE = verdict(TEACHING, jargon=[(5, "Right")])


@pytest.mark.parametrize("comma", ["", ","])
@pytest.mark.parametrize("doubled", [False, True])
@pytest.mark.parametrize(
    "reason",
    [
        r"It asks for \(2 \cdot 6\).",
        r"\frac{1}{2} \times \beta \neq \rho",
        r"\underline{x} \le 5\%",
    ],
)
def test_latex_in_a_reason_is_kept_as_written(reason, doubled, comma):
    written = reason.replace("\\", "\\\\") if doubled else reason
    text = WHOLE.replace("Saw jargon.", written)[:-1] + comma + "}"
    found = {one.indicator: one for one in read_verdict(TEACHING, LESSON, text)}
    assert (found["jargon"].value, found["jargon"].reason) == (1, reason)


@pytest.mark.parametrize(
    "text",
    [
        WHOLE.replace("}", ",}").replace("}]", "},]"),
        WHOLE.replace('"', "'"),
        WHOLE.replace('"value"', "value").replace('"jargon"', "jargon"),
        WHOLE.replace('", "', '" "'),
        WHOLE.replace("{", "{ // the labels\n", 1),
        f"A draft: {verdict(TEACHING)}\n```json\n{WHOLE[:-1]},}}\n```\nSee \\frac{{1}}{{2}}.",
    ],
)
def test_a_slip_of_syntax_changes_no_finding(text):
    assert read_verdict(TEACHING, LESSON, text) == read_verdict(TEACHING, LESSON, WHOLE)


def test_escapes_that_json_meant_and_inner_quotes_are_read():
    text = r'{"answer": "a\nnext\t1 \u4e2d \"b\"", "why": "he said "no" twice",}'
    assert find_object(text, "answer") == {
        "answer": 'a\nnext\t1 中 "b"',
        "why": 'he said "no" twice',
    }


@pytest.mark.parametrize("draft", ["", f"{verdict(TEACHING)} On reflection: "])
def test_a_reply_cut_off_anywhere_is_no_verdict(draft):
    text = WHOLE.replace("Saw jargon.", r"\frac{1}{2} }").replace('"no"}', '"no",}')
    for size in range(1, len(text)):
        with pytest.raises(InvalidVerdict):
            read_verdict(TEACHING, LESSON, draft + text[:size])


@pytest.mark.parametrize("value", ["3 x 4}", "...}", "<number>}", "}", "12", '"12'])
def test_no_value_is_invented_or_shortened(value):
    assert find_object(f'{{"answer": {value}', "answer") is None
