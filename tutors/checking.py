"""One real call for each arm, so that a wrong key or model is found before a learner finds it."""

import asyncio
from collections.abc import Sequence

from content.spec import QuestionSpec, Turn
from content.terminal import printable
from tutors.models import Arm
from tutors.protocols import Protocol
from tutors.providers import close_clients
from tutors.reply import Failure, Reply
from tutors.speaking import Cue, speak

_QUESTION = QuestionSpec(
    text="A train covers 150 km in 2 hours. What is its average speed in km/h?",
    kind="number",
    answer="75",
    steps=("Speed is distance divided by time.", "150 ÷ 2 = 75."),
)


def try_arms(arms: Sequence[Arm], protocol: Protocol) -> list[Reply]:
    """Have each arm give its first reply, with its own prompt and options."""
    number, plan = next(pair for pair in enumerate(protocol.stages, 1) if pair[1].tutor)
    turns = [] if plan.tutor_opens else [Turn("learner", "Is it about a train?")]
    cues = [
        Cue.for_arm(arm, protocol, number, question=_QUESTION, turns=turns, language="en")
        for arm in arms
    ]

    async def try_all() -> list[Reply]:
        try:
            return await asyncio.gather(*map(_try, cues))
        finally:
            await close_clients()

    return asyncio.run(try_all())


def describe_trial(arm: Arm, reply: Reply) -> str:
    if reply.failure:
        outcome = f"FAILED ({reply.failure.kind}). {reply.failure.detail}"
    elif reply.invalid:
        outcome = "reached, but twice gave none of the allowed words"
    elif arm.scripted:
        outcome = "ok, scripted"
    else:
        outcome = (
            f"ok, answered by {reply.model_answered or 'an unnamed model'}, first token after "
            f"{reply.first_token_ms} ms, finished with {reply.finish_reason}"
        )
    return printable(f"{arm.name}: {outcome}")


async def _try(cue: Cue) -> Reply:
    if variable := cue.backend.missing_key():
        return Reply(failure=Failure(kind="auth", detail=f"{variable} is not set."))
    return await speak(cue)
