"""A text file's lines, for the formats that are written line by line."""

import io
import re
from collections.abc import Iterator

from content.banks.source import Source
from content.errors import InputError

_HEAD_CHARACTERS = 50_000


def read_head(source: Source) -> str:
    """Enough to know a format by. Empty for a zip, XML, JSON or anything that is not text."""
    try:
        head = "" if source.data.startswith(b"PK\x03\x04") else source.text[:_HEAD_CHARACTERS]
    except InputError:
        return ""
    head = re.sub("\r\n?", "\n", head).replace("\xa0", " ").lstrip("\ufeff \n")
    return "" if head.startswith(("<?xml", '{"', '[{"', "{\n", "[\n")) else head


def keep_indent(line: str) -> str:
    """Markdown drops the spaces that begin a line, and in code they carry meaning."""
    code = line.lstrip(" \t")
    if not code.isascii() or re.match(r"[(\[]?[A-H]\b", code):
        return code
    return "\xa0" * len(line[: -len(code)].expandtabs(4)) + code


def read_lines(source: Source) -> Iterator[tuple[int, str]]:
    """Each line with its number in an editor, which `str.splitlines` would not give."""
    for number, line in enumerate(io.StringIO(source.text, newline=None), 1):
        yield number, line.rstrip().lstrip("\ufeff").replace("\xa0", " ")
