"""Marks and categories as a school writes them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from evaluation.transcripts.schema import LARGEST_VALUE

_MISSING = re.compile(r"[-–—?./]+|#?n[/.]?a\.?|nan|null|absent|missing|unknown|缺考|缺失|未知")
# As a category, each of these could be meant.
_NO_MARK = re.compile(
    r"abs?\.?|absent\b.*|absence|none|x|ill|sick|excused|exempt|ex|withdrawn|left|dns|dnf|n/?s"
    r"|(did )?not (sit|sat|taken|attend(ed)?|submit(ted)?)|no show"
    r"|缺|缺席|请假|病假|事假|免考|未考|未交|无"
)
_TRUTHS = {
    **dict.fromkeys(("yes", "y", "true", "pass", "passed", "是", "及格", "合格", "通过"), 1.0),
    **dict.fromkeys(
        ("no", "n", "false", "fail", "failed", "否", "不及格", "不合格", "未通过"), 0.0
    ),
}
_DIGITS = r"(?:\d[\d.,' ]*|[.,]\d+)(?:e[+-]?\d{1,3})?"
_MARK = re.compile(rf"([+-]?{_DIGITS}) ?(?:(%)|(?:/|out of) ?({_DIGITS}))? ?分?", re.ASCII)
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class Mark(NamedTuple):
    value: float
    # Written as 85% or 17/20, and so read as 0.85.
    is_share: bool = False


def _fold(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().replace("−", "-").split())


def is_missing(cell: str, *, as_mark: bool) -> bool:
    text = _fold(cell)
    return bool(_MISSING.fullmatch(text) or (as_mark and _NO_MARK.fullmatch(text)))


def is_number(cell: str) -> bool:
    return bool(_MARK.fullmatch(_fold(cell)))


def is_truth(cell: str) -> bool:
    return _fold(cell) in _TRUTHS


def find_decimal(cells: Iterable[str], separator: str) -> str | None:
    """The decimal mark, if the numbers that can be read only one way agree on it."""
    marks = {
        last[1]
        for cell in cells
        if (found := _MARK.fullmatch(_fold(cell)))
        and not _EITHER.fullmatch(digits := found[1].strip())
        and (last := re.search(r"([.,])\d+(e.*)?$", digits))
        and digits.count(last[1]) == 1
    }
    if marks:
        return marks.pop() if len(marks) == 1 else None
    # Where decimals take a comma, a spreadsheet puts semicolons between cells.
    return None if separator == ";" else ""


def read_mark(cell: str, decimal: str | None) -> Mark:
    """`decimal` is empty where nothing speaks against a point, and None where it is in doubt."""
    if is_truth(cell):
        return Mark(_TRUTHS[_fold(cell)])
    if not (found := _MARK.fullmatch(_fold(cell))):
        raise ValueError("is no number; mend it, or leave it blank")
    value = _read_number(found[1], decimal)
    whole = 100 if found[2] else _read_number(found[3], decimal) if found[3] else 1
    if not whole or abs(value := value / whole) > LARGEST_VALUE:
        raise ValueError("is out of range")
    return Mark(float(f"{value:.15g}"), bool(found[2] or found[3]))


def _read_number(text: str, decimal: str | None) -> float:
    digits, _, power = text.strip().partition("e")
    last = re.search(r"([.,])\d*$", digits)
    point = last[1] if last and digits.count(last[1]) == 1 else ""
    if _EITHER.fullmatch(digits) and not power:
        if decimal is None or (not decimal and point == ","):
            raise ValueError("could be a decimal or thousands; add --decimal point or comma")
        point = point if point == (decimal or ".") else ""
    whole, _, part = digits.rpartition(point) if point else (digits, "", "")
    if not re.fullmatch(r"[+-]?(\d*|\d{1,3}([.,' ]\d{3})+)", whole):
        raise ValueError("is no number; mend it, or leave it blank")
    whole = re.sub(r"[.,' ]", "", whole)
    return float(f"{whole}.{part or 0}e{power or 0}")
