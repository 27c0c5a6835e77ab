"""A reply in a stage that allows only some words. None of the model's own text is shown."""

from collections.abc import Awaitable, Callable

from content.spec import Language
from tutors.filters.words import read_word
from tutors.protocols import StagePlan
from tutors.protocols.stage_prompts import write_word_rule
from tutors.providers import Message
from tutors.reply import Reply

_SUMMED = (
    "input_tokens",
    "output_tokens",
    "cached_tokens",
    "cache_write_tokens",
    "reasoning_tokens",
    "duration_ms",
)


async def say_one_word(
    ask: Callable[..., Awaitable[Reply]], plan: StagePlan, language: Language
) -> Reply:
    """`ask` calls the model, with any further messages. An outage never becomes a word."""
    reply = await ask()
    if _is_unreadable(reply, plan):
        reply = _join(reply, await ask(Message("user", write_word_rule(plan, language))))
    invalid = _is_unreadable(reply, plan)
    word = plan.default_reply if invalid else read_word(reply.text, plan.spellings)
    text = plan.spell(word, language) if word and not reply.failure else ""
    # The word is shown only once the whole reply is in.
    shown = {"first_word_ms": reply.duration_ms if text else None}
    return reply.model_copy(
        update={"text": text, "invalid": invalid, "identity_leak": False} | shown
    )


def _is_unreadable(reply: Reply, plan: StagePlan) -> bool:
    """A decision to move on is a reply by itself, whatever comes with it."""
    return not (reply.failure or reply.advance or read_word(reply.text, plan.spellings))


def _join(first: Reply, second: Reply) -> Reply:
    """The second reply, with the record and the cost of both."""
    changes: dict[str, object] = {"retried": True, "first_token_ms": first.first_token_ms}
    for name in ("raw", "reasoning"):
        changes[name] = "\n\n".join(filter(None, (getattr(first, name), getattr(second, name))))
    for name in _SUMMED:
        known = [n for n in (getattr(first, name), getattr(second, name)) if n is not None]
        changes[name] = sum(known) if known else None
    # Half of the cost would pass for all of it.
    if None in (first.output_tokens, second.output_tokens):
        changes |= {"input_tokens": None, "output_tokens": None}
    return second.model_copy(update=changes)
