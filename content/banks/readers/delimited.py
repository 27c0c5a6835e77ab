"""CSV and TSV. The separator is whichever one reveals a header row."""

import csv
import io
from collections.abc import Iterator

from django.conf import settings
from django.utils.translation import gettext as _

from content.banks.records import Found, Problem
from content.banks.sheets.rows import Row, build_row, find_header, read_sheet
from content.banks.source import Source

NAME = "CSV"

SEPARATORS = ",\t;|，"


def recognise(source: Source) -> bool:
    return bool(_find_separator(source))


def read(source: Source) -> Iterator[Found | Problem]:
    separator = _find_separator(source)
    return read_sheet(source.name, list_rows(source.text, separator), separator=separator)


def _find_separator(source: Source) -> str:
    head = source.text[:100_000]
    widths = {
        separator: len(found[0].columns) + len(found[0].options)
        for separator in SEPARATORS
        if (found := find_header(list_rows(head, separator)))
    }
    return max(widths, key=widths.__getitem__, default="")


def list_rows(text: str, separator: str) -> Iterator[Row | Problem]:
    """Rows are numbered as a spreadsheet shows them, however many lines their cells hold."""
    csv.field_size_limit(settings.TENQUIZ_BANK_BYTES)
    taken: list[str] = []

    def take_lines() -> Iterator[str]:
        for line in io.StringIO(text, newline=None):
            taken.append(line)
            yield line

    # Strict, because an unclosed quotation mark would otherwise swallow the rows after it.
    reader = csv.reader(take_lines(), delimiter=separator, skipinitialspace=True, strict=True)
    number, place = 0, _("row %(number)d")
    while True:
        number += 1
        taken.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if len(taken) > 1 or taken[0].count('"') % 2:
                message = _("A quotation mark is left open, so %d line(s) could not be read.")
                yield Problem(place % {"number": number}, message % len(taken))
                number += len(taken) - 1
                continue
            # Typed by hand, as in: "Hello" is a greeting?,true
            cells = next(csv.reader(taken, delimiter=separator, skipinitialspace=True))
        if row := build_row(place % {"number": number}, cells):
            yield row
