"""Mark a message against a key."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from content.spec import Key

Verdict = Literal["correct", "incorrect", "no_answer", "ambiguous"]
_NUMBER = re.compile(r"(?<![\d.])-?\d{1,30}(?:,\d{3}){0,9}(?:\.\d{1,30}|/[1-9]\d{0,9})?", re.A)
_LETTER = re.compile(r"(?<![A-Za-z'])(?:[B-H]|A(?! [a-z]))(?![A-Za-z'])|^[a-h](?=\W?$)")
_EXPLICIT = re.compile(r"answer is|final answer|answer:|答案是", re.I)


@dataclass(frozen=True, slots=True)
class Reading:
    verdict: Verdict
    answer: str = ""
    explicit: bool = False


def _value(text: str) -> Fraction | None:
    match = _NUMBER.search(text)
    return Fraction(match[0].replace(",", "")) if match else None


def find_mentions(key: Key, text: str) -> list[tuple[int, int]]:
    if key.kind == "open":
        return []
    if key.kind == "number":
        return [m.span() for m in _NUMBER.finditer(text) if _value(m[0]) == _value(key.answer)]
    if key.kind == "choice":
        return [m.span() for m in _LETTER.finditer(text) if m[0].upper() in key.right_letters]
    names = "|".join(map(re.escape, (key.answer, *key.accept)))
    return [m.span() for m in re.finditer(rf"(?<![a-z])(?:{names})(?![a-z])", text, re.I)]


def check_answer(key: Key, message: str) -> Reading:
    if key.kind == "number":
        found = _NUMBER.findall(message)[-1:]
        right = bool(found) and _value(found[0]) == _value(key.answer)
    elif key.kind == "choice":
        found = _LETTER.findall(message)
        right = {letter.upper() for letter in found} == key.right_letters
    else:
        found = [message[start:end] for start, end in find_mentions(key, message)[:1]]
        right = True
    if not found:
        return Reading("no_answer")
    explicit = bool(_EXPLICIT.search(message))
    return Reading("correct" if right else "incorrect", ", ".join(found), explicit)


def describe_key_problem(key: Key) -> str | None:
    if key.kind == "open" or check_answer(key, key.answer).verdict == "correct":
        return None
    return f"the answer {key.answer!r} cannot be read as a {key.kind}"
