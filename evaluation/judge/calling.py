"""Getting one verdict from a judge, through invalid replies and a provider's faults."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence

from django.conf import settings

from evaluation.judge import pacing
from evaluation.judge.costs import Account, bound_cost
from evaluation.judge.findings import give_up
from evaluation.judge.ledger import Job
from evaluation.judge.prompts import Prompt, pose
from evaluation.judge.verdicts import InvalidVerdict, read_verdict
from evaluation.rules import Finding
from tutors.backends import Backend, Output
from tutors.prices import read_usage
from tutors.providers import Deadlines, Form, Message, ask_for_json
from tutors.providers.failures import is_too_long, ran_out_of_room
from tutors.reply import Failure, Reply

_VERDICT_TRIES = 3
# How often one call meets a fault before it is left for another run.
_FAULT_TRIES = {"rate_limited": 20, "timeout": 2}
_OTHER_FAULT_TRIES = 5
# With no reply in between, so many calls left, or slow-downs, mean that the judge is gone.
_MOST_LEFT = 3
_MOST_STRIKES = 8


class Hopeless(Exception):
    """No further call to this judge can be expected to succeed."""


def read_reply(job: Job, reply: Reply) -> list[Finding] | None:
    """None where the provider failed, which says nothing about the stage."""
    failure = reply.failure
    if failure and is_too_long(failure):
        reason = f"The stage is too long for the judge's context ({failure.detail})."
        return give_up(job.rubric, reason)
    if failure and failure.kind == "refused":
        return give_up(job.rubric, f"The judge declined this stage ({failure.detail}).")
    if not _is_about_the_stage(reply):
        return None
    try:
        return read_verdict(job.rubric, job.stage, reply.text)
    except InvalidVerdict:
        if ran_out_of_room(reply.finish_reason):
            raise InvalidVerdict(
                "The reply was cut off at max_tokens, and must be shorter."
            ) from None
        raise


def reject(job: Job, error: InvalidVerdict) -> list[Finding]:
    return give_up(job.rubric, f"The judge gave no valid verdict. {error}")


def _is_about_the_stage(reply: Reply) -> bool:
    failure = reply.failure
    return failure is None or failure.kind in ("empty", "refused") or is_too_long(failure)


class Caller:
    """One judge's calls in one run."""

    def __init__(
        self, backend: Backend, account: Account, purse: pacing.Purse | None, concurrency: int
    ) -> None:
        self._backend, self._account, self._purse = backend, account, purse
        self.throttle = pacing.Throttle(concurrency)
        # Nobody is waiting, and a judge may queue or reason in silence for most of the time.
        self._deadlines = Deadlines(*[settings.TENQUIZ_REPLY_SECONDS] * 3)
        self._left_in_a_row = 0
        self.outputs = backend.outputs

    async def judge(self, job: Job) -> list[Finding] | None:
        """None if the provider gave no reply. Raises Hopeless or CapReached to end the run."""
        prompt = pose(job.rubric, job.stage)
        follow_up: list[Message] = []
        for _ in range(_VERDICT_TRIES):
            reply = await self._insist(prompt, follow_up)
            try:
                return read_reply(job, reply)
            except InvalidVerdict as error:
                findings = reject(job, error)
                request = f"That verdict is not valid. {error} Send the whole JSON object again."
                follow_up = [Message("assistant", reply.text or "…"), Message("user", request)]
        return findings

    async def _insist(self, prompt: Prompt, follow_up: Sequence[Message]) -> Reply:
        outputs = self.outputs
        faults: Counter[str] = Counter()
        while True:
            reply = await self._call(prompt, follow_up, outputs[0])
            if (failure := reply.failure) is None or _is_about_the_stage(reply):
                self._left_in_a_row = 0
                if failure is None:
                    self.outputs = min(self.outputs, outputs, key=len)
                return reply
            self._check_hope(failure)
            faults[failure.kind] += 1
            tries = _FAULT_TRIES.get(failure.kind, _OTHER_FAULT_TRIES) if failure.retryable else 1
            if failure.kind == "bad_request" and len(outputs) > 1:
                # Servers refuse a format in too many wordings to list, so try without it.
                outputs = outputs[1:]
            elif faults[failure.kind] >= tries:
                self._account.add_fault(failure.detail)
                self._left_in_a_row += 1
                if self._left_in_a_row >= _MOST_LEFT:
                    raise Hopeless(failure.detail)
                return reply
            elif not _asks_for_calm(failure):
                await asyncio.sleep(pacing.FIRST_PAUSE * 2 ** faults[failure.kind])

    def _check_hope(self, failure: Failure) -> None:
        if (failure.retry_after or 0) > pacing.LONGEST_PAUSE:
            raise Hopeless(f"it asks for a wait of {failure.retry_after:,.0f} s; {failure.detail}")
        spent = failure.kind == "rate_limited" and not failure.retryable
        if failure.kind == "auth" or spent or self.throttle.strikes > _MOST_STRIKES:
            raise Hopeless(failure.detail)

    async def _call(self, prompt: Prompt, follow_up: Sequence[Message], output: Output) -> Reply:
        if not (self._purse and (rates := self._account.rates)):
            return await self._send(prompt, follow_up, output)
        bound = bound_cost(self._backend, rates, prompt, "".join(one.text for one in follow_up))
        held = await self._purse.set_aside(bound)
        reply = await self._send(prompt, follow_up, output)
        usage = read_usage(reply)
        self._purse.settle(held, cost=None if usage is None else rates.charge(usage))
        return reply

    async def _send(self, prompt: Prompt, follow_up: Sequence[Message], output: Output) -> Reply:
        messages, form = [Message("user", prompt.user), *follow_up], Form(prompt.schema, output)
        async with self.throttle.admit():
            sent_at, usage = time.monotonic(), None
            try:
                reply = await ask_for_json(
                    self._backend, prompt.system, messages, form, deadlines=self._deadlines
                )
                usage = read_usage(reply)
            finally:
                self._account.add_call(usage)
            if reply.failure is None:
                self.throttle.speed_up()
            elif _asks_for_calm(reply.failure):
                self.throttle.slow_down(sent_at=sent_at, retry_after=reply.failure.retry_after)
        return reply


def _asks_for_calm(failure: Failure) -> bool:
    return failure.kind in ("rate_limited", "timeout") or failure.retry_after is not None
