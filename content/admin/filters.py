"""List filters whose choices do not grow with the bank."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from content.admin.rows import KINDS
from content.models import Question, Topic
from content.readiness import find_lacking_checks, find_ready
from content.spec import Language


class TopicFilter(admin.SimpleListFilter):
    """Lists a topic only once a link from its own page has chosen it."""

    title = _("topic")
    parameter_name = "in_topic"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        chosen = [(str(t.id), str(t)) for t in Topic.objects.filter(id=self._read_id())]
        return [("any", _("In a topic")), ("none", _("In no topic")), *chosen]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        if self.value() in ("any", "none"):
            return queryset.filter(topic__isnull=self.value() == "none")
        return queryset.filter(topic=self._read_id()) if self.value() else queryset

    def _read_id(self) -> int:
        value = self.value() or ""
        return int(value) if value.isdecimal() and len(value) < 19 else 0


class KindFilter(admin.SimpleListFilter):
    title = _("kind of answer")
    parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return list(KINDS.items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Question]) -> QuerySet[Question]:
        return queryset.filter(current__kind=self.value()) if self.value() else queryset


class ReadinessFilter(admin.SimpleListFilter):
    title = _("readiness")
    parameter_name = "ready"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("en", _("Ready in English")),
            ("not-en", _("Not ready in English")),
            ("zh", _("Ready in Chinese")),
            ("not-zh", _("Not ready in Chinese")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Topic]) -> QuerySet[Topic]:
        if not (value := self.value()):
            return queryset
        ready = find_ready("zh" if value.endswith("zh") else "en")
        choose = queryset.exclude if value.startswith("not-") else queryset.filter
        return choose(id__in=ready.values("id"))


class ChecksFilter(admin.SimpleListFilter):
    title = pgettext_lazy("questions after a lesson", "checks")
    parameter_name = "checks"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [
            ("few-en", _("Too few in English")),
            ("few-zh", _("Too few in Chinese")),
            ("no-follow-up-en", _("No follow-up in English")),
            ("no-follow-up-zh", _("No follow-up in Chinese")),
        ]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Topic]) -> QuerySet[Topic]:
        if not (value := self.value()):
            return queryset
        language: Language = "zh" if value.endswith("zh") else "en"
        lacking = find_lacking_checks(language, follow_up=not value.startswith("few-"))
        return queryset.filter(id__in=lacking.values("id"))
