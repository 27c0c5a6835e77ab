"""Writes the replies that are owed. The work belongs to the process, not to any socket."""

import asyncio
import logging
import uuid
from collections.abc import Callable

from django.conf import settings
from django.utils import timezone

from quizapp.chat.caps import speak_within_caps
from quizapp.chat.drafts import writing
from quizapp.chat.plumbing import announce, in_thread, spawn
from quizapp.dialogues import Claim, claim_reply, find_due, renew_claim, store_reply
from tutors.reply import Failure, Reply

_SWEEP_SECONDS = 2

_log = logging.getLogger(__name__)


def ensure_reply(dialogue_id: uuid.UUID) -> None:
    """Safe to call at any time and from any process: the lease lets one writer through."""
    spawn(_write_owed(dialogue_id))


async def sweep() -> None:
    """End dialogues whose browser has gone, and take over replies whose process has."""
    for dialogue_id in await in_thread(find_due)():
        try:
            # Claiming also applies the clock.
            claim = await in_thread(claim_reply)(dialogue_id)
        except Exception:
            _log.exception("Could not attend to dialogue %s", dialogue_id)
            continue
        if claim:
            spawn(_write_owed(dialogue_id, claim))
        await announce(dialogue_id)


async def sweep_forever() -> None:
    while True:
        try:
            await sweep()
        except Exception:
            _log.exception("Could not look for overdue dialogues")
        await asyncio.sleep(_SWEEP_SECONDS)


async def _write_owed(dialogue_id: uuid.UUID, claim: Claim | None = None) -> None:
    while claim := claim or await in_thread(claim_reply)(dialogue_id):
        reply = await _write(claim)
        if reply.failure and reply.failure.kind != "superseded":
            _log.warning(
                "A reply failed in dialogue %s: %s. %s",
                dialogue_id,
                reply.failure.kind,
                reply.failure.detail,
            )
        await in_thread(store_reply)(claim, reply)
        await announce(dialogue_id)
        claim = None


async def _write(claim: Claim) -> Reply:
    with writing(claim.dialogue_id, claim.request) as draft:
        call = asyncio.create_task(_speak_when_allowed(claim, draft.add))
        try:
            while not (await asyncio.wait([call], timeout=settings.TENQUIZ_LEASE_SECONDS / 3))[0]:
                if not await in_thread(renew_claim)(claim):
                    return Reply(text=draft.text, failure=Failure(kind="superseded"))
            return call.result()
        finally:
            call.cancel()


async def _speak_when_allowed(claim: Claim, show: Callable[[str], None]) -> Reply:
    if claim.not_before:
        await asyncio.sleep((claim.not_before - timezone.now()).total_seconds())
    try:
        return await speak_within_caps(claim, show)
    except Exception as error:
        # Left to propagate, the lease would lapse and the same fault would repeat for ever.
        _log.exception("The tutor crashed in dialogue %s", claim.dialogue_id)
        return Reply(failure=Failure(kind="malformed", detail=type(error).__name__))
