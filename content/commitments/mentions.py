"""Where a text holds the key's value."""

import re

from content.answers import find_mentions
from content.spec import Key

# Anything but a whole number in ASCII digits that the checker might read as a value.
_OTHER_NOTATION = re.compile(
    r"\d(?:[.,/:e ]\d| ?[%^k]|e[-+])|\.\d"
    r"|[\\^√π⁰²³¹⁴-⁹¼-¾⅐-⅞０-９零〇一二两三四五六七八九十百千万亿半]"
    r"|\b(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twel|thir|fort|fif"
    r"|twent|hundred|thousand|[mb]illion|half|dozen|quarter|sqrt|pi\b|per ?cent)",
    re.I,
)
_DIGIT = re.compile(r"\d")
_UP_TO_RESULT = re.compile(r".*= ?")
_UNIT = re.compile(r"(?<=\d) ?(?:[A-Za-z]{3,}|[\u4e00-\u9fff]+)$")


def find_key(key: Key, text: str) -> list[tuple[int, int]]:
    """The checker's mentions, less the sum before a result and the unit after it."""
    if key.kind == "number" and not _may_hold_number(key, text):
        return []
    spans = []
    for start, end in find_mentions(key, text):
        if key.kind != "expression" and (working := _UP_TO_RESULT.match(text, start, end)):
            start = working.end()
        unit = _UNIT.search(text, start, end) if key.kind == "number" and not key.unit else None
        spans.append((start, unit.start() if unit else end))
    return spans


def _may_hold_number(key: Key, text: str) -> bool:
    """Most of a tutor's sentences plainly do not, and parsing them is most of scoring's cost."""
    if _OTHER_NOTATION.search(text):
        return True
    has_one_spelling = key.answer.isascii() and key.answer.isdigit() and key.answer[0] != "0"
    if has_one_spelling and not (key.unit or key.accept or key.tolerance or key.relative_tolerance):
        return key.answer in text
    return bool(_DIGIT.search(text))
