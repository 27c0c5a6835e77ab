"""One TeX formula as sanitised MathML, adjusted for what browsers really draw."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement, tostring

import nh3
from latex2mathml.converter import convert_to_element

_MACRO = re.compile(r"\\(?:def|let|(?:re)?new(?:command|environment)|DeclareMathOperator)\b")
_CHEMISTRY = re.compile(r"\\ce\{((?:[^{}]|\{[^{}]*\})*)\}")
_TABULAR = re.compile(r"\\begin\{tabular\}(\{[^{}]*\})(.*)\\end\{tabular\}", re.DOTALL)
_LONE_DOLLAR = re.compile(r"(?<!\\)\$")
_RESPELLINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\\(?:begin|end)\{(?:equation|displaymath)\*?\}|\\label\{[^{}]*\}", ""),
        (r"\\(?:nonumber|notag)\b|(?<=\\\\)\[[\d.]+[a-z]{2}\]", ""),
        (r"&\s*=\s*&", "&="),
        (
            r"(\\(?:begin|end))\{(?:(?:fl)?align|eqnarray|gather|multline|split)\w*\*?\}(?:\{\d\})?",
            r"\1{align*}",
        ),
        (r"\\tag\*?\{([^{}]*)\}", r"\\quad\\text{(\1)}"),
        (r"\\(?:SI|qty)\{([^{}]*)\}(?=\{)", r"\1\\,\\mathrm"),
        (r"\\(?:si|pu|unit)(?=\{)", r"\\mathrm"),
        (r"\\celsius\b", r"^\\circ\\mathrm{C}"),
        # To TeX these would be a comment, which hides the rest, and subscripts.
        (r"(?<=\d)%", r"\\%"),
        (r"(?<!\\)_{2,}", r"\\_\\_\\_"),
        (r"\\(?:sin|cos|tan|log|ln|exp)(?:[_^](?:\{\w+\}|\w))?(?= +[\w\\])", r"\g<0>\\,"),
        (r"(?<=\d)(?:,|\{,\})(?=\d{3}(?!\d))", r"\\text{,}"),
    ]
]
_OPERATORS = frozenset("=+−<>≤≥≈×÷→")
_SHORTEST_PART = 12

_CLEANER = nh3.Cleaner(
    tags={
        *("math", "mrow", "mi", "mn", "mo", "mtext", "mspace", "mstyle", "mpadded", "mphantom"),
        *("mfrac", "msqrt", "mroot", "menclose", "mtable", "mtr", "mtd"),
        *("msub", "msup", "msubsup", "munder", "mover", "munderover"),
    },
    attributes={
        "*": {"displaystyle", "scriptlevel", "mathvariant", "columnalign", "notation"},
        "math": {"display"},
        "mo": {"stretchy", "fence", "form", "accent", "movablelimits"},
        "mfrac": {"linethickness"},
        "mover": {"accent"},
        "mspace": {"width"},
    },
    allowed_classes={"mtd": {"ruled"}},
)


@lru_cache(maxsize=2048)
def render_tex(tex: str, *, block: bool) -> str:
    as_text = f"<code>{html.escape(tex)}</code>"
    # Macros can expand without bound.
    if _MACRO.search(tex):
        return as_text
    try:
        root = convert_to_element(_respell(tex), display="block" if block else "inline")
        for node in root.iter():
            # The converter mixes its own character references with the author's raw text.
            node.text = html.unescape(node.text) if node.text else None
        for node in root.iter():
            _tighten_signs(node)
            _rule_off(node)
        parts = [root] if block else _break_up(root)
        return "<wbr>".join(_CLEANER.clean(tostring(part, encoding="unicode")) for part in parts)
    except Exception:
        # The converter's errors share no base class.
        return as_text


def _respell(tex: str) -> str:
    """Put what models often write into forms that the converter knows."""

    def compound(match: re.Match[str]) -> str:
        counted = re.sub(r"(?<=[A-Za-z)])(\d+)", r"_{\1}", match[1])
        return r"\mathrm{" + counted.replace("->", r"\rightarrow ") + "}"

    def table(match: re.Match[str]) -> str:
        cells = re.sub(r"(?<![\\\w{])[^\W\d_][^&\\$\n{}]*", r"\\text{\g<0>}", match[2])
        return rf"\begin{{array}}{match[1]}{_LONE_DOLLAR.sub('', cells)}\end{{array}}"

    tex = _TABULAR.sub(table, _CHEMISTRY.sub(compound, tex))
    for pattern, replacement in _RESPELLINGS:
        tex = pattern.sub(replacement, tex)
    # Browsers break no line outside a table.
    if r"\\" in tex and not re.search(r"\\begin|\\substack", tex):
        return rf"\begin{{align*}}{tex}\end{{align*}}"
    return tex


def _tighten_signs(row: Element) -> None:
    """Left alone, the minus of "= -3" and the bars of "|x|" are spaced as operators."""
    previous = None
    for node in row:
        is_sign = node.text == "−" and (previous in _OPERATORS or previous in ("(", ","))
        if node.tag == "mo" and (is_sign or node.text == "|"):
            node.set("form", "prefix")
        previous = node.text


def _rule_off(table: Element) -> None:
    """Chromium ignores `rowlines`, which a column sum needs. The style sheet draws them."""
    for row, line in zip(table, table.get("rowlines", "").split(), strict=False):
        for cell in row if line == "solid" else ():
            cell.set("class", "ruled")


def _break_up(formula: Element) -> list[Element]:
    """Chromium never wraps a formula, so a long one is cut after its outermost operators."""
    parts: list[Element] = []
    row, depth, length = None, 0, 0
    for node in formula[0]:
        if row is None:
            parts.append(Element("math", display="inline"))
            row, length = SubElement(parts[-1], "mrow"), 0
        row.append(node)
        length += len("".join(node.itertext()))
        depth += (node.text in ("(", "[")) - (node.text in (")", "]"))
        is_joint = node.text in _OPERATORS and not depth and node.get("form") != "prefix"
        if is_joint and length >= _SHORTEST_PART:
            node.set("form", "infix")
            row = None
    return parts
