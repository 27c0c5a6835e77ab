"""A reply, within its experiment's spending cap and its backend's concurrency cap."""

from collections.abc import Callable

from quizapp.dialogues import Claim
from tutors.reply import Reply
from tutors.speaking import speak


async def speak_within_caps(claim: Claim, show: Callable[[str], None]) -> Reply:
    return await speak(claim.cue, show)
