"""The learner's pages."""

import uuid
from collections.abc import Callable
from functools import wraps
from itertools import groupby
from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from content.errors import InputError
from quizapp import starting
from quizapp.chat.snapshots import take_snapshot
from quizapp.languages import read_active_language, speaking
from quizapp.learners import read_learner_id, remember_learner
from quizapp.models import Dialogue
from quizapp.outcomes import list_outcomes

_HISTORY_PAGE = 20


def _for_learner(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands out the id on the first visit, so that two quick presses of Start are one learner."""

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        known = read_learner_id(request.COOKIES)
        learner_id = known or uuid.uuid4()
        response = view(request, learner_id, **kwargs)
        # Each start renews the cookie, so only a year away forgets a learner.
        if not known or request.method == "POST":
            remember_learner(request, response, learner_id)
        return response

    return wrapper


@require_safe
@_for_learner
def home(request: HttpRequest, learner_id: uuid.UUID) -> HttpResponse:
    return _render_home(request, learner_id)


@require_POST
@_for_learner
def start(request: HttpRequest, learner_id: uuid.UUID) -> HttpResponse:
    try:
        starting.count_start(request.META.get("REMOTE_ADDR", ""))
        slug = request.POST.get("topic", "").replace("\0", "")
        dialogue = starting.start_dialogue(learner_id, read_active_language(), slug)
    except InputError as error:
        status = 429 if isinstance(error, starting.TooManyStarts) else 409
        return _render_home(request, learner_id, problem=str(error), status=status)
    return redirect("quiz", dialogue.id)


@require_safe
@_for_learner
def quiz(request: HttpRequest, learner_id: uuid.UUID, dialogue_id: uuid.UUID) -> HttpResponse:
    dialogue = get_object_or_404(Dialogue, id=dialogue_id, learner_id=learner_id)
    context = {
        "dialogue_id": dialogue.id,
        "topic": dialogue.topic,
        "snapshot": take_snapshot(dialogue.id, after=0),
        "message_chars": settings.TENQUIZ_MESSAGE_CHARS,
        "extra_minutes": round(dialogue.protocol["extra_seconds"] / 60),
    }
    with speaking(dialogue.quiz_language):
        return render(request, "quizapp/quiz.html", context)


@require_safe
@_for_learner
def results(request: HttpRequest, learner_id: uuid.UUID, dialogue_id: uuid.UUID) -> HttpResponse:
    dialogue = get_object_or_404(Dialogue, id=dialogue_id, learner_id=learner_id)
    if not dialogue.ended:
        return redirect("quiz", dialogue.id)
    outcomes = list_outcomes(dialogue)
    context = {
        "dialogue_id": dialogue.id,
        "topic": dialogue.topic,
        "ending": dialogue.ending,
        "language": dialogue.language,
        "outcomes": outcomes,
        "solved": sum(outcome.solved for outcome in outcomes),
        "next": starting.suggest_topic(learner_id, read_active_language(), after=dialogue.topic),
    }
    return render(request, "quizapp/results.html", context)


@require_safe
@_for_learner
def history(request: HttpRequest, learner_id: uuid.UUID) -> HttpResponse:
    dialogues = (
        Dialogue.objects.filter(learner_id=learner_id)
        .select_related("topic__field")
        .prefetch_related("events", "stages")
        .order_by("-started_at")
    )
    page = Paginator(dialogues, _HISTORY_PAGE).get_page(request.GET.get("page"))
    rows = [(dialogue, list_outcomes(dialogue) if dialogue.ended else []) for dialogue in page]
    return render(request, "quizapp/history.html", {"page": page, "rows": rows})


def _render_home(
    request: HttpRequest, learner_id: uuid.UUID, *, problem: str = "", status: int = 200
) -> HttpResponse:
    topics = starting.list_topics(read_active_language())
    ended = Dialogue.objects.filter(learner_id=learner_id, ended=True)
    context = {
        "fields": [(field, list(group)) for field, group in groupby(topics, lambda t: t.field)],
        "tried": set(ended.values_list("topic", flat=True)),
        "unfinished": starting.find_unfinished(learner_id).select_related("topic").first(),
        "problem": problem,
    }
    return render(request, "quizapp/home.html", context, status=status)
