"""What a topic lacks to be played, as a lesson or as a puzzle."""

from collections.abc import Collection
from typing import get_args

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from content.catalogue import LESSON_LEVELS, find_playable, find_servable
from content.models import Question, Topic
from content.spec import Language

_PUZZLE_LEVELS = (Question.Level.PUZZLE.value,)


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
