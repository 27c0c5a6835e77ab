"""Form fields for text and lists, which can tell an edit from a browser's own changes."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django_stubs_ext import StrOrPromise

RawRow = dict[str, str]


def _tidy(value: Any) -> str:
    return "" if value is None else re.sub(r"\r\n?", "\n", str(value)).strip()


def list_errors(form: forms.Form) -> list[str]:
    """Each after its box's label, to be shown away from the box."""
    errors = form.errors.items()
    return [f"{form[name].label}: {message}" for name, messages in errors for message in messages]


class Text(forms.CharField):
    """Always a textarea, because a one-line input drops the line breaks of what it is given."""

    def __init__(self, *, rows: int = 1, required: bool = False, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "class": "growing"})
        super().__init__(widget=widget, required=required, **options)

    def to_python(self, value: Any) -> str:
        return _tidy(value)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return _tidy(initial) != _tidy(data)


class Lines(Text):
    """A list typed one item a line."""

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).split("\n") if line.strip()]


class Row(forms.Form):
    """One item of a list that the editor can add to, reorder and shorten."""

    use_required_attribute = False
    template_name = "admin/content/inputs/row.html"
    add_label: ClassVar[StrOrPromise]
    least_shown: ClassVar[int] = 1


class _RowsWidget(forms.Widget):
    template_name = "admin/content/inputs/rows.html"

    def __init__(self, row: type[Row]) -> None:
        super().__init__()
        self.row = row

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        rows = [*(value or [])]
        rows += [{}] * (self.row.least_shown - len(rows))
        return {
            "id": f"id_{name}",
            "name": name,
            "rows": [self.row(initial=row, prefix=f"{name}-{n}") for n, row in enumerate(rows)],
            "blank": self.row(prefix=f"{name}-__row__"),
        }

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[RawRow]:
        """A browser sends inputs in the order of the page, so moving a row renames nothing."""
        rows: dict[str, RawRow] = {}
        for key in data:
            if match := re.fullmatch(rf"{name}-(\d+)-(\w+)", key):
                rows.setdefault(match[1], {})[match[2]] = data[key]
        return list(rows.values())


class Rows(forms.Field):
    """Cleans to each row's cleaned data, leaving out the rows that hold nothing."""

    def __init__(self, row: type[Row], **options: Any) -> None:
        super().__init__(widget=_RowsWidget(row), required=False, **options)
        self.row = row

    def to_python(self, value: Any) -> list[dict[str, Any]]:
        rows = [self.row(row) for row in self._drop_blank(value)]
        if errors := [error for row in rows for error in list_errors(row)]:
            raise ValidationError(errors)
        return [row.cleaned_data for row in rows]

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self._drop_blank(initial) != self._drop_blank(data)

    def _drop_blank(self, rows: list[RawRow] | None) -> list[RawRow]:
        fields = self.row.base_fields
        blank = {name: _tidy(field.initial) for name, field in fields.items()}
        tidied = ({n: _tidy(row.get(n)) or blank[n] for n in fields} for row in rows or [])
        return [row for row in tidied if row != blank]
