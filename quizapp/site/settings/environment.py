"""Reading settings from the environment."""

from contextlib import suppress
from typing import TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured

from quizapp.site.home import find_home

env = environ.Env()
TENQUIZ_HOME = find_home()
_Number = TypeVar("_Number", int, float)


def read_limit(name: str, default: _Number) -> _Number:
    with suppress(ValueError):
        if (value := type(default)(env.str(name, "") or default)) > 0:
            return value
    raise ImproperlyConfigured(f"{name} must be a number above 0, such as {default}.")
