"""Learners do not sign up: a signed cookie holds a random id."""

import uuid
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import wraps
from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

COOKIE = "tenquiz_learner"
_SALT = "quizapp.learner"


def read_learner_id(cookies: Mapping[str, str]) -> uuid.UUID | None:
    try:
        return uuid.UUID(signing.Signer(salt=_SALT).unsign(cookies.get(COOKIE, "")))
    except signing.BadSignature:
        return None


def sign_learner_id(learner_id: uuid.UUID) -> str:
    return signing.Signer(salt=_SALT).sign(learner_id.hex)


def remember_learner(request: HttpRequest, response: HttpResponse, learner_id: uuid.UUID) -> None:
    response.set_cookie(
        COOKIE,
        sign_learner_id(learner_id),
        max_age=timedelta(days=365),
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def for_learner(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Hands out the id on the first visit, so that two quick presses of Start are one learner."""

    @never_cache
    @wraps(view)
    def wrapper(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        known = read_learner_id(request.COOKIES)
        learner_id = known or uuid.uuid4()
        response = view(request, learner_id, **kwargs)
        # Each start renews the cookie, so only a year away forgets a learner.
        if (not known or request.method == "POST") and COOKIE not in response.cookies:
            remember_learner(request, response, learner_id)
        return response

    return wrapper
