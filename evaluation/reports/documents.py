"""The report as JSON, CSV and Markdown."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from content.terminal import printable
from evaluation.reports.shape import OVERALL, Report
from evaluation.reports.tables import build_tables
from evaluation.reports.wording import describe_setting, explain_method, state_finding
from evaluation.words import write_json

_COLUMNS = [
    *("experiment", "origin", "record", "arm", "scripted", "tiers", "against", "metric", "scope"),
    *("value", "low", "high", "n", "significant", "note"),
]
_COUNTS = ("started", "completed", "under_way", "learners", "identity_leaks", "seen_before")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# A spreadsheet set to another locale splits cells at semicolons.
_FORMULA_AFTER_SEMICOLON = re.compile(r";(?=[\s\"]*[=+\-@])")


def render_json(report: Report) -> str:
    return write_json(report.model_dump(), indent=2) + "\n"


def render_csv(report: Report) -> str:
    """One long table, a number a row. `record` says which kind of row it is."""
    out = io.StringIO()
    writer = csv.DictWriter(out, _COLUMNS, lineterminator="\n")
    writer.writeheader()
    for row in _list_rows(report):
        row |= {"experiment": report.experiment, "origin": report.origin}
        writer.writerow({column: _defuse(value) for column, value in row.items()})
    return out.getvalue()


def _list_rows(report: Report) -> Iterator[dict[str, Any]]:
    for arm in report.arms:
        whose = {"arm": arm.name, "scripted": arm.scripted, "tiers": arm.tiers}
        figures = [
            ("rate", metric, scope, figure)
            for metric, scopes in arm.metrics.items()
            for scope, figure in scopes.items()
        ]
        figures.append(("finishers", report.primary_metric, OVERALL, arm.finishers))
        for record, metric, scope, figure in figures:
            yield (
                whose
                | {"record": record, "metric": metric, "scope": scope, "value": figure.mean}
                | figure.model_dump(include={"low", "high", "n"})
                | {"note": figure.null_reason}
            )
        for name in _COUNTS:
            yield whose | {"record": "count", "metric": name, "value": getattr(arm, name)}
    scripted = {arm.name: arm.scripted for arm in report.arms}
    for pair in report.comparisons:
        yield (
            {"record": "difference", "arm": pair.a, "scripted": scripted[pair.a], "against": pair.b}
            | {"scope": OVERALL, "value": pair.difference, "note": pair.null_reason}
            | pair.model_dump(include={"metric", "low", "high", "significant"})
        )
    for warning in report.warnings:
        yield {"record": "warning", "metric": warning.code, "note": warning.message}


def _defuse(value: Any) -> Any:
    """Keep a spreadsheet from running text as a formula. A negative number stays a number."""
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return value
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", printable(value))
    return f"'{text}" if _FORMULA.match(text) else text


def render_markdown(report: Report) -> str:
    verdict, *support = state_finding(report)
    blocks = [
        f"# {_escape(report.experiment)}",
        _escape(", ".join(describe_setting(report))),
        f"**{_escape(verdict)}** {_escape(' '.join(support))}",
        *(f"> **Warning:** {_escape(warning.message)}" for warning in report.warnings),
    ]
    for table in build_tables(report):
        rule = ["---"] * table.names + ["---:"] * (len(table.header) - table.names)
        lines = [_as_row(table.header), _as_row(rule), *map(_as_row, table.rows)]
        blocks += [f"## {table.title}", table.caption, "\n".join(lines)]
    if report.started:
        blocks += ["## Method", "\n".join(f"- {_escape(note)}" for note in explain_method(report))]
    return "\n\n".join(blocks) + "\n"


def _as_row(cells: Iterable[object]) -> str:
    return f"| {' | '.join(_escape(str(cell)) for cell in cells)} |"


def _escape(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~#$@]|:(?=//)|(?<=www)\.", r"\\\g<0>", printable(text))
