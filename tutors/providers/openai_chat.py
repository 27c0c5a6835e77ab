"""OpenAI's Chat Completions, which every preset but Anthropic's speaks."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any

import openai

from tutors.backends import Backend
from tutors.providers.transport import build_http_client, check_is_stream
from tutors.providers.wire import Delta, Form, Message, read_count, read_field, read_text


def build_client(backend: Backend, key: str) -> openai.AsyncOpenAI:
    return openai.AsyncOpenAI(
        api_key=key,
        base_url=backend.address,
        max_retries=0,
        timeout=None,
        http_client=build_http_client(openai.DefaultAioHttpClient(), backend, key),
    )


async def stream(
    client: openai.AsyncOpenAI,
    backend: Backend,
    system: str,
    messages: Sequence[Message],
    form: Form | None,
) -> AsyncGenerator[Delta, None]:
    streaming = {"stream": True, "stream_options": {"include_usage": True}}
    # As plain dicts: building the SDK's typed chunks would be most of the cost of a call.
    chunks = await client.post(
        "/chat/completions",
        body=streaming | build_body(backend, system, messages, form),
        cast_to=object,
        stream=True,
        stream_cls=openai.AsyncStream[object],
    )
    async with chunks:
        check_is_stream(chunks.response)
        async for chunk in chunks:
            yield _read_chunk(chunk)


def build_body(
    backend: Backend, system: str, messages: Sequence[Message], form: Form | None
) -> dict[str, Any]:
    turns = [{"role": "system", "content": system}] if system else []
    turns += [{"role": message.role, "content": message.text} for message in messages]
    body: dict[str, Any] = {"model": backend.model, "messages": turns}
    if form and form.output == "schema":
        schema = {"name": "reply", "strict": True, "schema": form.schema}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    elif form and form.output == "json":
        body["response_format"] = {"type": "json_object"}
    return body | backend.request_fields()


def _read_chunk(chunk: object) -> Delta:
    delta = Delta(model=read_text(chunk, "model"))
    if choices := read_field(chunk, "choices"):
        fields = dict(read_field(choices[0], "delta") or {})
        delta.reasoning = _read_reasoning(fields)
        delta.text = read_text(fields, "content")
        delta.refusal = read_text(fields, "refusal")
        delta.finish_reason = read_text(choices[0], "finish_reason")
    if usage := read_field(chunk, "usage"):
        cached = read_count(usage, "prompt_tokens_details", "cached_tokens")
        if cached is None:
            cached = read_count(usage, "prompt_cache_hit_tokens")
        delta.usage = {
            "input_tokens": read_count(usage, "prompt_tokens"),
            "output_tokens": read_count(usage, "completion_tokens"),
            "cached_tokens": cached,
            "cache_write_tokens": read_count(usage, "prompt_tokens_details", "cache_write_tokens"),
            "reasoning_tokens": read_count(usage, "completion_tokens_details", "reasoning_tokens"),
        }
    return delta


def _read_reasoning(fields: dict[str, Any]) -> str:
    """Some servers send the same text under several names, so take only the first."""
    return (
        read_text(fields, "reasoning_content")
        or read_text(fields, "reasoning")
        or "".join(
            read_text(detail, "text") or read_text(detail, "summary")
            for detail in fields.get("reasoning_details") or ()
        )
    )
