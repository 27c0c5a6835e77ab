"""Markdown and TeX as safe HTML. Browsers draw the MathML, so pages need no maths library.

Raw HTML, links and images stay text: a model's reply must not send a child anywhere.
The one exception is `<br>` in a table's cell.
"""

import re

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from content.spec import Key
from content.text.mathml import render_tex
from content.text.maths import Formula, replace_maths
from content.text.sentences import HAN


def _build_parser(*extras: str) -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"html": False, "breaks": True})
        .enable(["strikethrough", *extras])
        # Indented code goes too, because models indent ordinary text.
        .disable(["link", "image", "autolink", "reference", "code", "lheading"])
    )


_markdown, _without_tables = _build_parser("table"), _build_parser()
_SPARE_CELLS = 2000

# Private-use characters stand in for what Markdown must not touch.
_SLOT, _STAR, _GLUE = "\ue000", "\ue001", "\ue002"
_STAND_INS = re.compile(f"[{_SLOT}{_STAR}{_GLUE}]")
_SLOTS = re.compile(rf"{_SLOT}(\d+){_SLOT}(<br />\n)?")
_UNFINISHED = re.compile(
    r"""(?: (?:\\[(\[]|\$\$|\$(?=[A-Za-z]|\ ?\\)) .{0,400}
    | (?:\$[^$\n]{0,80})? \\begin\{ .{0,2000}
    | \$\ [A-Za-z]\b [^$\n]{0,80} | \\[a-z]* (?:\{[^\n]{0,40})? ) \Z""",
    re.DOTALL | re.VERBOSE,
)
_TIMES = re.compile(r"(?<=[0-9A-Za-z)])\*(?=[0-9A-Za-z(])")
# Marks, words, and a space that belongs after the marks.
_BOLD = re.compile(
    r"(\*\*\*?|~~)(?=[^\s*~])((?:[^*\n]|\*[^*\n]+\*){1,300}?)(?:(?<=[^\s\\])|(?<=[:：])( ))\1"
)
# A star after a bracket or a number multiplies.
_ITALIC = re.compile(r"(?<![*\\)）0-9A-Za-z])(\*)(?=[^\s*])([^*\n]+)(?<=[^\s\\])()\*(?!\*)")
_TIGHT_HEADING = re.compile(rf"^#{{2,6}}(?={HAN.pattern})", re.MULTILINE)
_TASK = re.compile(r"(<li>(?:\n<p>)?)\[([ xX])\](?= )")
_CELL = re.compile(r"<t[hd]\b.*")
_BREAK = re.compile(r"(<code>.*?</code>|>&lt;br&gt;</t)|&lt;br ?/?&gt;", re.IGNORECASE)
# After a blank line, anything but an indent or a list's next item starts a block of its own.
_NEW_BLOCK = re.compile(r"\n\n(?=[^\s\d*+-]|[*+-]\S|\d+[^\d.)])")
_FENCED = re.compile(r"^```[^`\n]*\n(?:(?!```).)*?^```$", re.DOTALL | re.MULTILINE)
_LEFT_OPEN = re.compile(r"\\[(\[]|\$\$|```|~~~|\\begin\{")
_ALIGNMENT = re.compile(r'(<t[hd]) style="text-align:')
# One line with nothing for Markdown to read or escape, as the end of a draft mostly is.
_PLAIN = re.compile(r'[^\W\d_][^\0\r\n\\*_`~&<>"]*')
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def render_markdown(text: str, *, unfinished: bool = False) -> SafeString:
    """With `unfinished`, a formula that is still arriving is held back, not shown as TeX."""
    source, formulas = _lift_formulas(text)
    if unfinished:
        source = _UNFINISHED.sub("", source)
    if _PLAIN.fullmatch(source):
        return _restore("<p>" + source.rstrip(" \t") + "</p>\n", formulas)
    # Short rows are filled out to the header's width, so a little text can ask for a vast table.
    lines = source.splitlines()
    cells = len(lines) * max((line.count("|") for line in lines), default=0)
    parser = _markdown if cells <= len(source) + _SPARE_CELLS else _without_tables
    rendered = _CELL.sub(_break_lines, parser.render(_TIGHT_HEADING.sub(r"\g<0> ", source)))
    rendered = _TASK.sub(lambda task: task[1] + ("☐" if task[2] == " " else "☑"), rendered)
    return _restore(rendered, formulas)


def measure_settled(text: str) -> int:
    """How much of a growing text is whole blocks, which nothing that follows can change."""
    end = max((found.end() for found in _NEW_BLOCK.finditer(text)), default=0)
    if end and _LEFT_OPEN.search(_FENCED.sub("", _lift_formulas(text[:end])[0])):
        return 0
    return end


def render_inline(text: str) -> SafeString:
    """For an option or an answer, where "1." starts no list."""
    source, formulas = _lift_formulas(text)
    return _restore(_markdown.renderInline(source), formulas)


def render_answer(key: Key) -> SafeString:
    """A key is typed as `x^2 - 1` or `9.8 m/s^2`; a learner should see the powers raised."""
    text = key.full_answer
    if "\\" in key.answer and not re.search(r"\$|\\[(\[]", key.answer) and key.kind != "choice":
        text = rf"\({key.answer}\) {key.unit}"
    elif not re.search(r"[$\\]", text):
        text = re.sub(r"\^(-?\d+)(?![.\d])", lambda power: raise_digits(power[1]), text)
    return render_inline(text)


def raise_digits(digits: str) -> str:
    return digits.translate(_RAISED)


def _lift_formulas(text: str) -> tuple[str, list[str]]:
    formulas: list[str] = []

    def lift(formula: Formula) -> str:
        formulas.append(render_tex(formula.tex, block=formula.is_block))
        return f"{_SLOT}{len(formulas) - 1}{_SLOT}"

    source = replace_maths(_STAND_INS.sub("", text), lift)
    if not re.search("[*~]", source):
        return source, formulas
    source = _TIMES.sub(_STAR, source)
    # CommonMark leaves **重点：**正文 unbolded, as Chinese puts no space after punctuation.
    glued = rf"\1{_GLUE}\2{_GLUE}\1\3"
    source = _BOLD.sub(glued, source)
    return _ITALIC.sub(glued, source) if HAN.search(source) else source, formulas


def _break_lines(cell: re.Match[str]) -> str:
    """A cell has no other way to start a line. In code, or all alone, the tag is the subject."""
    return _BREAK.sub(lambda found: found[1] or "<br />", cell[0])


def _restore(rendered: str, formulas: list[str]) -> SafeString:
    # The CSP allows no style attribute.
    rendered = _ALIGNMENT.sub(r'\1 align="', rendered)
    rendered = rendered.replace(_STAR, "*").replace(_GLUE, "")

    def fill(slot: re.Match[str]) -> str:
        # A character reference can spell a slot that we never made.
        formula = formulas[int(slot[1])] if slot[1] in made else ""
        # A displayed formula ends its line already.
        return formula if formula.startswith('<math display="block"') else formula + (slot[2] or "")

    made = set(map(str, range(len(formulas))))
    return mark_safe(_SLOTS.sub(fill, rendered))
