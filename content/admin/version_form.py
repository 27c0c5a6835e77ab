"""The part of the question form that versions hold. The preview reads this part alone."""

from string import ascii_uppercase
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from content.admin import rows
from content.admin.inputs import Lines, Rows, Text
from content.errors import InputError
from content.figures import read_figure, store_figure
from content.spec import QuestionSpec

# The kinds of answer for which an input is shown. The others are shown for every kind.
_SHOWN_FOR = {
    "options": ["choice"],
    "answer": ["number", "expression", "text", "open"],
    "accept": ["number", "expression", "text"],
    "unit": ["number", "expression"],
    "tolerance": ["number"],
    "relative_tolerance": ["number"],
}
_TAKEN_AS_TYPED = [
    *("text", "kind", "answer", "accept", "unit", "tolerance", "relative_tolerance"),
    *("mistakes", "terms", "evidence", "variables"),
]


class WordingForm(forms.Form):
    """Applies what was edited to the stored wording, so the rest stays exactly as it was."""

    text = Text(
        label=_("Question"),
        rows=4,
        required=True,
        help_text=_("Put maths between dollar signs, as in $x^2$, and bold between **stars**."),
    )
    kind = forms.ChoiceField(label=_("Kind of answer"), choices=rows.KINDS, initial="number")
    options = Rows(rows.OptionRow, label=_("Options"), help_text=_("Tick every right option."))
    answer = Text(label=_("Answer"), help_text=_("Equivalent forms, such as 1/2 for 0.5, count."))
    unit = Text(label=_("Unit"))
    tolerance = forms.FloatField(label=_("Margin (±)"), required=False, min_value=0)
    relative_tolerance = rows.Percentage(label=_("Margin (%)"), required=False, min_value=0)
    accept = Lines(label=_("Also accept, one a line"))
    steps = Rows(
        rows.StepRow,
        label=_("Worked steps"),
        help_text=_("Learners see these at the end."),
    )
    hints = Rows(rows.HintRow, label=_("Hints"), help_text=_("Put the gentlest first."))
    explanations = Rows(
        rows.ExplanationRow,
        label=_("Explanations"),
        help_text=_("The idea told in other ways, none giving the answer away."),
    )
    mistakes = Rows(rows.MistakeRow, label=_("Common mistakes"))
    terms = Rows(
        rows.TermRow,
        label=_("Terms"),
        help_text=_("Words that a learner may ask about. Keep the answer out of their meanings."),
    )
    evidence = Text(
        label=_("Supporting evidence"),
        rows=2,
        help_text=_("Facts that support the answer. Learners see them at the end."),
    )
    figure_file = forms.FileField(
        label=_("Picture"),
        required=False,
        help_text=_("PNG, JPEG, GIF or WebP."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/gif,image/webp"}),
    )
    figure_name = forms.RegexField(
        r"^[0-9a-f]{64}\.(png|jpg|gif|webp)\Z", required=False, widget=forms.HiddenInput
    )
    figure_description = Text(
        label=_("Description of the picture"),
        rows=2,
        help_text=_("Tutors and screen readers get these words alone, so give all that matters."),
    )
    variables = Lines(
        label=_("Variables, one a line"),
        rows=3,
        help_text=_(
            "Define “a = 2..9” or “b = one of 10, 20, 50”, and set conditions as “require a &lt; "
            "b”. Then write &lt;&lt;a&gt;&gt; or &lt;&lt;a * b&gt;&gt; in any box above."
        ),
    )

    # The wording that the form began with, and the wording that it holds once it is valid.
    stored: QuestionSpec | None = None
    spec: QuestionSpec | None = None

    def begin_with(self, stored: QuestionSpec | None, *, is_puzzle: bool) -> None:
        self.stored = stored
        if stored:
            self.initial = {**self.initial, **show_wording(stored)}
        if is_puzzle:
            self._ask_for_a_puzzle()
        self.fields["kind"].widget.attrs |= {
            f"data-shows-{name}": " ".join(kinds) for name, kinds in _SHOWN_FOR.items()
        }

    def _ask_for_a_puzzle(self) -> None:
        self.fields["text"] = Text(
            label=_("What the player is told"),
            rows=4,
            required=True,
            help_text=_("A strange situation, in which every detail has its reason in the story."),
        )
        self.fields["answer"] = Text(
            label=_("Hidden story"),
            rows=5,
            help_text=_("The host answers yes or no from this alone, so say all that happened."),
        )
        self.fields["steps"] = Rows(
            rows.FactRow,
            label=_("Key facts"),
            help_text=_("A guess is right when it holds all of these. Two or three are enough."),
        )
        if self.is_bound:
            self.replace_input("kind", "open")
        else:
            self.initial["kind"] = "open"

    def clean_figure_file(self) -> None:
        """Stored at once, since a browser forgets the chosen file when the form comes back."""
        if upload := self.cleaned_data["figure_file"]:
            try:
                name = store_figure(upload.read(settings.TENQUIZ_FIGURE_BYTES + 1))
            except InputError as error:
                raise ValidationError(str(error)) from None
            self.replace_input("figure_name", name)

    def clean_figure_name(self) -> str:
        name: str = self.cleaned_data["figure_name"]
        if name and name != self.initial.get("figure_name") and read_figure(name) is None:
            self.add_error("figure_file", _("Choose the picture again."))
        return name

    def replace_input(self, name: str, value: str) -> None:
        data = self.data.copy()  # type: ignore[attr-defined]
        data[name] = value
        self.data = data

    def clean(self) -> None:
        super().clean()
        if not self.errors.keys() & WordingForm.base_fields.keys():
            body = self._apply_edits()
            self._check_key(body)
            if not self.errors.keys() & WordingForm.base_fields.keys():
                self.spec = QuestionSpec.model_validate(body)

    def _apply_edits(self) -> dict[str, Any]:
        data = self.cleaned_data
        body = self.stored.as_json() if self.stored else {}
        edited = {n for n in WordingForm.base_fields if not self.stored or n in self.changed_data}
        hidden = {name for name, kinds in _SHOWN_FOR.items() if data["kind"] not in kinds}
        if "kind" in edited:
            body = {name: value for name, value in body.items() if name not in _SHOWN_FOR}
            edited |= _SHOWN_FOR.keys()
        edited -= hidden
        body |= {name: data[name] for name in _TAKEN_AS_TYPED if name in edited}
        for name in edited & {"hints", "explanations", "options"}:
            body[name] = [row["text"] for row in data[name]]
        if "options" in edited:
            lettered = zip(ascii_uppercase, data["options"], strict=False)
            body["answer"] = ",".join(letter for letter, row in lettered if row["right"])
        if "steps" in edited:
            try:
                body |= rows.read_steps(data["steps"])
            except ValidationError as error:
                self.add_error("steps", error)
        if "mistakes" in edited and not all(all(row.values()) for row in data["mistakes"]):
            self.add_error("mistakes", _("Give each mistake a wrong answer and something to say."))
        if "terms" in edited and not all(row["name"] and row["meaning"] for row in data["terms"]):
            self.add_error("terms", _("Give each term a name and a meaning."))
        if edited & {"figure_name", "figure_description"}:
            figure = {"name": data["figure_name"], "description": data["figure_description"]}
            body["figure"] = figure if figure["name"] else None
        return body

    def _check_key(self, body: dict[str, Any]) -> None:
        if body["kind"] != "choice":
            if body["kind"] != "open" and not body["answer"]:
                self.add_error("answer", _("Give the answer."))
        elif not 2 <= len(body["options"]) <= len(ascii_uppercase):
            self.add_error("options", _("Give 2 to 26 options."))
        elif not body["answer"]:
            self.add_error("options", _("Tick the right option."))


def show_wording(spec: QuestionSpec) -> dict[str, Any]:
    right = spec.right_letters if spec.kind == "choice" else frozenset()
    return {
        **rows.show_key(spec),
        "answer": "" if spec.kind == "choice" else spec.answer,
        "text": spec.text,
        "options": [
            {"text": text, "right": "on" if letter in right else ""}
            for letter, text in spec.lettered_options
        ],
        "steps": rows.show_steps(spec),
        "hints": [{"text": text} for text in spec.hints],
        "explanations": [{"text": text} for text in spec.explanations],
        "mistakes": [mistake.as_json() for mistake in spec.mistakes],
        "terms": [term.as_json() | {"aliases": "\n".join(term.aliases)} for term in spec.terms],
        "evidence": spec.evidence,
        "figure_name": spec.figure.name if spec.figure else "",
        "figure_description": spec.figure.description if spec.figure else "",
        "variables": "\n".join(spec.variables),
    }
