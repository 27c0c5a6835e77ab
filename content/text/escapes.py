"""Plain text as Markdown."""

import re

from content.text.maths import HELD, PLAIN, edit_prose, split_maths

# Only what Markdown would act on, so that the text stays easy to read and to edit.
_MARKUP = re.compile(
    rf"""\\(?=[!-/:-@\[-`{{-~\n{HELD}]) | ` | ~(?=~) | (?<=~)~ | &(?=\#?\w+;)
    | (?<![0-9A-Za-z) ])\* | (?<=[0-9A-Za-z)])\*(?![0-9A-Za-z(]) | (?<=\ )\*(?!\ )""",
    re.VERBOSE,
)
_UNDERSCORES = re.compile(r"(?<![^\W_])_+|(?<!_)_++(?![^\W_])")
_ACTIVE_UNDERSCORES = re.compile(r"(?s:(?<!\w)_++\S.{0,2000}?_(?!\w))|^[_ ]{3,}$", re.MULTILINE)
_TEX = re.compile(r"(\\\\)|\$|\\(?=[A-Za-z])|(?<=[\^_])\{")
_BLOCK_START = re.compile(r"^( *)(>|#(?=#*(?: |$))|[-+*](?= |$)|-(?=[- ]{2,}$))", re.MULTILINE)


def escape_markdown(plain: str, *, has_maths: bool = True) -> str:
    """Text that shows as it was typed, but for its formulas, which are drawn."""
    pieces = edit_prose(plain, _escape, PLAIN) if has_maths else [_escape(plain)]
    # Dollar signs and TeX are left alone unless the page would find a formula of its own there.
    if split_maths("".join(pieces)) != pieces:
        pieces[::2] = [_TEX.sub(lambda mark: mark[1] or f"\\{mark[0]}", one) for one in pieces[::2]]
    return "".join(pieces)


def format_table(rows: list[list[str]]) -> str:
    """From cells that are Markdown already. The first row is the header."""
    width = max(map(len, rows), default=0)
    lines = [row + [""] * (width - len(row)) for row in rows]
    lines.insert(1, ["---"] * width)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escape(prose: str) -> str:
    prose = _MARKUP.sub(r"\\\g<0>", prose)
    # Blanks, as in "__ + __ = 5", are left alone unless they would pair up or draw a rule.
    if _ACTIVE_UNDERSCORES.search(prose):
        prose = _UNDERSCORES.sub(lambda run: r"\_" * len(run[0]), prose)
    return _BLOCK_START.sub(r"\1\\\2", prose)
