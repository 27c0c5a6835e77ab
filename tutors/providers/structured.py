"""A reply that should be JSON. No learner reads it, so it loses nothing but inline reasoning."""

import json
from collections.abc import Sequence
from contextlib import suppress

from tutors.backends import Backend
from tutors.filtering.reasoning import Break, ReasoningSplitter
from tutors.providers.raw import Attempt, Deadlines
from tutors.providers.wire import Form, Message
from tutors.reply import Reply


async def ask_for_json(
    backend: Backend, system: str, messages: Sequence[Message], form: Form, *, deadlines: Deadlines
) -> Reply:
    """Make one attempt. A server may ignore the form, so the caller still validates the text."""
    reply = await Attempt(backend, deadlines, form).run(system, messages, None)
    return reply.model_copy(update={"text": drop_reasoning(reply.raw, quoting=messages[0].text)})


def drop_reasoning(text: str, *, quoting: str) -> str:
    """A tag that also occurs in `quoting` is taken for a quotation, once the answer has begun."""
    with suppress(ValueError, RecursionError):
        json.loads(text)
        return text
    splitter = ReasoningSplitter(lesson=quoting, starts_inside=False)
    kept: list[str] = []
    for part in (*splitter.feed(text), *splitter.flush(cut=False)):
        if part is Break.RESTART:
            kept.clear()
        elif isinstance(part, str):
            kept.append(part)
    return "".join(kept).strip()
