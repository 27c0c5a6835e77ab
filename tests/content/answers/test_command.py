import io
import json

import pytest
from django.core.management import call_command

from content.errors import InputError

GOOD = b'{"id": 0, "kind": "number", "answer": 12, "message": "12", "lang": "en"}'


def run(tmp_path, content):
    path = tmp_path / "answers.jsonl"
    path.write_bytes(content)
    call_command("check_answers", str(path))


def test_file_with_bom_crlf_and_blank_lines_is_marked_in_order(tmp_path, capsys):
    second = b'{"id": "b", "kind": "number", "answer": "8", "text": "2^3?", "message": "2^3"}'
    run(tmp_path, b"\xef\xbb\xbf" + GOOD + b"\r\n\r\n" + second)
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        {"id": 0, "verdict": "correct"},
        {"id": "b", "verdict": "ambiguous"},
    ]


def test_dash_reads_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(GOOD)))
    call_command("check_answers", "-")
    assert json.loads(capsys.readouterr().out) == {"id": 0, "verdict": "correct"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{,", "not JSON"),
        (b'{"a":' * 100_000, "nested too deeply"),
        (b"\xff", "not UTF-8"),
        (b"[1]", "JSON array"),
        (b'{"id": 1, "kind": "number", "answer": "1"}', "message"),
        (b'{"id": 1, "kind": "sum", "answer": "1", "message": ""}', "kind"),
        (b" " * 2_000_001, "2,000,000 bytes"),
    ],
    ids=range(7),
)
def test_bad_line_is_named_by_number(tmp_path, line, cause):
    with pytest.raises(InputError, match=f"Line 2.*{cause}"):
        run(tmp_path, GOOD + b"\n" + line)


def test_unreadable_key_is_a_warning(tmp_path, capsys):
    run(tmp_path, b'{"id": 1, "kind": "number", "answer": "lots", "message": "7"}')
    assert "Line 1: the answer “lots”" in capsys.readouterr().err
