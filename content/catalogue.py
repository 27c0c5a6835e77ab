"""What can be served: published questions, and the topics that have enough of them."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet

from content.models import Question, Topic
from content.spec import Language

# What a lesson is made of. A puzzle is served only where its level is asked for by name.
LESSON_LEVELS = (Question.Level.BASIC.value, Question.Level.ADVANCED.value)
TEMPLATE = Q(current__body__has_key="variables")


def find_servable(
    language: Language, level: str | None = None, *, drafts: bool = False, judged: bool = False
) -> QuerySet[Question]:
    statuses = [Question.Status.PUBLISHED, *([Question.Status.DRAFT] if drafts else [])]
    questions = Question.objects.filter(
        language=language,
        level__in=[level] if level else LESSON_LEVELS,
        status__in=statuses,
        held_back=False,
        current__isnull=False,
    )
    # An open question has no key that code can check, so only a judge could score it.
    # A puzzle has its host for that.
    if judged or level == Question.Level.PUZZLE:
        return questions
    return questions.exclude(current__kind="open")


def find_playable(
    language: Language, levels: Iterable[str], *, judged: bool = False
) -> QuerySet[Topic]:
    topics = Topic.objects.select_related("field")
    for level in set(levels):
        servable = find_servable(language, level, judged=judged)
        topics = topics.filter(Exists(servable.filter(topic=OuterRef("id"))))
    return topics.order_by("field__position", "field__slug", "position", "slug")
