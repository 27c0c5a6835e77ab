"""Feeding rows to a reader of JSON lines."""

import json

from content.banks.records import Found, Problem
from content.banks.source import Source


def write_rows(*rows, name="set.jsonl"):
    return Source(name, "\n".join(json.dumps(row, ensure_ascii=False) for row in rows).encode())


def read_question(reader, source):
    assert reader.recognise(source)
    [record] = reader.read(source)
    assert isinstance(record, Found), record
    return record.question


def read_refusal(reader, source):
    [record] = reader.read(source)
    assert isinstance(record, Problem), record
    return record.message
