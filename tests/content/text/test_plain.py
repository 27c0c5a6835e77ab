import pytest

from content.text.plain import write_plain, write_plain_answer


@pytest.mark.parametrize(
    ("tex", "plain"),
    [
        (r"\frac{a+b}{2c}", "(a + b)/(2c)"),
        (r"2\frac{1}{2} - \frac{1}{2}x", "2 1/2 − (1/2)x"),
        (r"6 \div \frac{2}{3}", "6 ÷ (2/3)"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"{\frac{1}{2}}^2", "(1/2)²"),
        (r"x^{2} + 2^{k+1} + 10^{-3}", "x² + 2^(k + 1) + 10⁻³"),
        (r"\sqrt[3]{x+1} \pm \sqrt{2}", "³√(x + 1) ± √2"),
        (r"-3 \times 30^\circ = \boxed{-90}", "−3 × 30° = −90"),
        (r"9.8\,\text{m/s}^2", "9.8 m/s²"),
        (r"\ce{SO4^{2-}}", "SO₄²⁻"),
        (r"25% + \underline{\qquad}", "25% + ___"),
        (r"1,052 + 20000 + 30000 + 500 = 51,552", "1,052 + 20000 + 30000 + 500 = 51,552"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "(1, 2; 3, 4)"),
        (r"\begin{aligned} 2x &= 8 \\ x &= 4 \end{aligned}", "2x = 8\nx = 4"),
    ],
)
def test_a_formula_keeps_its_meaning(tex, plain):
    assert write_plain(rf"\({tex}\)") == plain


def test_blocks_keep_their_shape_and_prose_its_signs():
    text = "## Go\n\n3. **Pay** $5 & <b>\n   - $x$\n4. Stop\n\n|a|b|\n|-|-|\n|1<br>2||"
    assert write_plain(text) == "Go\n\n3. Pay $5 & <b>\n   - x\n4. Stop\n\na | b\n1; 2 |"


@pytest.mark.parametrize(
    ("answer", "plain"), [(r"\frac{1}{2} cm", "1/2 cm"), (r"(-\infty, 2]", "(−∞,2]"), ("1.", "1.")]
)
def test_a_key_needs_no_marks(answer, plain):
    assert write_plain_answer(answer) == plain
