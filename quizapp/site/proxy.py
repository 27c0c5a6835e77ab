"""The learner's own address and scheme, believed only when the proxy gives them."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings


def see_through_proxy(scope: dict[str, Any]) -> dict[str, Any]:
    if not _is_proxy(scope.get("client")):
        return scope
    # A proxy appends what it saw, so whatever comes earlier may be the sender's invention.
    last = {name: value.rpartition(b",")[2].strip() for name, value in scope["headers"]}
    seen = dict(scope)
    with suppress(KeyError, ValueError):
        seen["client"] = [str(ip_address(last[b"x-forwarded-for"].decode())), 0]
    if last.get(b"x-forwarded-proto") in (b"https", b"wss"):
        seen["scheme"] = "https" if scope["type"] == "http" else "wss"
    return seen


def _is_proxy(client: tuple[str, int] | None) -> bool:
    return client is not None and any(
        ip_address(client[0]) in network for network in settings.TENQUIZ_PROXY
    )
