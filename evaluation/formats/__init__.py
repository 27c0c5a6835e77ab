"""Readers of dialogue files. Each yields one `Line` at a time, or raises InputError."""

from collections.abc import Callable, Iterator
from pathlib import Path

from evaluation.formats.jsonl import read_jsonl
from evaluation.formats.lines import Line, Reject
from evaluation.formats.mathdial import read_mathdial
from evaluation.formats.mrbench import read_mrbench

READERS: dict[str, Callable[[Path, Reject], Iterator[Line]]] = {
    "jsonl": read_jsonl,
    "mathdial": read_mathdial,
    "mrbench": read_mrbench,
}

__all__ = ["READERS", "Line", "read_jsonl", "read_mathdial", "read_mrbench"]
