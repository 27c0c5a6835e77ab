"""What a page may load, what a request may hold, and which pages may open a socket."""

from collections.abc import Awaitable, Callable
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.core.exceptions import BadRequest
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

_App = Callable[[dict[str, Any], Any, Any], Awaitable[None]]
_View = Callable[[HttpRequest], HttpResponse]
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    # The question form previews a figure that is not saved yet.
    "img-src 'self' data:",
    # This covers our own socket.
    "connect-src 'self'",
    "frame-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=()",
}


def add_headers(get_response: _View) -> _View:
    """A response's own header stays."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        for name, value in _HEADERS.items():
            response.setdefault(name, value)
        return response

    return middleware


class RefuseNul:
    """PostgreSQL cannot even look for a NUL. Forms refuse one themselves, and keep the rest."""

    def __init__(self, get_response: _View) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> None:
        if isinstance(error, DataError):
            queries = request.GET.urlencode() + request.POST.urlencode()
            if "\0" in request.path or "%00" in queries:
                raise BadRequest("The request holds a NUL.")


def require_own_origin(sockets: _App) -> _App:
    """Channels' own check ignores scheme and port. So do cookies, which makes them matter."""
    deny = WebsocketDenier.as_asgi()

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        await (sockets if _is_own_origin(scope) else deny)(scope, receive, send)

    return application


def _is_own_origin(scope: dict[str, Any]) -> bool:
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
    if origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    scheme = "https" if scope.get("scheme") == "wss" else "http"
    is_known = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return is_known and origin == f"{scheme}://{host}"
