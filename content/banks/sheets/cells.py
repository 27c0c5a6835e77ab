"""How our own sheets spell values, so that any text survives a spreadsheet and none runs in it.

A list has one item a line, with ↵ for a line break inside an item. A character that a spreadsheet
would drop or change is written by its code, as ⟦1B⟧. An apostrophe guards a leading = + - @.
"""

import json
import re
from typing import Any

from django.utils.translation import gettext as _

from content.banks.entries import LISTS
from content.errors import InputError
from content.text.depth import ShallowDecoder

# Excel holds 32,767 UTF-16 units in a cell; a longer value continues in further columns.
_CELL_LENGTH = 16_000
_RECORDS = ("checks", "mistakes", "terms")
_FRAGILE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff↵]|\A\s|\s\Z"
    r"|⟦(?=[0-9A-F]{0,4}⟧)|_(?=x[0-9A-Fa-f]{4}_)|x(?=005F_)"
)
_CODE = re.compile(r"⟦([0-9A-F]{0,4})⟧")
_GUARDED = tuple("=+-@'＝＋－＠")


def write_cells(name: str, value: Any) -> list[str]:
    """The cell for a value, and any that continue it."""
    if name in _RECORDS:
        value = [json.dumps(record, ensure_ascii=False) for record in value]
    if isinstance(value, list):
        text = "\n".join(_protect(item).replace("\n", "↵") or "⟦⟧" for item in value)
    else:
        text = "yes" if value is True else _protect(str(value))
    pieces = [text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH)]
    # Brackets keep the spaces at a cut from being trimmed.
    return [f"⟦{piece}⟧" for piece in pieces] if len(pieces) > 1 else pieces


def guard(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_GUARDED) else cell


def read_cells(name: str, cells: list[str]) -> Any:
    text = "".join(cell[1:-1] for cell in cells) if len(cells) > 1 else "".join(cells)
    if text.startswith("'") and text[1:].startswith(_GUARDED):
        text = text[1:]
    if name not in (*LISTS, *_RECORDS):
        return _restore(text)
    lines = [_restore(line.strip().replace("↵", "\n")) for line in text.split("\n") if line.strip()]
    if name in LISTS:
        return lines
    try:
        return [json.loads(line, cls=ShallowDecoder) for line in lines]
    except ValueError:
        raise InputError(_("Each line of the “%s” cell must be a JSON object.") % name) from None


def _protect(text: str) -> str:
    return _FRAGILE.sub(lambda match: f"⟦{ord(match[0]):02X}⟧", text)


def _restore(text: str) -> str:
    return _CODE.sub(lambda code: chr(int(code[1], 16)) if code[1] else "", text)
