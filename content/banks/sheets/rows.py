"""From a sheet's rows of text to questions."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, get_args

from django.utils.translation import gettext as _

from content.banks.entries import LISTS, read_entry
from content.banks.keys import build_true_false, infer_key, list_choice_readings, resolve_choice
from content.banks.levels import read_level
from content.banks.records import Fields, Found, Problem, build_record, check_question_count
from content.banks.sheets.cells import read_cells
from content.banks.sheets.headers import Header, read_header
from content.banks.sheets.values import (
    drop_labels,
    read_kind,
    read_setting,
    refuse_dates,
    refuse_errors,
    split_options,
)
from content.errors import InputError
from content.spec import Kind
from content.text.escapes import escape_markdown
from content.text.tables import Row, Table, Unreadable

_COMMA_DECIMAL = re.compile(r"-?\d+,(?:\d{1,2}|\d{4,})%?|-?0,\d+%?")
_COMMA_EITHER = re.compile(r"-?[1-9]\d{0,2},\d{3}(?![\d,.])")
_PROSE = ("text", "options", "steps", "hints", "explanations", "evidence")


def read_sheet(name: str, table: Table) -> Iterator[Found | Problem]:
    """Yields nothing for a sheet with no header."""
    if not (header := read_header(table.header.cells)):
        return
    body: list[Row] = []
    for row in table.rows:
        if row.problem or _is_question(header, row):
            body.append(row)
            check_question_count(name, len(body))
    sheet = _Sheet(header, body, table)
    for row in body:
        yield build_record(row.where, sheet.read, row)


def _pick(row: Row, columns: Iterable[int]) -> list[str]:
    return [row.cells[index] for index in columns if index < len(row.cells) and row.cells[index]]


def _is_question(header: Header, row: Row) -> bool:
    """Not Kahoot's numbered empty rows, nor Quizizz's row of instructions."""
    text = _pick(row, header.columns["text"])
    if text and text[0].lower().startswith("text of the question"):
        return False
    others = [*header.columns["answer"], *(column[0] for column in header.options.values())]
    return bool(text or _pick(row, others))


class _Sheet:
    """Reads rows in the light of the whole sheet, which settles what one row leaves open."""

    def __init__(self, header: Header, rows: list[Row], table: Table) -> None:
        self._header = header
        self._separator, self._width = table.separator, table.header.width
        self._styles: set[str] = set()
        self._counts_from_zero = False
        self._has_decimal_commas = table.separator == ";"
        for row in rows:
            answer = "".join(_pick(row, header.columns["answer"]))
            if options := self._list_options(row):
                readings = list_choice_readings(answer, options)
                self._styles |= readings if len(readings) == 1 else set()
                self._counts_from_zero |= answer == "0" and not readings
            elif _COMMA_DECIMAL.fullmatch(answer):
                self._has_decimal_commas = True

    def read(self, row: Row) -> Fields:
        header = self._header
        if row.problem:
            raise InputError(row.problem)
        if self._separator and len(row.cells) > self._width:
            raise InputError(
                _("It has more cells than the header. Put quotation marks round text with “%s”.")
                % self._separator
            )
        for columns in (*header.columns.values(), *header.options.values()):
            for cell in _pick(row, columns):
                if isinstance(cell, Unreadable) and columns is not header.columns.get("time"):
                    raise InputError(cell)
        entry = {
            name: self._read_value(name, _pick(row, columns))
            for name, columns in header.columns.items()
        }
        if entry.pop("image", ""):
            raise InputError(_("Its picture is a link or a file name, not part of this file."))
        if "figure_data" in entry:
            data, words = entry["figure_data"], entry.get("figure_description", "")
            entry["figure"] = {"data": data, "description": words} if data else None
        if header.options or "options" in entry:
            entry["options"] = self._list_options(row)
        if word := entry.get("level"):
            entry["level"] = read_level(word)
            if not entry["level"]:
                # "Level" often heads a difficulty or a school year.
                entry["difficulty"] = entry.get("difficulty") or read_setting("rank", word)
        entry["tags"] = [entry.get("tags", ""), entry.get("kind", "")]
        entry |= self._read_key(entry)
        if not header.is_ours:
            entry |= {name: _escape(entry[name]) for name in _PROSE if name in entry}
        # Only an exported row clears what it leaves empty.
        if not entry.get("tenquiz_id"):
            entry = {name: value for name, value in entry.items() if value or value == 0}
        return read_entry(entry)

    def _read_value(self, name: str, cells: list[str]) -> Any:
        if name == "wrong":
            return cells
        if name == "terms" and not self._header.is_ours and not "".join(cells).startswith("{"):
            # A teacher's own "Terms" may be school terms, or a list of keywords.
            return []
        if self._header.is_ours or name in ("checks", "mistakes", "terms"):
            value = read_cells(name, cells)
        elif name in LISTS:
            between = r"[\n|]" if name == "accept" else r"\n"
            parts = (part.strip() for cell in cells for part in re.split(between, cell))
            value = [part for part in parts if part]
        elif len(cells) > 1 and name in ("text", "answer") and len(set(cells)) > 1:
            raise InputError(_("Two columns are headed “%s”, and they differ.") % name)
        else:
            value = cells[0] if cells else ""
        return read_setting(name, value)

    def _list_options(self, row: Row) -> list[str]:
        """With gaps kept, since the answer's letter counts them."""
        header = self._header
        if not header.options:
            return split_options("\n".join(_pick(row, header.columns.get("options", ()))))
        picked = [_pick(row, header.options.get(n, ())) for n in range(max(header.options) + 1)]
        while picked and not picked[-1]:
            picked.pop()
        if header.is_ours:
            return [read_cells("option", cells) for cells in picked]
        return drop_labels([cells[0] if cells else "" for cells in picked])

    def _read_key(self, entry: Fields) -> Fields:
        answer, options, stated = entry["answer"], entry.get("options", []), entry.get("kind", "")
        kind = read_kind(stated) or ("open" if entry.get("level") == "puzzle" else "")
        refuse_dates(entry, kind)
        if entry.get("tenquiz_id") and kind == stated and kind in get_args(Kind):
            return {}
        refuse_errors(entry, kind)
        if kind == "open":
            return {"kind": "open", "options": []}
        if kind == "blank" and options:
            # Quizizz lists the accepted answers where the options would be.
            answer, *others = [item for item in options if item]
            return {"accept": others, "options": []} | infer_key(answer)
        if not answer:
            return {"kind": None}
        if wrong := entry.get("wrong"):
            # Sorted, or the right one would always come first.
            options = sorted({answer, *wrong})
            return infer_key(resolve_choice(answer, options, prefer="text"), options)
        if options:
            return self._read_choice(answer, options)
        if kind == "true_false":
            return build_true_false(answer, chinese=not (stated + answer).isascii())
        if kind == "choice":
            raise InputError(_("A choice question needs its options, in columns headed A, B, C…"))
        if kind in ("text", "expression") or entry.get("variables"):
            return {"kind": kind or None}
        if self._has_decimal_commas and _COMMA_EITHER.match(answer):
            raise InputError(
                _("“%(answer)s” could be %(decimal)s or %(whole)s; write it as one of those.")
                % {
                    "answer": answer,
                    "decimal": answer.replace(",", "."),
                    "whole": answer.replace(",", ""),
                }
            )
        key = infer_key(answer)
        if kind == "number" and key["kind"] != "number":
            return {"kind": "number"}
        return key | ({"unit": entry["unit"]} if entry.get("unit") else {})

    def _read_choice(self, answer: str, options: list[str]) -> Fields:
        readings = list_choice_readings(answer, options)
        if self._counts_from_zero and "number" in readings and "text" not in readings:
            raise InputError(_("This sheet seems to count options from 0; count from 1 instead."))
        if self._header.counts_options and "number" in readings:
            prefer = "number"
        elif len(usual := self._styles & readings) == 1:
            prefer = next(iter(usual))
        else:
            prefer = "letter" if self._header.lettered and not usual else ""
        chosen = {
            ord(one) - ord("A") for one in resolve_choice(answer, options, prefer=prefer)[::2]
        }
        if not all(options[index] for index in chosen):
            raise InputError(_("The answer “%s” names an empty option.") % answer)
        filled = [index for index, option in enumerate(options) if option]
        letters = ",".join(chr(ord("A") + filled.index(index)) for index in sorted(chosen))
        return {"kind": "choice", "answer": letters, "options": [options[i] for i in filled]}


def _escape(value: str | list[str]) -> str | list[str]:
    return escape_markdown(value) if isinstance(value, str) else list(map(escape_markdown, value))
