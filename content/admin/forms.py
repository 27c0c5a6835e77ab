"""The whole question form: the wording, and the question's place in the bank."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from content.admin.inputs import Text
from content.admin.version_form import WordingForm
from content.models import Question
from content.publication import find_question_problems
from content.writes import make_slug

_NOTES = ("category", "source", "licence")


class QuestionForm(WordingForm, forms.ModelForm[Question]):
    # Whether the page had a puzzle's boxes, to notice a level that needs the others.
    shown_as_puzzle = forms.BooleanField(required=False, widget=forms.HiddenInput)
    slug = forms.SlugField(
        label=_("Short name"),
        max_length=150,
        allow_unicode=True,
        required=False,
        help_text=_("Made for you if left empty. A question and its translation share one."),
    )
    category = Text(
        label=_("Category"), max_length=300, help_text=_("For example: Algebra / Linear equations.")
    )
    source = Text(label=_("Source"), max_length=300)
    licence = Text(label=_("Licence"), max_length=300)

    class Meta:
        model = Question
        fields = [
            *("slug", "language", "topic", "level", "status", "held_back", "difficulty"),
            *_NOTES,
        ]
        help_texts = {
            "level": _("A check is answered alone, after the lesson."),
            "held_back": _("Learners never meet it, so it stays unseen for testing models."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        question = self.instance
        level = (self.data if self.is_bound else self.initial).get("level", question.level)
        self.is_puzzle = self.initial["shown_as_puzzle"] = level == Question.Level.PUZZLE
        # The admin gives a reader the same form, with no inputs.
        if "kind" in self.fields:
            self.begin_with(
                question.current.spec if question.current else None, is_puzzle=self.is_puzzle
            )

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        if self.instance.pk:
            unchanged = [name for name in _NOTES if name not in self.changed_data]
            data |= {name: getattr(self.instance, name) for name in unchanged}
        if data["shown_as_puzzle"] != self.is_puzzle:
            self.replace_input("shown_as_puzzle", str(self.is_puzzle))
            message = _("This level has other boxes. Check what they hold, and save again.")
            self.add_error(None, message)
            return
        if data.get("topic") and data.get("level") == "":
            self.add_error(
                "level", _("A question in a topic is basic, advanced, a check or a puzzle.")
            )
        if self.spec is None:
            return
        if data.get("slug") == "":
            data["slug"] = self.instance.slug or make_slug(Question, self.spec.text)
        if data.get("status") == Question.Status.PUBLISHED and (
            problems := find_question_problems(self.spec, data.get("level", ""))
        ):
            advice = _("A published question must pass its checks. Mend it, or make it a draft.")
            self.add_error(None, forms.ValidationError([advice, *problems]))

    def _get_validation_exclusions(self) -> set[str]:
        # A short name that we made is checked against the others like one that was typed.
        excluded: set[str] = super()._get_validation_exclusions()  # type: ignore[misc]
        return excluded - {"slug"} if self.cleaned_data.get("slug") else excluded | {"slug"}
