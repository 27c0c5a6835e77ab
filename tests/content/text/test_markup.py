import re
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from content.spec import Key
from content.text.markup import render_answer, render_inline, render_markdown


@pytest.mark.parametrize(
    ("text", "inline", "block"),
    [
        (r"So \(x^2\) and \( \frac{1}{2} \).", 2, 0),
        ("$$a_1 * b_2 * c$$", 0, 1),
        ("Then\n$$\nx\n=\n- 2\n$$\nfollows.", 0, 1),
        (r"\[ \begin{matrix} 1 \\[2pt] 2 \end{matrix} \]", 0, 1),
        ("Let $x$ be $2y + 1$.", 2, 0),
        (r"It costs $5, so $n \times 5$ in all.", 1, 0),
        (r"设$x$为$ 2^n $。", 2, 0),
        (r"$\$5 + \$6$", 1, 0),
        (r"`\(code\)` and `$x$`", 0, 0),
        ("$ F = 100 $ N, $ F = ma $, $ 5 $, $ 2x + 3 = 7 $, $ AB $ and $x = 1 $", 6, 0),
        ("$ speed = distance / time $，$速度=路程÷时间$", 2, 0),
        ("It is $ 5, so $ n = 2 $.", 1, 0),
        ("$f = \\begin{cases}\n1 \\\\\n2\n\\end{cases}$", 1, 0),
        (r"So \boxed{60}, 3 \times 4 and x^{2}", 3, 0),
        (r"$$c = $5 \times 3$$", 0, 1),
        ("```math\nx = 1\n```", 0, 1),
        (r"`\begin{align}x\end{align}`", 0, 0),
        ("```\n$x$\n```", 0, 0),
    ],
)
def test_maths_is_drawn(text, inline, block):
    html = render_markdown(text)
    assert (html.count('display="inline"'), html.count('display="block"')) == (inline, block)


@pytest.mark.parametrize(
    "text",
    [
        "$5 or $6",
        "Between $5-$6, or $5/$6 a head.",
        "$200 + $50 = $250",
        "It is $5 (in US$) today.",
        "5$ or 6$",
        "$5 and $10",
        "$ 5 or $ 6",
        "$ 5 + $ 6 = $ 11",
        "$ 5 x $ 6.50",
        "$ 5, $ 6 and $ 7",
        "5 $ + 6 $ = 11 $",
        "5 $ each, so total = 20 $",
        "Write $ or $ signs",
        "Price ($) and cost ($)",
        "$ 5 还是 $ 6",
        "（上底+下底）*高，（3+4）*2",
        "5$或6$",
        "要$5还是$6？",
        "3*4*5 is 60",
        "a_1 and b_2",
    ],
)
def test_prices_and_plain_sums_stay_as_typed(text):
    assert render_markdown(text) == f"<p>{text}</p>\n"


def test_bold_works_beside_chinese_punctuation():
    assert render_inline("**重点：**先算**“总价”**吧") == (
        "<strong>重点：</strong>先算<strong>“总价”</strong>吧"
    )


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("*提示：*先加", "<em>提示：</em>先加"),
        ("***重点：***先加", "<em><strong>重点：</strong></em>先加"),
        ("**算 *括号*：**再加", "<strong>算 <em>括号</em>：</strong>再加"),
        ("**3~5个：**先加", "<strong>3~5个：</strong>先加"),
        ("**Hint: **add", "<strong>Hint:</strong> add"),
        ("~~错：~~改", "<s>错：</s>改"),
        ("###第一步", "<h3>第一步</h3>"),
        ("- [x] Read", "<li>☑ Read</li>"),
        ("|a|\n|-|\n|1<br>2<BR />3|", "<td>1<br />2<br />3</td>"),
        ("|a|\n|-|\n|`<br>` <b>|", "<td><code>&lt;br&gt;</code> &lt;b&gt;</td>"),
        ("1<br>2", "1&lt;br&gt;2"),
        (r"$$\begin{array}{r} 1 \\ \hline 2 \end{array}$$", 'class="ruled"><mn>1<'),
    ],
)
def test_markup_is_read_as_models_write_it(text, html):
    assert html in render_markdown(text)


@pytest.mark.parametrize(
    "name",
    ["align*", "align", "aligned", "flalign", "eqnarray*", "gather", "multline", "split", "matrix"],
)
def test_a_bare_environment_is_drawn_in_rows(name):
    html = render_markdown(f"\\begin{{{name}}}\na &= 1 \\nonumber \\\\[2pt]\n\nb\n\\end{{{name}}}")
    assert (html.count("<mtr>"), re.sub(r"<[^>]+>|\s", "", html)) == (2, "a=1b")


def test_long_formula_can_wrap_and_loses_nothing():
    html = render_inline(r"\(1,052 + (20000 + 30000 + 4) + 500 = 51,556\)")
    parts = [re.sub("<[^>]+>", "", part) for part in html.split("<wbr>")]
    assert parts == ["1,052+(20000+30000+4)+", "500=51,556"]
    assert "<mo>,</mo>" not in html


def test_aligned_equations_and_compounds_are_drawn():
    html = render_markdown(r"$$\begin{aligned} 2x &= 8 \\ x &= 4 \end{aligned}$$")
    assert (html.count("<mtr>"), "&amp;" in html) == (2, False)
    assert "<msub>" in render_inline(r"\(\ce{H2O}\)")


def test_less_than_survives_inside_a_formula():
    assert "a&lt;b" in render_markdown(r"\(\text{a<b}\)")


@pytest.mark.parametrize("tex", [r"\left( x", "x^", r"\def\a{\a\a}\a"])
def test_formula_that_cannot_be_drawn_is_shown_as_written(tex):
    assert render_markdown(rf"\({tex}\)") == f"<p><code>{tex}</code></p>\n"


def test_half_arrived_formula_is_held_back():
    assert render_markdown(r"So \(\frac{1", unfinished=True) == "<p>So</p>\n"
    for half in (r"\beg", "\\begin{align*}\nx &= 1 \\\\\n", "$ F = 1", r"\boxed{1"):
        assert render_markdown(f"So {half}", unfinished=True) == "<p>So</p>\n"
    assert render_markdown("It is $5 and", unfinished=True) == "<p>It is $5 and</p>\n"


def test_key_is_shown_with_its_powers_raised():
    assert render_answer(Key(kind="number", answer="9.8", unit="m/s^2")) == "9.8 m/s²"
    assert "<mfrac>" in render_answer(Key(kind="number", answer=r"\frac{1}{2}"))


class _Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


HOSTILE = [
    *("<script>", "<img src=x onerror=f()>", "[a](javascript:f())", "![a](//x/y.png)", "<//x>"),
    *(r"\(", r"\)", "$$", "$", r"\text{", "}", r"\href{javascript:f()}{x}", r"\style{a:b}{x}"),
    *("&lt;b&gt;", "&#xe000;0&#xe000;", "\ue0000\ue000", "```", "`", "\n", '"', "**", "x"),
]


@given(st.lists(st.sampled_from(HOSTILE), max_size=12).map("".join))
def test_no_text_becomes_a_script_link_or_image(text):
    for tag, attributes in _Tags(render_markdown(text)).found:
        assert re.fullmatch(r"p|w?br|hr|em|strong|pre|code|m[a-z]+", tag)
        assert not [name for name in attributes if re.match("on|href|src|style", name)]


def test_a_table_cannot_have_far_more_cells_than_its_text_has_characters():
    def draw(columns, row, rows):
        return render_markdown(f"{'|a' * columns}|\n{'|-' * columns}|\n" + f"{row}\n" * rows)

    assert draw(20, "|1" * 20, 100).count("<td>") == 2000
    vast = draw(200, "z", 1000)
    assert "<td>" not in vast and vast.count("z") == 1000
