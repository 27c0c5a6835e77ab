"""The lists of the question form: options, steps, hints, explanations, mistakes and terms."""

from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError as InvalidSpec

from content.admin.inputs import Lines, Row, Text
from content.spec import Key, QuestionSpec, StepCheck

KINDS = {
    "number": _("A number"),
    "choice": _("A choice among options"),
    "expression": _("An expression or equation"),
    "text": _("A word or short phrase"),
    "open": _("Open, with no key"),
}


class Percentage(forms.FloatField):
    """Typed as 2, stored as 0.02."""

    def clean(self, value: Any) -> float | None:
        percent = super().clean(value)
        return None if percent is None else float(Decimal(repr(percent)) / 100)


def show_key(key: Key) -> dict[str, Any]:
    share = key.relative_tolerance
    return {
        "kind": key.kind,
        "answer": key.answer,
        "unit": key.unit,
        "accept": "\n".join(key.accept),
        "tolerance": key.tolerance,
        "relative_tolerance": None if share is None else float(Decimal(repr(share)) * 100),
    }


class OptionRow(Row):
    add_label = _("Add an option")
    least_shown = 4

    text = Text(label=_("Option"))
    right = forms.BooleanField(label=_("Right"), required=False)


class HintRow(Row):
    add_label = _("Add a hint")

    text = Text(label=_("Hint"))


class ExplanationRow(Row):
    add_label = _("Add an explanation")

    text = Text(label=_("Explanation"))


class MistakeRow(Row):
    add_label = _("Add a mistake")

    answer = Text(label=_("Wrong answer"))
    feedback = Text(label=_("What to tell the learner"))


class TermRow(Row):
    add_label = _("Add a term")

    name = Text(label=_("Word or phrase"))
    aliases = Lines(label=_("Other names, one a line"))
    meaning = Text(label=_("What it means"))


class StepRow(Row):
    """A worked step and its check. A row with no step is a further check on the one above."""

    template_name = "admin/content/inputs/step.html"
    add_label = _("Add a step")

    text = Text(label=_("Worked step"), rows=2)
    ask = Text(label=_("Ask"))
    answer = Text(label=_("Answer"))
    unit = Text(label=_("Unit"))
    kind = forms.ChoiceField(label=_("Kind of answer"), choices=KINDS, initial="number")
    hint = Text(label=_("Hint"))
    tolerance = forms.FloatField(label=_("Margin (±)"), required=False, min_value=0)
    relative_tolerance = Percentage(label=_("Margin (%)"), required=False, min_value=0)
    accept = Lines(label=_("Also accept, one a line"))
    options = Lines(label=_("Options, one a line"))


class FactRow(Row):
    """A puzzle's step, which has no check."""

    add_label = _("Add a key fact")
    least_shown = 2

    text = Text(label=_("Key fact"), rows=2)


def show_steps(spec: QuestionSpec) -> list[dict[str, Any]]:
    rows = []
    for number, text in enumerate(spec.steps, 1):
        checks = [
            {**show_key(c), "ask": c.ask, "hint": c.hint, "options": "\n".join(c.options)}
            for c in spec.checks
            if c.step == number
        ]
        rows += [{"text": text, **(checks[0] if checks else {})}, *checks[1:]]
    return rows


def read_steps(rows: list[dict[str, Any]]) -> dict[str, Any]:
    steps: list[str] = []
    checks = []
    for number, row in enumerate(rows, 1):
        params = {"step": number}
        if row["text"]:
            steps.append(row["text"])
        if not any(value for name, value in row.items() if name not in ("text", "kind")):
            continue
        if not steps:
            raise ValidationError(_("Step %(step)d: write the step itself."), params=params)
        if not row["ask"] or not (row["answer"] or row["kind"] == "open"):
            message = _("Step %(step)d: a check needs both a question to ask and its answer.")
            raise ValidationError(message, params=params)
        try:
            checks.append(StepCheck.model_validate({**row, "step": len(steps)}))
        except InvalidSpec:
            message = _("Step %(step)d: a choice needs 2 to 26 options, and letters as its answer.")
            raise ValidationError(message, params=params) from None
    return {"steps": steps, "checks": checks}
