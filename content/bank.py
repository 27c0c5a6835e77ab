"""Writes to the question bank."""

from django.db import transaction
from django.db.models import Max

from content.models import Question, QuestionVersion
from content.spec import QuestionSpec


@transaction.atomic
def save_version(question: Question, spec: QuestionSpec, *, author: str) -> QuestionVersion:
    """Make `spec` the question's current wording, adding a version only if it differs."""
    # Read again under a lock: the caller's copy may predate someone else's edit.
    stored = Question.objects.select_for_update().get(pk=question.pk)
    body = spec.as_json()
    version = stored.current
    if version is None or version.body != body:
        latest = stored.versions.aggregate(latest=Max("number", default=0))["latest"]
        version = stored.versions.create(
            number=latest + 1, kind=spec.kind, body=body, author=author
        )
        stored.current = version
        stored.save(update_fields=["current"])
    question.current = version
    return version
