"""From the messages of an analyst's own log to a transcript."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from content.banks.keys import infer_key
from content.spec import Role
from evaluation.exchange.formats.layout import Layout
from evaluation.exchange.formats.lines import ImportedDialogue
from evaluation.transcripts.schema import NO_QUESTION, Transcript
from tutors.filters.marker import MarkerRemover
from tutors.filters.reasoning import Break, ReasoningSplitter

NO_TURN = "A system, developer or tool message was left out"

_NO_ARM = "unknown"

# The fields of a TurnRecord.
Said = dict[str, Any]


@dataclass(slots=True)
class Part:
    """A stage, as far as the log tells of it."""

    turns: list[Said] = field(default_factory=list)
    question: Any = None
    answer: Any = None


@dataclass(slots=True)
class Chat:
    number: int
    id: Any
    arm: Any
    learner: Any
    language: Any
    started_at: datetime | None
    size: int
    notes: list[str]
    unit: str = "line"

    def as_line(self, parts: list[Part], layout: Layout) -> ImportedDialogue:
        if not any(part.turns for part in parts):
            raise ValueError("this dialogue has no turn by a tutor or a learner")
        notes = [*self.notes]
        arm = layout.arm if self.arm is None else self.arm
        if arm is None:
            arm = _NO_ARM
            notes.append(f"With no --arm-field or --arm to go by, the arm was called {_NO_ARM!r}")
        unreached = [Part()] * (layout.stages - len(parts))
        transcript = Transcript.model_validate(
            {
                "id": self.id,
                "arm": arm,
                "learner": self.learner,
                "language": self.language,
                "started_at": self.started_at,
                "stages": [_as_stage(part) for part in parts + unreached],
            }
        )
        return ImportedDialogue(
            self.number, transcript, notes=tuple(notes), size=self.size, unit=self.unit
        )


def read_said(role: Role, raw: str, reasoning: str, at: datetime | None) -> Said:
    """A tutor's reasoning and marker leave its text, as in the chat. Names are not masked."""
    if role == "learner":
        return {"role": role, "text": raw.strip(), "at": at}
    splitter = ReasoningSplitter(lesson="", starts_inside=False)
    pieces: list[str] = []
    for piece in (*splitter.feed(raw), *splitter.flush(cut=False)):
        if piece is Break.RESTART:
            pieces.clear()
        elif isinstance(piece, str):
            pieces.append(piece)
    remover = MarkerRemover()
    text = (remover.feed("".join(pieces)) + remover.flush(cut=False)).strip()
    return {
        "role": role,
        "text": text,
        "at": at,
        "raw": None if text == raw.strip() else raw,
        "reasoning": "\n\n".join(filter(None, [reasoning.strip(), splitter.reasoning])),
        "advance": remover.decided,
    }


def split_at_markers(turns: list[Said], question: Any, answer: Any) -> list[Part]:
    """What follows the marker is another stage, whose question the log does not give."""
    parts = [Part([], question, answer)]
    for turn in turns:
        if _has_advanced(parts[-1]):
            parts.append(Part())
        parts[-1].turns.append(turn)
    return parts


def _has_advanced(part: Part) -> bool:
    return bool(part.turns and part.turns[-1].get("advance"))


def _as_stage(part: Part) -> dict[str, Any]:
    return {
        "question": _read_question(part.question, part.answer),
        "turns": part.turns,
        "ended": "advanced" if _has_advanced(part) else None,
    }


def _read_question(question: Any, answer: Any) -> dict[str, Any]:
    if isinstance(answer, dict | list):
        raise ValueError("the answer must be text or a number; see --answer-field")
    fields = question if isinstance(question, dict) else {"text": question or NO_QUESTION.text}
    if "kind" in fields:
        return fields
    key = fields.get("answer", answer)
    if key is None or not str(key).strip():
        return fields | {"kind": "open"}
    options = fields.get("options")
    return fields | infer_key(str(key), [*map(str, options)] if isinstance(options, list) else [])
