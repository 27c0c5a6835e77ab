"""Fields and topics in the admin."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Case, Count, Exists, OuterRef, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html, format_html_join
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from content.admin.filters import ChecksFilter, ReadinessFilter
from content.admin.pages import is_confirmed, link_list, render_action, show_question
from content.bulk import delete_in_batches
from content.models import LANGUAGES, Field, Question, Topic
from content.readiness import Checks, count_checks, describe_missing, find_missing_levels
from content.writes import make_slug

_MOST_LISTED = 30
_DELETED_AT_ONCE = 200


class TitledForm(forms.ModelForm[Any]):
    slug = forms.SlugField(
        label=_("Short name"),
        max_length=100,
        allow_unicode=True,
        required=False,
        help_text=_("Used in addresses and files. Made for you if left empty."),
    )

    class Meta:
        help_texts = {"position": _("Lower numbers are listed first.")}

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        title = data.get("title_en") or data.get("title_zh")
        if not title:
            self.add_error("title_en", _("Give a title in at least one language."))
        elif data.get("slug") == "":
            data["slug"] = self.instance.slug or make_slug(type(self.instance), title)


class TitledAdmin(admin.ModelAdmin[Any]):
    """Only an empty one can be deleted, which also keeps its contents off the delete page."""

    form = TitledForm
    actions = ["delete_selected"]
    search_fields = ["title_en", "title_zh", "slug"]
    show_facets = admin.ShowFacets.NEVER
    contents: str

    class Media:
        css = {"all": ["content/admin.css"]}

    @admin.display(description=_("title"))
    def name(self, item: Field | Topic) -> str:
        return str(item)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        filled = obj is not None and getattr(obj, self.contents).exists()
        return not filled and super().has_delete_permission(request, obj)

    @admin.action(description=_("Delete the empty ones"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, chosen: QuerySet[Any]) -> HttpResponse | None:
        link = getattr(self.model, self.contents).field
        empty = chosen.exclude(Exists(link.model.objects.filter(**{link.name: OuterRef("id")})))
        count = empty.count()
        if not is_confirmed(request):
            reason = _("Those that are not empty are kept.")
            counts = {"count": count, "kept": chosen.count() - count}
            return render_action(self, request, "delete", _("Delete"), reason=reason, **counts)
        delete_in_batches(empty, _DELETED_AT_ONCE)
        self.message_user(request, _("Deleted: %(count)d.") % {"count": count})
        return None


@admin.register(Field)
class FieldAdmin(TitledAdmin):
    contents = "topics"
    fields = ["title_en", "title_zh", "position", "slug"]
    list_display = ["name", "topic_count", "position"]
    ordering = ["position", "slug"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Field]:
        fields: QuerySet[Field] = super().get_queryset(request)
        return fields.annotate(size=Count("topics"))

    @admin.display(description=_("topics"), ordering="size")
    def topic_count(self, field: Any) -> str:
        address = link_list("topic", field__id__exact=field.id)
        return format_html('<a href="{}">{}</a>', address, field.size)


class TopicList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        """Look at the questions of this page's topics alone, in a fixed number of queries."""
        super().get_results(request)
        ids = [topic.id for topic in self.result_list]
        missing, checks = find_missing_levels(ids), count_checks(ids)
        questions = Question.objects.filter(topic__in=ids)
        sizes = dict(questions.values_list("topic").annotate(Count("id")))
        for topic in self.result_list:
            topic.missing, topic.size = missing[topic.id], sizes.get(topic.id, 0)
            topic.checks = {code: checks.get((topic.id, code)) for code, _name in LANGUAGES}
        self.advice = sorted({own.advice for own in checks.values()} - {""}, reverse=True)


@admin.register(Topic)
class TopicAdmin(TitledAdmin):
    contents = "questions"
    fields = ["field", "title_en", "title_zh", "summary_en", "summary_zh", "position", "slug"]
    autocomplete_fields = ["field"]
    list_display = ["name", "field", "question_count", "in_english", "in_chinese"]
    list_filter = [ReadinessFilter, ChecksFilter, "field"]
    list_select_related = ["field"]
    ordering = ["field__position", "field__slug", "position", "slug"]

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return TopicList

    @admin.display(description=_("questions"))
    def question_count(self, topic: Any) -> str:
        address = link_list("question", in_topic=topic.id)
        return format_html('<a href="{}">{}</a>', address, topic.size)

    @admin.display(description=_("in English"))
    def in_english(self, topic: Any) -> str:
        return _show_readiness(topic.missing["en"], topic.checks["en"])

    @admin.display(description=_("in Chinese"))
    def in_chinese(self, topic: Any) -> str:
        return _show_readiness(topic.missing["zh"], topic.checks["zh"])

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if (topic := context["original"]) and request.user.has_perm("content.view_question"):
            context["languages"] = _list_questions(topic)
            context["levels"] = set(topic.questions.values_list("level", flat=True).distinct())
            context["all_questions"] = link_list("question", in_topic=topic.id)
        return super().render_change_form(request, context, *args, **kwargs)


def _show_readiness(missing: list[str], checks: Checks | None = None) -> str:
    tags = [("warn" if missing else "good", capfirst(describe_missing(missing)))]
    tags += [("warn", checks.label)] if checks and checks.label else []
    return format_html_join(" ", '<span class="tag {}">{}</span>', tags)


def _list_questions(topic: Topic) -> list[dict[str, Any]]:
    missing = find_missing_levels([topic.id])[topic.id]
    checks = count_checks([topic.id])
    checks_last = Case(When(level=Question.Level.CHECK, then=1), default=0)
    languages = []
    for code, name in LANGUAGES:
        questions = (
            topic.questions.filter(language=code).exclude(current=None).select_related("current")
        )
        listed = questions.order_by(checks_last, "-level", "id")[:_MOST_LISTED]
        twins = Question.objects.filter(language=code, slug=OuterRef("slug"))
        untranslated = topic.questions.filter(~Exists(twins), level=Question.Level.PUZZLE)
        languages.append(
            {
                "code": code,
                "name": name,
                "readiness": _show_readiness(missing[code]),
                "checks": checks.get((topic.id, code)),
                "questions": [(question, show_question(question)) for question in listed],
                "unlisted": max(0, questions.count() - _MOST_LISTED),
                "puzzle_to_translate": untranslated.first(),
            }
        )
    return languages
