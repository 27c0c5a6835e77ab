"""The sections of the question form, for a lesson's question and for a puzzle."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

_OPENING = ("shown_as_puzzle", "text")
_MEASURE = ("unit", "tolerance", "relative_tolerance")
_AIDS = ("hints", "explanations", "mistakes", "terms", "evidence")
_FIGURE = (
    _("Figure"),
    {"fields": ["figure_file", "figure_name", "figure_description"], "classes": ["collapse"]},
)
PLACE: list[Any] = [
    (
        _("Topic and status"),
        {"fields": ["topic", ("level", "language"), ("status", "difficulty"), "held_back"]},
    ),
    (
        _("Filing and credit"),
        {"fields": ["category", "source", "licence", "slug"], "classes": ["collapse"]},
    ),
]
LESSON: list[Any] = [
    (
        _("Question and answer"),
        {"fields": [*_OPENING, "kind", "options", "answer", _MEASURE, "accept"]},
    ),
    (_("Explaining it"), {"fields": ["steps", *_AIDS]}),
    _FIGURE,
    (_("Fresh numbers for each learner"), {"fields": ["variables"], "classes": ["collapse"]}),
    *PLACE,
]


def lay_out_puzzle(form: forms.BaseForm) -> list[Any]:
    """A lesson's boxes are hidden, except those that hold something for the editor to clear."""
    extras = [*_AIDS, "variables"]
    filled = [name for name in extras if form.fields[name].has_changed(None, form[name].value())]
    empty = [name for name in extras if name not in filled]
    return [
        (_("Situation puzzle"), {"fields": [*_OPENING, "answer", "steps", *filled]}),
        (None, {"fields": ["kind", "options", *_MEASURE, "accept", *empty], "classes": ["hidden"]}),
        _FIGURE,
        *PLACE,
    ]
