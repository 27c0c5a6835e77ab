"""What an editor is asked before an import, a pairing or an export."""

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from content.models import LANGUAGES


class UploadForm(forms.Form):
    file = forms.FileField(label=_("Choose a file"), required=False)
    text = forms.CharField(
        label=_("Or paste questions"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10}),
    )

    def clean(self) -> None:
        has_text = bool(self.cleaned_data.get("text", "").strip())
        if not self.errors and bool(self.cleaned_data["file"]) == has_text:
            raise forms.ValidationError(_("Choose a file or paste some text, but not both."))

    def read(self) -> tuple[str, bytes]:
        if file := self.cleaned_data["file"]:
            # One byte past the limit is enough for the reader to refuse it.
            return file.name, file.read(settings.TENQUIZ_BANK_BYTES + 1)
        return str(_("Pasted text")), self.cleaned_data["text"].encode()


class PairingForm(forms.Form):
    publish = forms.BooleanField(
        label=_("Publish to learners"),
        required=False,
        initial=True,
        help_text=_("Questions that fail their checks, or find no topic, stay drafts."),
    )
    field = forms.CharField(
        label=_("Field for new topics"),
        required=False,
        max_length=200,
        help_text=_("If left empty, each question's category decides."),
    )


class ImportForm(PairingForm):
    field_order = ["pair"]

    pair = forms.BooleanField(
        label=_("Pair into topics"),
        required=False,
        initial=True,
        help_text=_("Each category becomes a topic, whose easier questions are the basic ones."),
    )
    language = forms.ChoiceField(
        label=_("Language, where the file does not say"),
        required=False,
        choices=[("", _("Tell from each question")), *LANGUAGES],
    )


class ExportForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"), choices={"xlsx": _("Excel (xlsx)"), "csv": "CSV", "yaml": "YAML"}
    )
