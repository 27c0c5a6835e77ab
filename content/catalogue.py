"""What can be served: published questions, and the topics that have enough of them."""

from collections.abc import Iterable

from django.db.models import QuerySet

from content.models import Question, Topic
from content.spec import Language


def find_servable(language: Language, level: str) -> QuerySet[Question]:
    # An open question has no key that code can check, so no rule could score it.
    return Question.objects.filter(
        language=language,
        level=level,
        status=Question.Status.PUBLISHED,
        held_back=False,
        current__isnull=False,
    ).exclude(current__kind="open")


def find_playable(language: Language, levels: Iterable[str]) -> QuerySet[Topic]:
    topics = Topic.objects.select_related("field")
    for level in set(levels):
        topics = topics.filter(id__in=find_servable(language, level).values("topic"))
    return topics.order_by("field__position", "field__slug", "position", "slug")
