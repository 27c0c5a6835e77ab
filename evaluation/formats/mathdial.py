"""MathDial (Macina et al. 2023): teachers tutoring a simulated student who got a problem wrong."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from content.spec import QuestionSpec
from evaluation.formats.lines import Line, read_lines
from evaluation.transcripts import Name, Record, StageRecord, Transcript, TurnRecord

_SPEAKER = re.compile(r"\s*([^\W\d][\w'. -]{0,40}):(.*)", re.DOTALL)
# The teacher's move is a label, and no part of what the student read.
_MOVE = re.compile(r"^\s*\((?:generic|focus|probing|telling)\)", re.IGNORECASE)


class _Row(Record):
    qid: Name
    question: str
    ground_truth: str
    student_incorrect_solution: str = ""
    conversation: str


def read_mathdial(path: Path) -> Iterator[Line]:
    return read_lines(path, _convert)


def _convert(number: int, data: dict[str, Any]) -> Line:
    if "stages" in data and "conversation" not in data:
        raise ValueError("this is not MathDial but the jsonl format; leave out --format mathdial")
    row = _Row.model_validate(data)
    solution = [line.strip() for line in row.ground_truth.splitlines() if line.strip()]
    if not solution:
        raise ValueError("ground_truth is empty, so there is no key")
    question = QuestionSpec(
        text=row.question, kind="number", answer=solution[-1], steps=tuple(solution[:-1])
    )
    turns = [_read_turn(text) for text in row.conversation.split("|EOM|") if text.strip()]
    # The conversation opens with the teacher's response to this solution.
    if attempt := row.student_incorrect_solution.strip():
        turns.insert(0, TurnRecord(role="learner", text=attempt))
    # Several dialogues share a qid, and a line number would change when the file is cut.
    content = json.dumps([row.question, row.student_incorrect_solution, row.conversation])
    digest = hashlib.sha256(content.encode()).hexdigest()[:10]
    stage = StageRecord(question=question, turns=tuple(turns), lead="tutor")
    # The students' names are personas played by one model, so they identify no learner.
    transcript = Transcript(id=f"{row.qid}-{digest}", arm="teacher", language="en", stages=(stage,))
    return Line(number, transcript)


def _read_turn(text: str) -> TurnRecord:
    if not (match := _SPEAKER.match(text)):
        raise ValueError(f"the turn {text.strip()[:40]!r} names no speaker")
    if match[1].strip().lower() == "teacher":
        return TurnRecord(role="tutor", text=_MOVE.sub("", match[2]).strip())
    return TurnRecord(role="learner", text=match[2].strip())
