"""Reading settings from the environment."""

from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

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


def read_list(name: str) -> list[str]:
    return env.str(name, "").replace(",", " ").split()  # type: ignore[no-any-return]


def read_origin(name: str) -> tuple[str, str]:
    """An HTTPS origin as a browser writes it, and its host. Both are blank if it is not set."""
    if not (text := env.str(name, "").strip()):
        return "", ""
    with suppress(ValueError):
        url = urlsplit(text)
        extras = url.path.strip("/") or url.query or url.fragment or url.username
        if url.scheme == "https" and url.hostname and not extras:
            host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname
            host = host.encode("idna").decode()
            return f"https://{host}{'' if url.port in (None, 443) else f':{url.port}'}", host
    raise ImproperlyConfigured(f"{name} must be like https://quiz.example.org, with no path.")
