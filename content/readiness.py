"""What a topic lacks to be played, as a lesson or as a puzzle, and to measure what it teaches."""

from collections.abc import Collection
from typing import Any, NamedTuple, get_args

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from content.catalogue import LESSON_LEVELS, TEMPLATE, find_playable, find_servable
from content.models import Question, Topic
from content.spec import Language

# What the default protocol asks after a lesson, and then in its follow-up.
CHECKS, FOLLOW_UP = 3, 2

_PUZZLE_LEVELS = (Question.Level.PUZZLE.value,)


class Checks(NamedTuple):
    """How many a topic can serve in one language, and how many of those are templates."""

    size: int = 0
    templates: int = 0

    @property
    def is_short(self) -> bool:
        return self.size < CHECKS

    @property
    def lacks_follow_up(self) -> bool:
        """A template can be asked twice."""
        return not self.is_short and self.size + self.templates < CHECKS + FOLLOW_UP

    @property
    def label(self) -> str:
        if self.is_short:
            return _("%(size)d of %(needed)d checks") % {"size": self.size, "needed": CHECKS}
        return _("No follow-up") if self.lacks_follow_up else ""

    @property
    def advice(self) -> str:
        if self.is_short:
            return describe_too_few()
        return describe_no_follow_up() if self.lacks_follow_up else ""

    def describe(self) -> str:
        return _("%(label)s. %(advice)s") % {"label": self.label, "advice": self.advice}


def describe_too_few() -> str:
    return _(
        "Until a topic has %(needed)d published checks in a language, its lessons end with no "
        "check, and do not count towards the verdict."
    ) % {"needed": CHECKS}


def describe_no_follow_up() -> str:
    return _(
        "A follow-up needs %(more)d more fresh questions: make %(more)d of the checks templates, "
        "or publish %(all)d checks in all."
    ) % {"more": FOLLOW_UP, "all": CHECKS + FOLLOW_UP}


def count_checks(topic_ids: Collection[int]) -> dict[tuple[int, str], Checks]:
    """For each topic, in each language in which it serves a lesson's question or a check."""
    return {
        (row["topic"], language): Checks(row["size"], row["templates"])
        for language in get_args(Language)
        for row in _count_checks(language).filter(topic__in=topic_ids)
    }


def find_lacking_checks(language: Language, *, follow_up: bool) -> QuerySet[Topic]:
    """Those with too few, or with `follow_up` those that have enough for a lesson alone."""
    lacking = Q(size__lt=CHECKS)
    if follow_up:
        lacking = ~lacking & Q(size__lt=CHECKS + FOLLOW_UP - F("templates"))
    return Topic.objects.filter(id__in=_count_checks(language).filter(lacking).values("topic"))


def _count_checks(language: Language) -> QuerySet[Question, Any]:
    served = find_servable(language, judged=True) | find_servable(language, Question.Level.CHECK)
    check = Q(level=Question.Level.CHECK)
    return served.values("topic").annotate(
        size=Count("id", filter=check), templates=Count("id", filter=check & TEMPLATE)
    )


def find_ready(language: Language) -> QuerySet[Topic]:
    puzzles = find_playable(language, _PUZZLE_LEVELS) & _find_puzzle_topics()
    return find_playable(language, LESSON_LEVELS) | puzzles


def find_missing_levels(topic_ids: Collection[int]) -> dict[int, dict[str, list[str]]]:
    """For each topic and language, the levels at which no question can be served."""
    puzzles = set(_find_puzzle_topics().filter(id__in=topic_ids).values_list("id", flat=True))
    missing: dict[int, dict[str, list[str]]] = {topic_id: {} for topic_id in topic_ids}
    for language in get_args(Language):
        servable = find_servable(language) | find_servable(language, Question.Level.PUZZLE)
        served = set(servable.filter(topic__in=topic_ids).values_list("topic", "level").distinct())
        for topic_id, levels in missing.items():
            needed = _PUZZLE_LEVELS if topic_id in puzzles else LESSON_LEVELS
            levels[language] = [level for level in needed if (topic_id, level) not in served]
    return missing


def describe_missing(levels: Collection[str]) -> str:
    if Question.Level.PUZZLE in levels:
        return _("lacks a puzzle")
    if len(levels) > 1:
        return _("lacks a basic and an advanced question")
    if Question.Level.BASIC in levels:
        return _("lacks a basic question")
    return _("lacks an advanced question") if levels else _("ready to play")


def _find_puzzle_topics() -> QuerySet[Topic]:
    """A topic that also holds a lesson's question is judged as a lesson, so that its gaps show."""
    own = Question.objects.filter(topic=OuterRef("id"))
    lessons = own.filter(level__in=LESSON_LEVELS).exclude(status=Question.Status.RETIRED)
    return Topic.objects.filter(Exists(own.filter(level__in=_PUZZLE_LEVELS)), ~Exists(lessons))
