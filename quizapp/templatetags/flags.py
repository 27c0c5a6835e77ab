import uuid
from typing import Any

from django import template
from django.conf import settings

from content.languages import read_reader_language
from quizapp.models.flags import NOTE_CHARS, Flag
from tutors.distress import find_distress

register = template.Library()


@register.filter
def help_texts(message: str) -> list[tuple[str, str]]:
    """In the language that the learner turned to, and in the quiz's."""
    written = find_distress(message)
    languages = dict.fromkeys([written, read_reader_language()]) if written else {}
    return [(str(language), settings.TENQUIZ_HELP[language]) for language in languages]


@register.inclusion_tag("quizapp/_flag.html")
def flag_dialog(dialogue_id: uuid.UUID) -> dict[str, Any]:
    flags = Flag.objects.filter(dialogue_id=dialogue_id, kind=Flag.Kind.REPLY)
    flagged = " ".join(map(str, flags.values_list("event", flat=True)))
    return {"dialogue_id": dialogue_id, "flagged": flagged, "note_chars": NOTE_CHARS}
