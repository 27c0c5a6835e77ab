"""A cohort's link, and the way out of a cohort."""

import uuid
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from content.errors import InputError
from quizapp import cohorts
from quizapp.learners import for_learner, remember_learner
from quizapp.models.cohorts import Cohort
from quizapp.progress import find_protocol


@sensitive_post_parameters("code")
@require_http_methods(["GET", "HEAD", "POST"])
@for_learner
def join(request: HttpRequest, learner_id: uuid.UUID, token: str) -> HttpResponse:
    """Joining takes a press, so that no stray link or preview changes whose browser this is."""
    cohort = get_object_or_404(Cohort, token=token)

    def show(status: int = 200, **context: Any) -> HttpResponse:
        context |= {"cohort": cohort, "hosted": find_protocol().has_puzzles}
        return render(request, "quizapp/join.html", context, status=status)

    try:
        cohorts.check_open(cohort)
        outside_id = cohorts.read_outside_id(cohort, request.GET.getlist(cohort.id_parameter))
    except InputError as error:
        return show(410 if cohort.closed else 400, barred=str(error))
    member = cohorts.find_member(learner_id)
    if member and (member.cohort, member.outside_id) == (cohort, outside_id):
        return redirect("home")
    form = {"outside_id": outside_id, "takes_over": bool(member and member.outside_id)}
    if request.method != "POST":
        return show(200, **form)
    typed, address = request.POST.get("code", ""), request.META.get("REMOTE_ADDR", "")
    try:
        if not cohorts.check_code(cohort, typed, learner_id, address):
            return show(403, fault=_("That code is not right. Check it and try again."), **form)
    except cohorts.TooManyGuesses as error:
        return show(429, fault=str(error), **form)
    return _go_home(request, learner_id, cohorts.join(learner_id, cohort, outside_id))


@require_http_methods(["GET", "HEAD", "POST"])
@for_learner
def leave(request: HttpRequest, learner_id: uuid.UUID) -> HttpResponse:
    member = cohorts.find_member(learner_id)
    if member is None:
        return redirect("home")
    if request.method != "POST":
        return render(request, "quizapp/leave.html", {"member": member})
    return _go_home(request, learner_id, cohorts.leave(member))


def _go_home(request: HttpRequest, learner_id: uuid.UUID, next_id: uuid.UUID) -> HttpResponse:
    response = redirect("home")
    if next_id != learner_id:
        remember_learner(request, response, next_id)
        # The last learner's unsent messages wait in the browser's storage.
        response["Clear-Site-Data"] = '"storage"'
    return response


urlpatterns = [
    path("join/<slug:token>/", join, name="join"),
    path("leave/", leave, name="leave_cohort"),
]
