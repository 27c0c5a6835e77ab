"""Running one reader over text, for the learning platforms' formats."""

from content.banks.readers import find_reader
from content.banks.records import Found, Problem
from content.banks.source import Source


def read_all(reader, data, name="bank.txt"):
    source = Source(name, data.encode() if isinstance(data, str) else data)
    assert find_reader(source) is reader
    return list(reader.read(source))


def read_one(reader, data):
    (record,) = read_all(reader, data)
    assert isinstance(record, Found), record
    return record.question


def read_problem(reader, data):
    (record,) = read_all(reader, data)
    assert isinstance(record, Problem), record
    return record.message


def list_answers(records):
    """Each question's answer, or None for a problem."""
    return [one.question.answer if isinstance(one, Found) else None for one in records]
