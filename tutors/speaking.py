"""Gets one reply from an arm, whether a model or a practice tutor is behind it."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Self

from django.conf import settings

from content.spec import Language, QuestionSpec, Turn
from tutors.backends import Backend, parse_backend
from tutors.distress import find_distress
from tutors.filtering import defuse_marker
from tutors.hosting import say_one_word
from tutors.models import Arm
from tutors.practice import write_reply
from tutors.prompts import fill_prompt, read_opening
from tutors.prompts.staging import choose_template
from tutors.protocols import Protocol, StagePlan
from tutors.providers import Deadlines, Message, ask_model
from tutors.reply import MARKER, Reply

# A practice reply is ready at once. Paced like a fast model's, it does not give its arm away.
_PIECE_SECONDS = 0.03
_PIECE_CHARS = {"en": 12, "zh": 5}


@dataclass(frozen=True)
class Cue:
    """All that a tutor knows when it speaks: one stage, and so no later stage's key."""

    backend: Backend
    template: str
    plan: StagePlan
    question: QuestionSpec
    turns: tuple[Turn, ...]
    language: Language

    @classmethod
    def for_arm(
        cls,
        arm: Arm,
        protocol: Protocol,
        stage: int,
        *,
        question: QuestionSpec,
        turns: Sequence[Turn],
        language: Language,
    ) -> Self:
        template = choose_template(arm.prompt, protocol, stage, language) if arm.prompt else ""
        backend = parse_backend(arm.backend, arm.options)
        return cls(backend, template, protocol.stages[stage - 1], question, tuple(turns), language)

    @property
    def most_calls(self) -> int:
        """How often `speak` may call the model."""
        return 2 if self.plan.replies else 1

    def write_request(self) -> tuple[str, list[Message]]:
        """The system prompt and the messages that a model is sent."""
        messages = [Message("user", read_opening(self.language))] if self.plan.tutor_opens else []
        for turn in self.turns:
            if turn.role == "tutor":
                messages.append(Message("assistant", turn.text))
            else:
                messages.append(Message("user", defuse_marker(turn.text)))
        lead = self.plan.lead
        return fill_prompt(
            self.template, self.question, lead=lead, language=self.language
        ), messages


async def speak(cue: Cue, on_text: Callable[[str], None] | None = None) -> Reply:
    """One attempt. `on_text` gets each new piece of text that the learner may see."""
    if cue.backend.provider == "practice":
        return await _speak_practice(cue, on_text)
    if cue.plan.replies:
        reply = await say_one_word(partial(_ask, cue), cue.plan, cue.language)
        # A bare "Yes" must never answer "should I end it all?". The help text stands alone.
        distressed = any(find_distress(turn.text) for turn in cue.turns[-1:])
        return reply.model_copy(update={"text": ""}) if distressed else reply
    return await _ask(cue, on_text=on_text)


async def _ask(cue: Cue, *more: Message, on_text: Callable[[str], None] | None = None) -> Reply:
    question = cue.question
    system, messages = cue.write_request()
    return await ask_model(
        cue.backend,
        system,
        [*messages, *more],
        deadlines=Deadlines(
            first_token=settings.TENQUIZ_FIRST_TOKEN_SECONDS,
            idle=settings.TENQUIZ_IDLE_SECONDS,
            total=settings.TENQUIZ_REPLY_SECONDS,
        ),
        lesson="\n".join([question.text, *question.options, question.answer, *question.steps]),
        on_text=on_text,
    )


async def _speak_practice(cue: Cue, on_text: Callable[[str], None] | None) -> Reply:
    started = time.monotonic()
    style = cue.backend.model
    raw = await asyncio.to_thread(
        write_reply, style, cue.question, cue.turns, lead=cue.plan.lead, language=cue.language
    )
    first_token = time.monotonic()
    text = raw.removesuffix(MARKER).strip()
    if on_text:
        size = _PIECE_CHARS[cue.language]
        for start in range(0, len(text), size):
            on_text(text[start : start + size])
            await asyncio.sleep(_PIECE_SECONDS)
    return Reply(
        text=text,
        raw=raw,
        advance=raw.endswith(MARKER),
        model_asked=style,
        model_answered=style,
        first_token_ms=round((first_token - started) * 1000),
        duration_ms=round((time.monotonic() - started) * 1000),
        finish_reason="stop",
    )
