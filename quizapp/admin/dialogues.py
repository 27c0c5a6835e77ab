"""Dialogues in the admin, for reading only."""

from collections import Counter
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from quizapp.admin.read_only import ReadOnlyAdmin
from quizapp.dialogue.log import TURNS
from quizapp.models import Dialogue, Stage
from quizapp.models.flags import HANDLE_FLAGS, Flag

_SHOWN_APART = {"text", "raw", "reasoning", "failure"}


@admin.register(Dialogue)
class DialogueAdmin(ReadOnlyAdmin):
    list_display = ["label", "started_at", "experiment", "tutor", "topic", "outcome", "flag"]
    list_filter = ["experiment", "origin", "language", "ending", "identity_leak"]
    list_select_related = ["experiment", "arm", "topic"]
    search_fields = ["id__startswith", "external_id", "arm__name"]
    ordering = ["-started_at"]
    fields = [
        ("experiment", "tutor"),
        ("period", "probability"),
        ("topic", "language"),
        ("started_at", "outcome"),
        ("origin", "who"),
    ]

    @admin.display(description=_("dialogue"))
    def label(self, dialogue: Dialogue) -> str:
        name = dialogue.external_id or dialogue.id.hex[:8]
        return f"{name} ({_('Follow-up')})" if dialogue.follows_id else name

    @admin.display(description=_("arm"), ordering="arm__name")
    def tutor(self, dialogue: Dialogue) -> str:
        arm = dialogue.arm
        return _("%s (scripted)") % arm.name if arm.scripted else arm.name

    @admin.display(description=_("learner"))
    def who(self, dialogue: Dialogue) -> str:
        return dialogue.external_learner or str(dialogue.learner_id or "-")

    @admin.display(description=_("ending"), ordering="ending")
    def outcome(self, dialogue: Dialogue) -> Any:
        return (dialogue.ending or _("unknown")) if dialogue.ended else _("under way")

    @admin.display(description=_("flag"), ordering="identity_leak")
    def flag(self, dialogue: Dialogue) -> Any:
        return _("tutor named itself") if dialogue.identity_leak else ""

    def get_fields(self, request: HttpRequest, obj: Dialogue | None = None) -> list[Any]:
        return [*self.fields, "follows"] if obj and obj.follows_id else self.fields

    def get_readonly_fields(self, request: HttpRequest, obj: Dialogue | None = None) -> list[Any]:
        return ["follows"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Dialogue]:
        shown = Q(excluded="")
        if request.user.has_perm(HANDLE_FLAGS):
            shown |= Q(id__in=Flag.objects.values("dialogue"))
        return super().get_queryset(request).filter(shown)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["stages"] = _list_stages(context["original"])
        return super().render_change_form(request, context, *args, **kwargs)


def _list_stages(dialogue: Dialogue) -> list[tuple[Stage, list[dict[str, Any]]]]:
    rows: dict[int, list[dict[str, Any]]] = {}
    turns: Counter[int] = Counter()
    for event in dialogue.events.all():
        is_turn = event.kind in TURNS
        turns[event.stage] += is_turn
        facts = {name: value for name, value in event.data.items() if name not in _SHOWN_APART}
        row = {"event": event, "turn": turns[event.stage] if is_turn else None, "facts": facts}
        rows.setdefault(event.stage, []).append(row)
    return [(stage, rows.get(stage.number, [])) for stage in dialogue.stages.all()]
