"""Our own format: a transcript a line, each with its experiment's design if it was exported."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evaluation.design import Design
from evaluation.formats.lines import Line, read_lines
from evaluation.transcripts import Record, StageRecord, Transcript, TurnRecord
from evaluation.words import write_json

_DIALOGUE_FIELDS = {*Transcript.model_fields, "design"}
_STAGE_FIELDS = set(StageRecord.model_fields)
_TURN_FIELDS = set(TurnRecord.model_fields)


class _Exported(Record):
    design: Design | None = None


def read_jsonl(path: Path) -> Iterator[Line]:
    return read_lines(path, _convert)


def write_jsonl(transcript: Transcript, design: Design) -> str:
    """Every line carries the design, so that an export can be filtered, split or shuffled."""
    data = transcript.as_json() | {
        "origin": transcript.origin,
        "period": transcript.period,
        "probability": transcript.probability,
        "design": design.as_json(),
    }
    return write_json(data)


def _convert(number: int, data: dict[str, Any]) -> Line:
    if "stages" not in data and {"conversation", "ground_truth"} <= data.keys():
        raise ValueError("this looks like MathDial; add --format mathdial")
    transcript = Transcript.model_validate(data)
    # A misspelt `learner` or `ended` would otherwise change the figures without a word.
    unknown = data.keys() - _DIALOGUE_FIELDS
    for stage in data["stages"]:
        unknown |= stage.keys() - _STAGE_FIELDS
        unknown.update(*(turn.keys() - _TURN_FIELDS for turn in stage["turns"]))
    notes = tuple(f"The unknown field {name[:40]!r} was left out" for name in sorted(unknown))
    return Line(number, transcript, _Exported.model_validate(data).design, notes)
