import html
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from content.answers import spell
from content.commitments.terms import tidy
from content.text import markup
from content.text.escapes import escape_markdown
from content.text.maths import CHAT, LATEX, PAGE, PLAIN, PLATFORM, find_maths, replace_maths

STYLES = {"page": PAGE, "plain": PLAIN, "chat": CHAT, "platform": PLATFORM, "latex": LATEX}
MARKS = ["$", "$", "$$", r"\(", r"\)", r"\[", r"\]", "\\", "`", "```", "*", "_", "~", "&", ";"]
WORDS = ["x", "5", "x^2", "+", " ", " ", " and ", "或", "$x$", "$5"]
WORDS += [r"\begin{cases}", r"\end{cases}", r"\boxed{1}", "x^{2}"]
seeded = settings(max_examples=1000, derandomize=True, deadline=None)


def join(*pieces):
    return st.lists(st.sampled_from(pieces), min_size=1, max_size=10).map("".join)


def list_tex(text, style=PAGE):
    return [formula.tex for formula in find_maths(text, style)]


def show(markdown):
    """What a reader sees, with each formula as ⟨its TeX⟩."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(markup, "render_tex", lambda tex, block: f"⟨{html.escape(tex)}⟩")
        return html.unescape(re.sub("</?p>|<br />", "", markup.render_markdown(markdown)))


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
@pytest.mark.parametrize(
    "money",
    ["$5 and $6", "$5-$6", "$200 + $50 = $250", "$1,200, or $.50 each", "要$5还是$6？", r"\$x\$"],
)
def test_money_is_a_formula_in_no_style(money, style):
    assert list_tex(money, style) == []


@pytest.mark.parametrize("money", ["$5 and $6", "$3 each, so 12$", "5$ or 6$", "$5 or $x"])
def test_everyone_leaves_money_as_it_is(money):
    assert show(money).strip() == spell(money) == tidy(money) == escape_markdown(money) == money


@pytest.mark.parametrize(
    ("text", "tex", "styles"),
    [
        (r"\(x\)", "x", "page plain chat platform latex"),
        ("$$x$$", "x", "page plain chat platform latex"),
        ("It costs $5, so $5n$", "5n", "page plain chat latex"),
        (r"$5 for \(x^2\)$", "x^2", "page plain chat platform"),
        ("`$x$`", "x", "plain chat latex"),
        (r"\`$x$\`", "x", "page plain chat latex"),
        ("$ x + 1 $", " x + 1 ", "page plain chat latex"),
        ("$2 x=$", "2 x=", "latex"),
        ("$x\n= 2$", "x\n= 2", "latex"),
        ("$$$20$$", "$20", "platform latex"),
        (
            r"\begin{cases}x\end{cases}",
            r"\begin{cases}x\end{cases}",
            "page plain chat platform latex",
        ),
        (r"so \frac{1}{x^{2}} it is", r"\frac{1}{x^{2}}", "page plain chat"),
    ],
)
def test_styles_differ_only_as_their_options_say(text, tex, styles):
    found = [name for name, style in STYLES.items() if list_tex(text, style) == [tex]]
    assert found == styles.split()


@seeded
@given(join(*MARKS, *WORDS, "\n"))
@example(r"\$x\$")
@example(r"\$x$x$")
@example(r"\\$x$")
@example("`$x$`")
def test_escaped_text_shows_as_typed_with_only_its_own_formulas_drawn(plain):
    typed = replace_maths(plain, lambda formula: f"⟨{formula.tex}⟩", PLAIN)
    assert show(escape_markdown(plain)).split() == typed.split()


@seeded
@given(join(*MARKS, *WORDS, "\n"))
def test_text_escaped_as_having_no_maths_shows_as_typed(plain):
    assert show(escape_markdown(plain, has_maths=False)).split() == plain.split()


@seeded
@given(join("$", "$", "x", "5", "x^2", "+", "，", ",and,", "或", "$x$", "$5"))
def test_the_checker_and_the_rules_drop_just_the_signs_that_the_page_draws(text):
    """With no backtick or space, since those are where a chat is read more loosely."""
    text = f"So {text}"
    # They also drop a pair of signs that is left open, which is never money.
    if "$$" not in text:
        assert spell(text) == tidy(text) == re.sub("[⟨⟩]", "", show(text).strip())
    assert list(find_maths(text, CHAT)) == list(find_maths(text, PAGE))


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
@pytest.mark.parametrize("opening", ["$5 and ", r"\( ", r"\[ ", "`\n", "\\\\"])
def test_a_long_run_of_open_marks_hides_no_later_formula(opening, style):
    assert list_tex(opening * 20_000 + r"\(x\)", style) == ["x"]
