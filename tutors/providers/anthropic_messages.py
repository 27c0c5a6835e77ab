"""Anthropic's Messages API."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any

import anthropic

from tutors.backends import Backend
from tutors.providers.transport import build_http_client, check_is_stream
from tutors.providers.wire import Delta, Form, Message, read_count, read_field, read_text

_COUNTS = (
    "input_tokens",
    "output_tokens",
    "cache_read_input_tokens",
    "cache_creation_input_tokens",
)


def build_client(backend: Backend, key: str) -> anthropic.AsyncAnthropic:
    return anthropic.AsyncAnthropic(
        api_key=key,
        # The SDK adds /v1 itself, and people copy addresses that already end with it.
        base_url=backend.address.removesuffix("/v1"),
        max_retries=0,
        timeout=None,
        http_client=build_http_client(anthropic.DefaultAioHttpClient, backend, key),
    )


async def stream(
    client: anthropic.AsyncAnthropic,
    backend: Backend,
    system: str,
    messages: Sequence[Message],
    form: Form | None,
) -> AsyncGenerator[Delta, None]:
    turns = [{"role": message.role, "content": message.text} for message in messages]
    body: dict[str, Any] = {"model": backend.model, "messages": turns, "stream": True}
    # Anthropic caches a prompt only when asked.
    caching = {"cache_control": {"type": "ephemeral"}}
    if system:
        # Of a request for JSON only the instructions recur, and caching the rest would cost extra.
        body["system"] = [{"type": "text", "text": system, **caching}] if form else system
    # A compatible server may not know the field in this place.
    if not (form or backend.base_url):
        body |= caching
    body |= backend.request_fields()
    if form and form.output == "schema":
        shape = {"format": {"type": "json_schema", "schema": form.schema}}
        body["output_config"] = shape | body.get("output_config", {})
    # As plain dicts: the SDK's typed events are slow, and messages.stream() crashes when a server
    # leaves out message_start.
    events = await client.post(
        "/v1/messages",
        body=body,
        cast_to=object,
        stream=True,
        stream_cls=anthropic.AsyncStream[object],
    )
    counts: dict[str, int] = {}
    async with events:
        check_is_stream(events.response)
        async for event in events:
            yield _read_event(event, counts)


def _read_event(event: object, counts: dict[str, int]) -> Delta:
    match read_field(event, "type"):
        case "content_block_delta":
            return _read_content(read_field(event, "delta"))
        case "content_block_start":
            return _read_content(read_field(event, "content_block"))
        case "message_start":
            usage = _add_usage(read_field(event, "message", "usage"), counts)
            # The output count here is a placeholder: a cut reply's is unknown, not 0 or 1.
            counts.pop("output_tokens", None)
            usage["output_tokens"] = None
            return Delta(model=read_text(event, "message", "model"), usage=usage)
        case "message_delta":
            return Delta(
                finish_reason=read_text(event, "delta", "stop_reason"),
                refusal=read_text(event, "delta", "stop_details", "category"),
                usage=_add_usage(read_field(event, "usage"), counts),
            )
    return Delta()


def _read_content(part: object) -> Delta:
    """Each part names its own type, so blocks may overlap or close in any order."""
    match read_field(part, "type"):
        case "text" | "text_delta":
            return Delta(text=read_text(part, "text"))
        case "thinking" | "thinking_delta" | "redacted_thinking":
            return Delta(reasoning=read_text(part, "thinking"), thinking=True)
    return Delta()


def _add_usage(usage: object, counts: dict[str, int]) -> dict[str, int | None]:
    """Counts are cumulative, and input_tokens leaves out what the cache read or wrote."""
    counts |= {name: count for name in _COUNTS if (count := read_count(usage, name)) is not None}
    fresh, output, cached, written = (counts.get(name) for name in _COUNTS)
    return {
        "input_tokens": None if fresh is None else fresh + (cached or 0) + (written or 0),
        "output_tokens": output,
        "cached_tokens": cached,
        "cache_write_tokens": written,
        "reasoning_tokens": read_count(usage, "output_tokens_details", "thinking_tokens"),
    }
