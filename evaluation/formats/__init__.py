"""Readers of dialogue files. Each yields one `Line` at a time, and passes bad ones to `reject`."""

import re
from collections.abc import Iterator
from pathlib import Path

from evaluation.formats.jsonl import read_jsonl
from evaluation.formats.layout import Layout
from evaluation.formats.lines import Line, Reject
from evaluation.formats.mathdial import read_mathdial
from evaluation.formats.mrbench import read_mrbench
from evaluation.formats.openai import read_openai
from evaluation.formats.table import read_csv

_FIXED = {"jsonl": read_jsonl, "mathdial": read_mathdial, "mrbench": read_mrbench}
OWN_LOGS = {"openai": read_openai, "csv": read_csv}
FORMATS = (*_FIXED, *OWN_LOGS)
_SIGNS = {
    "jsonl": rb'\{.*?"stages"\s*:',
    "mrbench": rb'\[.*?"conversation_history"\s*:',
    "mathdial": rb'\{.*?"ground_truth"\s*:',
    "openai": rb'\{.*?"messages"\s*:',
    "csv": rb"[^\[{\0][^{\0,;\t|]*[,;\t|]",
}

__all__ = [
    "FORMATS",
    "OWN_LOGS",
    "Layout",
    "Line",
    "guess_format",
    "read_dialogues",
    "read_jsonl",
    "read_mathdial",
    "read_mrbench",
]


def read_dialogues(path: Path, format: str, layout: Layout, reject: Reject) -> Iterator[Line]:
    if format in OWN_LOGS:
        return OWN_LOGS[format](path, layout, reject)
    return _FIXED[format](path, reject)


def guess_format(path: Path) -> str | None:
    """Good for a hint, once the file could not be read."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        head = file.read(100_000).removeprefix(b"\xef\xbb\xbf").lstrip()
    return next((name for name, sign in _SIGNS.items() if re.match(sign, head, re.DOTALL)), None)
