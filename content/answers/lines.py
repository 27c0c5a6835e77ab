"""Marking a file of JSON lines, each a question with an `id` and a `message`."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any

from pydantic import ValidationError

from content.answers import check_answer, describe_key_problem
from content.errors import InputError, describe_invalid
from content.spec import Key, QuestionSpec

_MAX_LINE_BYTES = 2_000_000


class _Line(Key):
    id: Any
    message: str
    text: str = ""


def check_lines(stream: IO[bytes], *, warn: Callable[[str], None]) -> Iterator[dict[str, Any]]:
    """Yield each line's id and verdict. A bad line stops the run, after the lines before it."""
    for number, raw in enumerate(iter(lambda: stream.readline(_MAX_LINE_BYTES + 1), b""), 1):
        try:
            if not (line := _read_line(raw)):
                continue
            fields = line.model_dump(include={*Key.model_fields, "text"})
            key = (QuestionSpec if line.text else Key)(**fields)
        except ValidationError as error:
            raise InputError(f"Line {number}: {describe_invalid(error)}.") from error
        except InputError as error:
            raise InputError(f"Line {number} {error}.") from error
        if problem := describe_key_problem(key):
            warn(f"Line {number}: {problem}.")
        yield {"id": line.id, "verdict": check_answer(key, line.message).verdict}


def _read_line(raw: bytes) -> _Line | None:
    if len(raw) > _MAX_LINE_BYTES:
        raise InputError("is longer than 2 MB")
    try:
        text = raw.decode("utf-8-sig").strip()
        fields = json.loads(text) if text else None
    except UnicodeDecodeError as error:
        raise InputError("is not UTF-8: save the file as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError("is not JSON: write one whole object on each line") from error
    return _Line.model_validate(fields) if text else None
