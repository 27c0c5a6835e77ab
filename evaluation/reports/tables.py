"""A report's numbers as tables of words, which the terminal, Markdown and the page lay out."""

from dataclasses import dataclass

from evaluation.reports.metrics import METRICS
from evaluation.reports.shape import OVERALL, Comparison, Figure, Report
from evaluation.reports.wording import name_arm, percent

_REASONS = {
    "no_data": "no data",
    "not_applicable": "not applicable",
    "not_judged": "needs a judge",
    "judge_failed": "judge failed",
    "undecided": "undecided",
    "seen_before": "seen before",
    "no_shared_period": "no shared period",
}
_EXPLANATIONS = {
    "not_applicable": "“Not applicable”: no stage got far enough to tell.",
    "not_judged": "“Needs a judge”: rules cannot mark an open question.",
    "undecided": "“Undecided”: the log does not say enough, such as how a stage ended.",
}


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    # Set in a quieter type: an interval, or a share.
    aside: str = ""

    def __str__(self) -> str:
        return f"{self.text} {self.aside}".strip()


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    caption: str
    header: list[str]
    rows: list[list[Cell]]
    # How many columns, from the left, hold arms' names.
    names: int = 1


def list_scopes(report: Report) -> dict[str, str]:
    """A single stage would only repeat the overall figure."""
    numbers = range(1, report.stages + 1) if report.stages > 1 else ()
    return {OVERALL: "Overall"} | {f"stage{number}": f"Stage {number}" for number in numbers}


def show_figure(figure: Figure) -> Cell:
    if figure.mean is None or figure.low is None or figure.high is None:
        return _show_null(figure.null_reason)
    return Cell(percent(figure.mean), f"({100 * figure.low:.0f}–{100 * figure.high:.0f})")


def _show_null(reason: str | None) -> Cell:
    return Cell("", _REASONS[reason or "no_data"])


def build_tables(report: Report) -> list[Table]:
    if not report.started:
        return [_tabulate_dialogues(report)] if report.arms else []
    others = [n for n, m in METRICS.items() if n != report.primary_metric and not m.needs_judge]
    return [
        _tabulate_metric(report, report.primary_metric),
        *([_tabulate_comparisons(report)] if report.comparisons else []),
        *(_tabulate_metric(report, name) for name in others),
        _tabulate_dialogues(report),
    ]


def _tabulate_metric(report: Report, name: str) -> Table:
    scopes = list_scopes(report)
    tiered = name == report.primary_metric and bool(report.comparisons)
    rows = [
        [
            Cell(name_arm(arm)),
            *([Cell(arm.tiers or "")] if tiered else []),
            *(show_figure(arm.metrics[name][scope]) for scope in scopes),
            Cell(f"{arm.metrics[name][OVERALL].n:,}"),
        ]
        for arm in report.arms
    ]
    metric = METRICS[name]
    reasons = {figure.null_reason for arm in report.arms for figure in arm.metrics[name].values()}
    caption = [
        metric.meaning,
        *["Arms that share a letter cannot be told apart."] * tiered,
        *(sentence for reason, sentence in _EXPLANATIONS.items() if reason in reasons),
    ]
    return Table(
        title=metric.title + " (primary metric)" * (name == report.primary_metric),
        caption=" ".join(caption),
        header=["Arm", *["Tier"] * tiered, *scopes.values(), "n"],
        rows=rows,
    )


def _tabulate_comparisons(report: Report) -> Table:
    names = {arm.name: name_arm(arm) for arm in report.arms}
    rows = [
        [Cell(names[pair.a]), Cell(names[pair.b]), _show_difference(pair), _show_verdict(pair)]
        for pair in report.comparisons
    ]
    metric = METRICS[report.primary_metric].title.lower()
    caption = f"The first arm minus the second on “{metric}”, in percentage points."
    return Table("Differences", caption, ["Arm", "Against", "Difference", "Clear?"], rows, names=2)


def _show_difference(pair: Comparison) -> Cell:
    if pair.difference is None or pair.low is None or pair.high is None:
        return _show_null(pair.null_reason)
    return Cell(
        f"{100 * pair.difference:+.1f}", f"({100 * pair.low:+.1f} to {100 * pair.high:+.1f})"
    )


def _show_verdict(pair: Comparison) -> Cell:
    return Cell("yes") if pair.significant else Cell("", "no")


def _tabulate_dialogues(report: Report) -> Table:
    arms = report.arms
    columns = {
        "Arm": [Cell(name_arm(arm)) for arm in arms],
        "Started": [Cell(f"{arm.started:,}") for arm in arms],
        "Completed": [
            Cell(f"{arm.completed:,}", f"({percent(arm.completed / arm.started)})")
            if arm.started
            else Cell("0")
            for arm in arms
        ],
        "Finishers": [show_figure(arm.finishers) for arm in arms],
    }
    rare = {
        "Provider failed": [arm.endings.get("provider_failed", 0) for arm in arms],
        "Named itself": [arm.identity_leaks for arm in arms],
        "Under way": [arm.under_way for arm in arms],
    }
    columns |= {title: [Cell(f"{n:,}") for n in ns] for title, ns in rare.items() if any(ns)}
    metric = METRICS[report.primary_metric].title.lower()
    caption = (
        f"“Finishers” is “{metric}” over completed dialogues. "
        "It flatters an arm that loses its weaker learners."
    )
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    return Table("Dialogues", caption, list(columns), rows)
