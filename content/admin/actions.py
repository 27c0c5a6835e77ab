"""Bulk actions on questions. None loads the selection, which may be the whole bank."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from content import writes
from content.admin.choices import ExportForm, PairingForm
from content.admin.notices import (
    MOST_NAMED,
    report_summary,
    warn_of_gaps,
    warn_of_refusals,
    warn_of_spared,
)
from content.admin.pages import is_confirmed, render_action, send_file
from content.banks import pair_questions, write_bank
from content.errors import InputError
from content.models import Question

_SECONDS_A_REQUEST = 2.0

_Owner = admin.ModelAdmin[Question]
_Chosen = QuerySet[Question]
_Action = Callable[[_Owner, HttpRequest, _Chosen], HttpResponse | None]


class _Progress(forms.Form):
    """How far a long publishing has come, carried from each page to the next."""

    since = forms.DateTimeField()
    after = forms.IntegerField(min_value=0)
    published = forms.IntegerField(min_value=0)
    refused = forms.IntegerField(min_value=0)
    named = forms.RegexField(r"^[0-9 ]{0,200}\Z", required=False)


class _Listing(forms.Form):
    listed_at = forms.DateTimeField()


def _sparing_changed(action: _Action) -> _Action:
    """Leaves out what a colleague has added or changed since the list was drawn."""

    @wraps(action)
    def run(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> HttpResponse | None:
        listing = _Listing(request.POST)
        if not listing.is_valid():
            return action(owner, request, chosen)
        since = listing.cleaned_data["listed_at"]
        changed = writes.match_changed_since(since, request.user.get_username())
        spared = list(chosen.filter(changed).values_list("id", flat=True))
        if (page := action(owner, request, chosen.exclude(changed))) is None:
            warn_of_spared(request, spared)
        return page

    return run


@admin.action(description=_("Check and publish"), permissions=["change"])
def publish(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> HttpResponse | None:
    earlier = _Progress(request.POST)
    start = {"since": timezone.now(), "after": 0, "published": 0, "refused": 0, "named": ""}
    so_far: dict[str, Any] = earlier.cleaned_data if earlier.is_valid() else start
    result = writes.publish_questions(
        chosen.filter(id__gt=so_far["after"]),
        author=request.user.get_username(),
        seconds=_SECONDS_A_REQUEST,
    )
    named = [*map(int, so_far["named"].split()), *result.refused][:MOST_NAMED]
    now = {
        "since": so_far["since"].isoformat(),
        "after": result.stopped_at,
        "published": so_far["published"] + result.published,
        "refused": so_far["refused"] + len(result.refused),
        "named": " ".join(map(str, named)),
    }
    if result.stopped_at is not None:
        rest = chosen.filter(id__gt=result.stopped_at).exclude(status=Question.Status.PUBLISHED)
        if left := rest.count():
            context = {"progress": _Progress(initial=now), "left": left}
            return render_action(owner, request, "question/publishing", _("Publishing"), **context)
    messages.success(request, _("Published: %(published)d.") % now)
    if named:
        messages.warning(request, _("Failed their checks, and not published: %(refused)d.") % now)
        warn_of_refusals(request, named)
    # A list that was filtered to drafts no longer holds them, so the history says which they were.
    author = request.user.get_username()
    warn_of_gaps(request, writes.find_set_since(so_far["since"], author, "status", "published"))
    return None


@admin.action(description=_("Make drafts again"), permissions=["change"])
def unpublish(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> None:
    count = writes.withdraw_questions(chosen, retire=False, author=request.user.get_username())
    messages.success(request, _("Made drafts: %(count)d.") % {"count": count})


@admin.action(description=_("Retire"), permissions=["change"])
def retire(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> None:
    count = writes.withdraw_questions(chosen, retire=True, author=request.user.get_username())
    messages.success(request, _("Retired: %(count)d.") % {"count": count})


@admin.action(description=_("Hold back for trials"), permissions=["change"])
def hold_back(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> None:
    count = writes.hold_questions(chosen, held=True, author=request.user.get_username())
    messages.success(request, _("Held back: %(count)d.") % {"count": count})


@admin.action(description=_("Release from holding back"), permissions=["change"])
def release(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> None:
    count = writes.hold_questions(chosen, held=False, author=request.user.get_username())
    messages.success(request, _("Released: %(count)d.") % {"count": count})


@admin.action(description=_("Mark as checks"), permissions=["change"])
def mark_checks(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> None:
    since, author = timezone.now(), request.user.get_username()
    count = writes.mark_checks(chosen, author=author)
    messages.success(request, _("Marked as checks: %(count)d.") % {"count": count})
    if count := chosen.filter(current__kind="open").count():
        message = _(
            "Open, and left as they were: %(count)d. A check needs a key that code can mark."
        )
        messages.warning(request, message % {"count": count})
    warn_of_gaps(request, writes.find_set_since(since, author, "level", Question.Level.CHECK))


@admin.action(description=_("Pair into topics"), permissions=["import"])
def pair(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> HttpResponse | None:
    form = PairingForm(request.POST if is_confirmed(request) else None)
    if form.is_valid():
        author = request.user.get_username()
        report_summary(request, pair_questions(chosen, author=author, **form.cleaned_data))
        return None
    advice = _(
        "Each category becomes a topic, whose easier questions are the basic ones. "
        "Questions keep any topic and level that they already have, and a check joins the lesson "
        "of its category."
    )
    context = {"form": form, "count": chosen.count(), "advice": advice}
    return render_action(owner, request, "question/choose", _("Pair into topics"), **context)


@admin.action(description=_("Export"), permissions=["view"])
def export(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> HttpResponse:
    form = ExportForm(request.POST if is_confirmed(request) else None)
    if form.is_valid():
        suffix = form.cleaned_data["format"]
        try:
            return send_file(f"questions.{suffix}", write_bank(chosen, suffix))
        except InputError as error:
            form.add_error(None, str(error))
    advice = _("Edit the file and import it again, and these questions are updated, not doubled.")
    context = {"form": form, "count": chosen.count(), "advice": advice}
    return render_action(owner, request, "question/choose", _("Export"), **context)


# Its name replaces Django's own action, whose page lists every row.
@admin.action(description=_("Delete unused drafts"), permissions=["delete"])
def delete_selected(owner: _Owner, request: HttpRequest, chosen: _Chosen) -> HttpResponse | None:
    if is_confirmed(request):
        count = writes.delete_questions(chosen)
        messages.success(request, _("Deleted: %(count)d.") % {"count": count})
        return None
    count = writes.find_deletable(chosen).count()
    reason = _(
        "Published questions are kept: make them drafts first. "
        "So are those that a quiz has used: retire them instead."
    )
    counts = {"count": count, "kept": chosen.count() - count}
    return render_action(owner, request, "delete", _("Delete"), reason=reason, **counts)


ACTIONS = [
    *map(_sparing_changed, [publish, unpublish, retire, hold_back, release, mark_checks, pair]),
    export,
    _sparing_changed(delete_selected),
]
