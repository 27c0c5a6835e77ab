import html
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from content.banks.keys import escape_markdown, infer_key
from content.rendering import render_markdown


@pytest.mark.parametrize(
    ("written", "kind", "answer", "unit"),
    [
        ("1,5", "number", "1.5", None),
        ("1,200", "number", "1200", None),
        ("0,125", "number", "0.125", None),
        ("1.234,5", "number", "1234.5", None),
        ("12 000", "number", "12000", None),
        ("－３", "number", "-3", None),
        ("75 %", "number", "75%", None),
        ("1 1/2", "number", "1 1/2", None),
        (r"$-\frac{1}{2}$", "number", "-1/2", None),
        ("9.8 m/s^2", "number", "9.8", "m/s^2"),
        ("12元", "number", "12", "元"),
        ("2 m", "number", "2", "m"),
        ("2m", "expression", "2m", None),
        ("x^2 - 1", "expression", "x^2 - 1", None),
        ("10⁸", "expression", "10⁸", None),
        ("H2O", "text", "H2O", None),
        ("C++", "text", "C++", None),
        ("3rd", "text", "3rd", None),
        ("1914-1918", "text", "1914-1918", None),
        ("x-ray", "text", "x-ray", None),
        ("false", "choice", "B", None),
        ("对", "choice", "A", None),
    ],
)
def test_kind_is_inferred_from_the_answer(written, kind, answer, unit):
    key = infer_key(written)
    assert (key["kind"], key["answer"], key.get("unit")) == (kind, answer, unit)


@settings(max_examples=500)
@given(st.text("ab1 *_`~\\#>-&;中，", min_size=1, max_size=12))
@example("__init__ and *args")
@example("&amp;")
def test_escaped_text_shows_as_typed(plain):
    shown = html.unescape(re.sub("</?p>", "", render_markdown(escape_markdown(plain))))
    assert shown.split() == plain.split()


@pytest.mark.parametrize(
    "plain", ["2*3*4 * 5", "____ and ____", "是____，不是____。", r"$a_1*b_2$ - \(x_*\)", "a_b_c"]
)
def test_text_that_is_safe_is_not_escaped(plain):
    assert escape_markdown(plain) == plain
