"""MathML, and text that HTML raises or lowers, as TeX."""

import re

from bs4 import Tag
from bs4.element import PageElement

_LITERALS = str.maketrans(
    {character: f"\\{character}" for character in "#$%&_{}"}
    | {"\\": r"\backslash ", "~": r"\sim ", "−": "-"}
    # MathML's invisible operators.
    | dict.fromkeys("\u2061\u2062\u2063\u2064", "")
)
_LAYOUTS = {
    "mfrac": r"\frac{#1}{#2}",
    "mroot": r"\sqrt[#2]{#1}",
    "msup": "#1^{#2}",
    "msub": "#1_{#2}",
    "msubsup": "#1_{#2}^{#3}",
    "munderover": "#1_{#2}^{#3}",
    "mover": r"\overset{#2}{#1}",
    "munder": r"\underset{#2}{#1}",
}
_WRAPPERS = {"msqrt": r"\sqrt", "mphantom": r"\phantom", "sup": "^", "sub": "_"}
_ACCENTS = {"→": "vec", "\u20d7": "vec", "^": "hat", "ˆ": "hat", "˙": "dot", "~": "tilde"} | (
    dict.fromkeys("¯‾―_", "overline")
)
_ENCLOSURES = {"box": r"\boxed", "top": r"\overline", "bottom": r"\underline", "radical": r"\sqrt"}
_FUNCTION = re.compile(r"(?:arc)?(?:sin|cos|tan)|cot|sec|csc|log|l[ng]|exp|lim|max|min|det|gcd")


def convert_to_tex(node: PageElement) -> str:
    if not isinstance(node, Tag):
        return _write_token(node.get_text())
    children = node.find_all(recursive=False)
    match node.name:
        case "semantics":
            source = node.find("annotation", encoding=re.compile("tex$", re.I), recursive=False)
            return source.get_text().strip() if source else _join(children[:1])
        case "mtext" | "ms":
            return rf"\text{{{node.get_text().translate(_LITERALS)}}}"
        case "mspace":
            return r"\,"
        case "mtable":
            rows = (map(convert_to_tex, row.find_all(recursive=False)) for row in children)
            return r"\begin{matrix}" + r" \\ ".join(map(" & ".join, rows)) + r"\end{matrix}"
        case "mfenced":
            left, right = (
                str(node.get(side, default)).translate(_LITERALS) or "."
                for side, default in (("open", "("), ("close", ")"))
            )
            inside = str(node.get("separators", ","))[:1].join(map(convert_to_tex, children))
            return rf"\left{left} {inside} \right{right}"
        case "mmultiscripts":
            return _write_multiscripts(children)
        case "mover" if children and (accent := _ACCENTS.get(children[-1].get_text().strip())):
            return rf"\{accent}{{{_join(children[:-1])}}}"
        case "mfrac" if re.fullmatch(r"0[a-z]*", str(node.get("linethickness"))):
            return "{" + r" \atop ".join(map(convert_to_tex, children)) + "}"
        case name if name in _LAYOUTS:
            parts = [*map(convert_to_tex, children), "", "", ""]
            if _LAYOUTS[name].startswith("#1") and len(parts[0]) != 1:
                parts[0] = f"{{{parts[0]}}}"
            return re.sub(r"#(\d)", lambda slot: parts[int(slot[1]) - 1], _LAYOUTS[name])
    inside = "".join(map(convert_to_tex, node.children))
    wrapper = _WRAPPERS.get(node.name) or _ENCLOSURES.get(str(node.get("notation")))
    return f"{wrapper}{{{inside}}}" if wrapper else inside


def _join(nodes: list[Tag]) -> str:
    return "".join(map(convert_to_tex, nodes))


def _write_token(text: str) -> str:
    text = text.strip()
    if _FUNCTION.fullmatch(text):
        return f"\\{text} "
    return rf"\text{{{text}}}" if len(text) > 1 and text.isalpha() else text.translate(_LITERALS)


def _write_multiscripts(children: list[Tag]) -> str:
    """The base, then pairs of subscript and superscript: first those after it, then before."""
    names = [child.name for child in children]
    cut = names.index("mprescripts") if "mprescripts" in names else len(names)
    after, before = (
        "".join(
            f"{'_^'[index % 2]}{{{tex}}}"
            for index, tex in enumerate(map(convert_to_tex, scripts))
            if tex
        )
        for scripts in (children[1:cut], children[cut + 1 :])
    )
    return f"{'{}' if before else ''}{before}{{{_join(children[:1])}}}{after}"
