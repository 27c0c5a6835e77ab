"""The publishing checks, made quick enough for a whole bank."""

import re
from functools import cache, lru_cache

from content.banks.records import SPEC_FIELDS
from content.publishing import find_question_problems
from content.spec import Kind, QuestionSpec
from content.starter.reading import read_starter

# An option such as "B" or "A and C" bears on how a typed letter is read.
_NAMES_LETTERS = re.compile(r"[\W_]*[A-Za-z]{1,4}[\W_]*\Z|(?:.*?(?<![A-Za-z])[A-F](?![A-Za-z])){2}")
_DECIMAL = re.compile(r"-?[1-9][0-9]{0,11}(?:\.[0-9]{1,6})?")


def find_flaw(spec: QuestionSpec) -> str:
    """The first reason why a question cannot be published, or "" if it can."""
    if _has_sound_shape(spec) or _is_starter(spec):
        return ""
    return next(iter(find_question_problems(spec)), "")


def _is_starter(spec: QuestionSpec) -> bool:
    """Most exports hold the starter bank, whose templates take most of a minute to check."""
    return bool(spec.checks) and _spell(spec) in _list_starter()


@cache
def _list_starter() -> frozenset[str]:
    topics = (topic for field in read_starter() for topic in field.topics)
    return frozenset(_spell(item.spec) for topic in topics for item in topic.questions)


def _spell(spec: QuestionSpec) -> str:
    return spec.model_dump_json(include=SPEC_FIELDS)


def _has_sound_shape(spec: QuestionSpec) -> bool:
    """The checker takes a millisecond or more a key, so plain keys of one shape share a check.

    A number's shape is its digits' places and its unit. A choice's is its right letters, and which
    options are empty or alike.
    """
    has_more = spec.figure or spec.variables or spec.checks or spec.mistakes or spec.accept
    if has_more or not spec.text.strip():
        return False
    if spec.kind == "number" and _DECIMAL.fullmatch(spec.answer):
        return _passes("number", re.sub("[0-9]", "7", spec.answer), spec.unit, ())
    texts = [option.strip() for option in spec.options]
    options = tuple(
        f"words {texts.index(text)}" if text and not _NAMES_LETTERS.match(text) else text
        for text in texts
    )
    return spec.kind == "choice" and _passes("choice", spec.answer, spec.unit, options)


@lru_cache(maxsize=4096)
def _passes(kind: Kind, answer: str, unit: str, options: tuple[str, ...]) -> bool:
    spec = QuestionSpec(text="Which?", kind=kind, answer=answer, unit=unit, options=options)
    return not find_question_problems(spec)
