"""OpenAI's Chat Completions, which most other providers and local servers speak."""

import json
from collections.abc import AsyncGenerator, Sequence

import openai

from tutors.backends import Backend
from tutors.providers.openai_shapes import build_body, read_choice
from tutors.providers.transport import build_http_client, check_is_stream
from tutors.providers.wire import Delta, Form, Message


def build_client(backend: Backend, key: str) -> openai.AsyncOpenAI:
    return openai.AsyncOpenAI(
        api_key=key,
        base_url=backend.address,
        max_retries=0,
        timeout=None,
        http_client=build_http_client(openai.DefaultAioHttpClient, backend, key),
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
        # Some gateways ignore `stream`, and answer all at once.
        if chunks.response.headers.get("content-type", "").startswith("application/json"):
            whole = read_choice(json.loads(await chunks.response.aread()), "message")
            if whole.finish_reason:
                yield whole
                return
        check_is_stream(chunks.response)
        # This protocol has no event for reasoning that it does not show.
        yield Delta(thinking=backend.thinks)
        async for chunk in chunks:
            yield read_choice(chunk, "delta")
