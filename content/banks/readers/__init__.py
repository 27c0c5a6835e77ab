"""One module a format, each with `NAME`, `recognise(source)` and `read(source)`."""

from collections.abc import Iterator
from importlib import import_module
from typing import Protocol, cast

from content.banks.records import Found, Problem
from content.banks.source import Source

# In the order they are tried: the more exact a format's signs, the earlier it stands.
_IN_ZIP = ("xlsx", "oatutor", "qti")
_IN_TEXT = (
    *("moodle_xml", "qti", "tal_scq5k", "agieval", "gsm8k", "json_bank"),
    *("yaml_bank", "delimited", "gift", "aiken", "worksheet"),
)


class Reader(Protocol):
    NAME: str

    def recognise(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Found | Problem]: ...


def find_reader(source: Source) -> Reader | None:
    """Readers load only here, so that a process that never imports a bank never pays for them."""
    for name in _IN_TEXT if source.archive is None else _IN_ZIP:
        reader = cast(Reader, import_module(f"{__name__}.{name}"))
        if reader.recognise(source):
            return reader
    return None
