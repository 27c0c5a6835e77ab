"""Learners do not sign up: a signed cookie holds a random id."""

import uuid
from collections.abc import Mapping
from datetime import timedelta

from django.core import signing
from django.http import HttpRequest, HttpResponse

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
