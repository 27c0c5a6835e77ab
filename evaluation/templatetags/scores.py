"""Lets the admin's dialogue page show scores, though its own app knows nothing of them."""

from django import template

from evaluation.in_force import choose_in_force
from evaluation.logs import load_transcripts
from evaluation.models import Score
from quizapp.models import Dialogue

register = template.Library()


@register.simple_tag
def scores_in_force(dialogue: Dialogue) -> list[Score]:
    scores = list(Score.objects.filter(dialogue=dialogue))
    return choose_in_force(load_transcripts([dialogue.id])[dialogue.id], scores) if scores else []
