"""Brings the database up to date with the starter files, leaving an admin's changes alone."""

from django.db import transaction

from content.bank import save_version
from content.models import Field, Question, Topic
from content.starter.reading import StarterField, StarterQuestion, StarterTopic, read_starter

_AUTHOR = "starter"
_SOURCE = "Starter bank (model-written)"


def load_starter() -> int:
    """Publish the starter questions that are missing, and return how many there were."""
    fields = read_starter()
    slugs = {item.slug for field in fields for topic in field.topics for item in topic.questions}
    stored = {
        (question.slug, question.language): question
        for question in Question.objects.filter(slug__in=slugs).select_related("current")
    }
    added = 0
    for field in fields:
        for topic in field.topics:
            for item in topic.questions:
                question = stored.get((item.slug, item.language))
                if question is None:
                    added += _add(field, topic, item)
                elif _is_outdated(question, item):
                    _update(question, item)
    return added


@transaction.atomic
def _add(field: StarterField, topic: StarterTopic, item: StarterQuestion) -> bool:
    """False when another server, starting at the same moment, added it first."""
    question, created = Question.objects.get_or_create(
        slug=item.slug,
        language=item.language,
        defaults={
            "topic": _ensure_topic(field, topic),
            "level": item.level,
            "status": Question.Status.PUBLISHED,
            "source": _SOURCE,
        },
    )
    if created:
        save_version(question, item.spec, author=_AUTHOR)
    return created


def _ensure_topic(field: StarterField, topic: StarterTopic) -> Topic:
    """Titles have no history to show who last changed them, so they are written only once."""
    stored_field, _ = Field.objects.get_or_create(
        slug=field.slug,
        defaults={
            "title_en": field.title["en"],
            "title_zh": field.title["zh"],
            "position": field.position,
        },
    )
    stored_topic, _ = Topic.objects.get_or_create(
        slug=topic.slug,
        defaults={
            "field": stored_field,
            "title_en": topic.title["en"],
            "title_zh": topic.title["zh"],
            "summary_en": topic.summary["en"],
            "summary_zh": topic.summary["zh"],
            "position": field.topics.index(topic) + 1,
        },
    )
    return stored_topic


def _is_outdated(question: Question, item: StarterQuestion) -> bool:
    version = question.current
    return version is not None and version.author == _AUTHOR and version.body != item.spec.as_json()


@transaction.atomic
def _update(question: Question, item: StarterQuestion) -> None:
    # Look again under the lock: an admin may be editing through a server that is already up.
    locked = Question.objects.select_for_update().get(pk=question.pk)
    if _is_outdated(locked, item):
        save_version(locked, item.spec, author=_AUTHOR)
