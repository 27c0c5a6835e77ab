"""The report as one self-contained web page."""

from typing import Any

from django.template.loader import render_to_string

from content.terminal import printable
from evaluation.reports.metrics import METRICS
from evaluation.reports.shape import Figure, Report
from evaluation.reports.tables import build_tables, list_scopes, show_figure
from evaluation.reports.wording import describe_setting, explain_method, name_arm, state_finding


def render_html(report: Report) -> str:
    verdict, *support = state_finding(report)
    context = {
        "name": printable(report.experiment),
        "simulated": report.origin == "simulated",
        "setting": describe_setting(report),
        "verdict": verdict,
        "support": " ".join(support),
        "warnings": [printable(warning.message) for warning in report.warnings],
        "chart": _plot(report, report.primary_metric),
        "tables": build_tables(report),
        "notes": explain_method(report) if report.started else [],
    }
    return render_to_string("evaluation/report.html", context)


def _plot(report: Report, metric: str) -> dict[str, Any] | None:
    if not any(figure.n for arm in report.arms for figure in arm.metrics[metric].values()):
        return None
    return {
        "metric": METRICS[metric],
        "ticks": range(0, 101, 25),
        "arms": [
            {
                "name": name_arm(arm),
                "tiers": arm.tiers if report.comparisons else None,
                "marks": [
                    _mark(title, arm.metrics[metric][scope])
                    for scope, title in list_scopes(report).items()
                ],
            }
            for arm in report.arms
        ],
    }


def _mark(title: str, figure: Figure) -> dict[str, Any]:
    """Positions are percentages, so that the chart fits any width without shrinking its text."""
    places = figure.model_dump(include={"mean", "low", "high"}, exclude_none=True)
    return {"title": title, "cell": show_figure(figure)} | {
        name: f"{100 * rate:.2f}%" for name, rate in places.items()
    }
