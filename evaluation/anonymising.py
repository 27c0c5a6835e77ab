"""What an export hides: who the learner was, and how to reach anyone."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.utils.crypto import salted_hmac

from content.commitments import find_commitments
from content.spec import Frozen, QuestionSpec
from evaluation.contacts import Lesson, find_contacts
from evaluation.design import Design
from evaluation.logs import load_transcripts
from evaluation.transcripts import StageRecord, Transcript

_PSEUDONYM = re.compile(r"anon-[0-9a-f]{20}")
# Wherever they occur, the fields that hold what was said, or that may quote it.
_TEXTS = {"text", "raw", "reasoning", "detail", "reason", "quotes", "note"}
_Record = TypeVar("_Record", bound=Frozen)


def name_learner(name: str) -> str:
    """Keyed, so that nobody can try a list of ids. An imported pseudonym stays as it is."""
    if _PSEUDONYM.fullmatch(name):
        return name
    return f"anon-{salted_hmac(__name__, name, algorithm='sha256').hexdigest()[:20]}"


def pseudonymise(transcript: Transcript) -> Transcript:
    learner = transcript.learner and name_learner(transcript.learner)
    return transcript.model_copy(update={"learner": learner})


class Mask:
    """Hides e-mail addresses and phone numbers in one dialogue, and in whatever quotes it."""

    def __init__(self, transcript: Transcript) -> None:
        self._lesson = Lesson("\n".join(_list_maths(transcript)))
        self._phones = {
            contact.value
            for stage in transcript.stages
            for said in (*stage.turns, *stage.asides)
            for contact in find_contacts(said.text, self._lesson)
            if contact.kind == "phone"
        }
        self._as_nines = False
        # Typed alone, a phone number was marked as a wrong answer. It has to remain one.
        self._as_nines = bool(self._phones) and any(
            _list_verdicts(stage) != _list_verdicts(self.record(stage))
            for stage in transcript.stages
        )

    def text(self, text: str) -> str:
        parts, done = [], 0
        for start, end, kind, _ in find_contacts(text, self._lesson, self._phones):
            nines = kind == "phone" and self._as_nines
            parts += [
                text[done:start],
                re.sub(r"\d", "9", text[start:end]) if nines else f"[{kind}]",
            ]
            done = end
        return "".join(parts) + text[done:]

    def record(self, record: _Record) -> _Record:
        """A transcript, a score or a label, or any part of one. Questions are left alone."""
        return record.model_copy(update={name: self._hide(name, value) for name, value in record})

    def _hide(self, name: str, value: Any) -> Any:
        if isinstance(value, str):
            return self.text(value) if name in _TEXTS else value
        if isinstance(value, list | tuple):
            return type(value)(self._hide(name, item) for item in value)
        if isinstance(value, Frozen) and not isinstance(value, QuestionSpec | Design):
            return self.record(value)
        return value


def load_masks(keys: Sequence[UUID]) -> dict[UUID, Mask]:
    """For one chunk of dialogues."""
    return {key: Mask(transcript) for key, transcript in load_transcripts(keys).items()}


def _list_maths(transcript: Transcript) -> Iterator[str]:
    for stage in transcript.stages:
        earlier = [stage.correction.original] if stage.correction else []
        for asked in (stage.question, *earlier):
            yield from (asked.text, asked.answer, *asked.options, *asked.accept, *asked.steps)
        answers = find_commitments(stage.question, stage.plain_turns)
        yield from (one.answer for one in answers if one.correct)


def _list_verdicts(stage: StageRecord) -> list[tuple[int, bool]]:
    return [(one.turn, one.correct) for one in find_commitments(stage.question, stage.plain_turns)]
