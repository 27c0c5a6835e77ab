"""Reading a file that holds one JSON object a line, in bounded memory."""

import json
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from django.conf import settings
from pydantic import ValidationError

from content.errors import InputError, describe_invalid
from evaluation.design import Design
from evaluation.transcripts import Transcript, mend_text

_MAY_BE_UNSTORABLE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")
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
        for number in count(1):
            raw = file.readline(limit + len(b"\r\n"))
            if not raw:
                return
            try:
                if len(raw.removesuffix(b"\n").removesuffix(b"\r")) > limit:
                    raise ValueError(
                        f"a dialogue may take at most {limit:,} bytes (TENQUIZ_DIALOGUE_BYTES)"
                    )
                if text := raw.decode("utf-8-sig").strip():
                    yield replace(_convert(number, text, convert), size=len(raw))
            except UnicodeDecodeError:
                raise refuse_line(number, "this is not UTF-8; save the file as UTF-8") from None
            except ValidationError as error:
                raise refuse_line(number, describe_invalid(error)) from None
            except ValueError as error:
                raise refuse_line(number, str(error)) from None


def _convert(number: int, text: str, convert: Callable[[int, dict[str, Any]], Line]) -> Line:
    if text.startswith("["):
        raise ValueError("this is a JSON array; write one dialogue a line, as `jq -c '.[]'` does")
    if text == "{":
        raise ValueError("this dialogue spans several lines; put each on one, as `jq -c .` does")
    try:
        data = json.loads(text, parse_float=_read_finite, parse_constant=_read_finite)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise ValueError(f"this is not JSON ({cause} at column {error.colno})") from None
    except RecursionError:
        raise ValueError("this JSON is nested too deeply") from None
    if not isinstance(data, dict):
        raise ValueError("a dialogue must be a JSON object")
    _check_depth(data)
    if _MAY_BE_UNSTORABLE.search(text) and (mended := mend_text(data)) != data:
        line = convert(number, mended)
        note = "A NUL or half a Unicode character was replaced with U+FFFD"
        return replace(line, notes=(*line.notes, note))
    return convert(number, data)


def _read_finite(text: str) -> float:
    if not math.isfinite(value := float(text)):
        raise ValueError(f"{text[:20]} is not a finite number; write null for a missing one")
    return value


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
