"""The settings of the HTTP client under either SDK."""

from collections.abc import AsyncIterator
from typing import Any, cast

import httpx2

from tutors.backends import Backend
from tutors.providers.wire import ProviderError

# The SDKs buffer a line, or an error's body, however long it grows.
_MAX_BYTES = 32 * 2**20
_OWN_HEADERS = frozenset(
    {"host", "accept", "content-type", "content-length", "user-agent", "anthropic-version"}
)


class _LimitedStream(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > _MAX_BYTES:
                raise ProviderError("malformed", f"The response passed {_MAX_BYTES >> 20} MB.")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


def client_settings(backend: Backend, key: str) -> dict[str, Any]:
    # Each SDK adds headers from the environment (OPENAI_ORG_ID, *_CUSTOM_HEADERS), which are
    # meant for its maker's own service and nobody else's.
    at_sdk_maker = backend.provider in ("openai", "anthropic") and backend.base_url is None

    async def set_headers(request: httpx2.Request) -> None:
        if not at_sdk_maker:
            for name in set(request.headers) - _OWN_HEADERS:
                # The SDKs read their own x-stainless headers back from the request.
                if not name.startswith("x-stainless-"):
                    del request.headers[name]
        request.headers["authorization"] = f"Bearer {key}"
        # Compression would delay chunks, and let a response outgrow its limit.
        request.headers["accept-encoding"] = "identity"

    async def limit_size(response: httpx2.Response) -> None:
        response.stream = _LimitedStream(cast(httpx2.AsyncByteStream, response.stream))

    return {
        # A chat goes to the address that the analyst named, and no further.
        "follow_redirects": False,
        "event_hooks": {"request": [set_headers], "response": [limit_size]},
    }


def check_is_stream(response: httpx2.Response) -> None:
    """The SDKs read a web page, or a reply sent all at once, as an empty stream."""
    kind = response.headers.get("content-type", "")
    if "html" in kind or kind.startswith("application/json"):
        raise ProviderError("malformed", f"The server sent {kind}, not a stream of events.")
