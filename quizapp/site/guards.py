"""What a page may load, and which pages may open a socket."""

from collections.abc import Awaitable, Callable
from typing import Any

from asgiref.sync import iscoroutinefunction
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host
from django.utils.decorators import sync_and_async_middleware

_App = Callable[[dict[str, Any], Any, Any], Awaitable[None]]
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


@sync_and_async_middleware
def add_headers(get_response: Callable[[HttpRequest], Any]) -> Callable[[HttpRequest], Any]:
    """A response's own header stays. Not a MiddlewareMixin, whose hooks each cost a thread hop."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return _fill(get_response(request))

    async def async_middleware(request: HttpRequest) -> HttpResponse:
        return _fill(await get_response(request))

    return async_middleware if iscoroutinefunction(get_response) else middleware


def _fill(response: HttpResponse) -> HttpResponse:
    for name, value in _HEADERS.items():
        response.setdefault(name, value)
    return response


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
