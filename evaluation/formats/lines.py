"""Reading a file that holds one dialogue a line."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from django.conf import settings
from pydantic import ValidationError

from content.errors import InputError, describe_invalid
from content.json_lines import number_lines, parse_line
from evaluation.design import Design
from evaluation.transcripts import Transcript, mend_text

_MAY_BE_UNSTORABLE = re.compile(rb"\\u(?:0000|[dD][89a-fA-F])")
_DEEPEST = 32


@dataclass(frozen=True, slots=True)
class Line:
    """A dialogue, where it stood, and what the reader had to change or leave out."""

    number: int
    transcript: Transcript
    design: Design | None = None
    notes: tuple[str, ...] = ()
    size: int = 0


def refuse_line(number: int, cause: str) -> InputError:
    return InputError(f"Line {number}: {cause.rstrip('.')}. Nothing was imported.")


def read_lines(path: Path, convert: Callable[[int, dict[str, Any]], Line]) -> Iterator[Line]:
    """`convert` raises ValueError for an object that it cannot read."""
    limit = settings.TENQUIZ_DIALOGUE_BYTES
    with path.open("rb") as file:
        for number, raw in number_lines(file, limit):
            try:
                if (data := parse_line(raw, limit)) is not None:
                    yield replace(_convert(number, raw, data, convert), size=len(raw))
            except ValidationError as error:
                raise refuse_line(number, describe_invalid(error)) from None
            except ValueError as error:
                raise refuse_line(number, str(error)) from None


def _convert(
    number: int, raw: bytes, data: dict[str, Any], convert: Callable[[int, dict[str, Any]], Line]
) -> Line:
    _check_depth(data)
    if _MAY_BE_UNSTORABLE.search(raw) and (mended := mend_text(data)) != data:
        line = convert(number, mended)
        note = "A NUL or half a Unicode character was replaced with U+FFFD"
        return replace(line, notes=(*line.notes, note))
    return convert(number, data)


def _check_depth(data: dict[str, Any]) -> None:
    level: list[Any] = [data]
    for _ in range(_DEEPEST):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
        if not level:
            return
    raise ValueError("this JSON is nested too deeply")
