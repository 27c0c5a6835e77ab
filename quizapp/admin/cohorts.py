"""Links for classes and study panels."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from content.models import Topic
from quizapp.models.cohorts import Cohort

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@admin.register(Cohort)
class CohortAdmin(admin.ModelAdmin[Cohort]):
    list_display = ["name", "id_parameter", "closed", "created_at"]
    list_filter = ["closed"]
    search_fields = ["name"]
    ordering = ["-created_at"]
    fields = ["name", "topics", "access_code", "id_parameter", "closed"]
    filter_horizontal = ["topics"]

    def get_readonly_fields(self, request: HttpRequest, obj: Cohort | None = None) -> list[Any]:
        # Dialogues record the name, so a new one would split the cohort in reports.
        return ["name"] if obj else []

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        topics = Topic.objects.select_related("field")
        kwargs["queryset"] = topics.order_by("field", "position", "slug")
        field: Any = super().formfield_for_manytomany(db_field, request, **kwargs)
        # So that the filter finds a whole subject, and a puzzle can be told from a lesson.
        field.label_from_instance = lambda topic: f"{topic.field} · {topic}"
        return field

    def response_add(
        self, request: HttpRequest, obj: Cohort, post_url_continue: str | None = None
    ) -> HttpResponse:
        response = super().response_add(request, obj, post_url_continue)
        if "_save" in request.POST and "Location" in response:
            # The link is what they came for.
            response["Location"] = reverse("admin:quizapp_cohort_change", args=[obj.pk])
        return response

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if cohort := context["original"]:
            place = reverse("join", args=[cohort.token])
            place += f"?{cohort.id_parameter}=" if cohort.id_parameter else ""
            site = settings.TENQUIZ_URL
            context["link"] = site + place if site else request.build_absolute_uri(place)
            context["is_local"] = not site and urlsplit(context["link"]).hostname in _LOOPBACK
        return super().render_change_form(request, context, *args, **kwargs)
