"""The publishing checks, passed over for starter questions that an export brings back."""

from functools import cache

from content.banks.records import SPEC_FIELDS
from content.models import Question
from content.publication import find_question_problems
from content.spec import QuestionSpec
from content.starter.files import read_starter


def find_flaw(spec: QuestionSpec, level: str) -> str:
    """The first reason why a question cannot be published, or "" if it can."""
    if level != Question.Level.PUZZLE and _is_starter(spec):
        return ""
    return next(iter(find_question_problems(spec, level)), "")


def _is_starter(spec: QuestionSpec) -> bool:
    """Most exports hold the starter bank, whose templates are slow to check."""
    return bool(spec.checks or spec.variables) and _spell(spec) in _list_starter()


@cache
def _list_starter() -> frozenset[str]:
    topics = (topic for field in read_starter() for topic in field.topics)
    return frozenset(_spell(item.spec) for topic in topics for item in topic.questions)


def _spell(spec: QuestionSpec) -> str:
    return spec.model_dump_json(include=SPEC_FIELDS)
