"""Finding the JSON that was asked for in a model's reply, though it is only nearly JSON."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import json_repair

from evaluation.transcripts.schema import mend_text

_OPENING = re.compile(r"""\{\s*(?:["'“](\w*)|(\w+)\s*:|//|\Z)""")
_MOST_OPENINGS = 200
# Repair takes more than linear time.
_LONGEST, _DEEPEST = 30_000, 8
_DECODER = json.JSONDecoder(strict=False)
# The group is an escape that JSON meant. Any other backslash is LaTeX's, which a parser would
# read as a control character: \frac, \times, \neq.
_BACKSLASH = re.compile(
    r"""(\\(?:["'\\/]|u[0-9a-fA-F]{4}|[rt](?![a-z])"""
    r"|n(?!(?:e|eq|eg|u|ot|otin|abla|mid|[lg]eq|less|gtr|parallel|ewline)(?![a-z]|\.[a-z]))))|\\"
)
_TOKEN = re.compile(
    r""""(?:\\.|[^"\\])*+"?|(?<=[{\[,:\s])'(?:\\.|[^'\\])*+'(?=\s*[,:}\]])|[{}\[\]]|[^"'{}\[\]]+|'""",
    re.S,
)
# A value that is missing, or is more than a word with no quotation marks. Repair would invent
# the one and shorten the other: `3 x 4` would become 3.
_UNCLEAR = re.compile(r""":\s*+(?!["“\[{]|-?\w[\w.]*+\s*(?:[,}"]|//|/\*))""")


def find_object(text: str, *names: str) -> dict[str, Any] | None:
    """The last object with every name, else one with some. Prose or a draft may stand around it."""
    if not any(name in text for name in names):
        return None
    text = _BACKSLASH.sub(lambda found: found[1] or r"\\", text)
    data: dict[str, Any] | None = None
    end = 0
    for opening in islice(_OPENING.finditer(text), _MOST_OPENINGS):
        if opening.start() < end:
            continue
        if read := _read(text, opening.start(), names):
            found, end = read
            if found.keys() >= {*names} or (data is None and found.keys() & names):
                data = mend_text(found)
        elif (first := opening[1] or opening[2] or "") in names or (
            opening.end() == len(text) and any(name.startswith(first) for name in names)
        ):
            # An object that was cut off must not give way to a draft before it.
            data = None
    return data


def _read(text: str, start: int, names: Sequence[str]) -> tuple[dict[str, Any], int] | None:
    with suppress(ValueError, RecursionError):
        return _DECODER.raw_decode(text, start)
    whole = _take_closed(text[start : start + _LONGEST])
    if any(name in whole for name in names):
        with suppress(ValueError, RecursionError):
            found = json_repair.loads(whole, skip_json_loads=True)
            if isinstance(found, dict) and found.keys() & names:
                return found, start + len(whole)
    return None


def _take_closed(text: str) -> str:
    """The object that the text begins with. Blank if repair would have to guess what it says."""
    depth, outline = 0, []
    for token in _TOKEN.finditer(text):
        piece = token[0]
        outline.append('""' if piece[0] in "\"'" else piece)
        depth += (piece in ("{", "[")) - (piece in ("}", "]"))
        if depth > _DEEPEST:
            break
        if not depth:
            return "" if _UNCLEAR.search("".join(outline)) else text[: token.end()]
    return ""
