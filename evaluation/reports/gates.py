"""Requirements that a report's intervals must support, for a team's own CI."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from content.errors import InputError
from evaluation.figures import OVERALL, Figure
from evaluation.reports.findings import Findings
from evaluation.reports.schema import ArmReport, Row, TrialArm, TrialReport
from evaluation.reports.standing import find_pair
from evaluation.words import join

_NUMBER = r"(?P<number>\d+(?:\.\d*)?|\.\d+)\s*(?P<hundredths>%|points?|pts?|pp)?"
_FORM = re.compile(
    r"(?P<metric>\w+)(?:\.(?P<scope>[^<>=]+?))?\s*(?P<sign>[<>]=?)\s*"
    rf"(?:arm\((?P<arm>.+)\))?\s*(?:(?P<turn>[-+]?)\s*{_NUMBER})?",
    re.I,
)
_WINNER = re.compile(r"winner(?:\s*==?\s*(?:arm\((?P<wrapped>.+)\)|(?P<arm>.+)))?", re.I)
_NO_WINNER = {
    "no_data": "no arm has a figure",
    "assisted": "assisted performance cannot show who teaches better: use checks",
    "not_randomised": "the dialogues were not randomised",
    "one_arm": "only one arm has a figure",
    "too_few_classes": "an arm has fewer than four classes",
    "not_separated": "no arm is clearly ahead of all others",
    "not_shown": "an arm that is not shown is ahead",
}
# After one of these, an interval may be narrow and still be wrong.
_UNSOUND = ("unfinished", "sample_ratio")


@dataclass(frozen=True)
class Requirement:
    text: str
    metric: str
    scope: str
    # 1 for "at least", and -1 for "at most".
    direction: int
    strict: bool
    # With an arm, the limit is on the difference from it.
    arm: str | None
    limit: float

    def is_supported(self, figure: Figure) -> bool:
        end = figure.low if self.direction > 0 else figure.high
        if end is None:
            return False
        room = self.direction * (end - self.limit)
        return room > 0 if self.strict else room >= 0


class Win(NamedTuple):
    """That the verdict names a winner: this arm, or any."""

    text: str
    arm: str | None


class Check(NamedTuple):
    passed: bool
    text: str


def parse_requirement(text: str) -> Requirement | Win:
    if win := _WINNER.fullmatch(text.strip()):
        return Win(text.strip(), (win["wrapped"] or win["arm"] or "").strip() or None)
    found = _FORM.fullmatch(text.strip().replace("≥", ">=").replace("≤", "<=").replace("−", "-"))
    if not found or not (found["arm"] or found["number"]):
        raise InputError(
            f"Write the requirement {text!r} like 'winner=B', 'transition_accuracy>=0.85' or "
            "'solved_unaided>=arm(B)-0.03', in quotes."
        )
    if found["arm"] and found["number"] and not found["turn"]:
        raise InputError(f"In {text!r}, put + or - between the arm and its margin.")
    if found["arm"] and found["scope"] not in (None, OVERALL):
        raise InputError(f"Arms are compared overall: leave .{found['scope']} out of {text!r}.")
    limit = float(f"{found['turn'] or ''}{found['number'] or 0}")
    return Requirement(
        text=text.strip(),
        metric=found["metric"],
        scope=found["scope"] or OVERALL,
        direction=1 if found["sign"][0] == ">" else -1,
        strict=len(found["sign"]) == 1,
        arm=found["arm"] and found["arm"].strip(),
        limit=limit / 100 if found["hundredths"] else limit,
    )


def check_requirement(findings: Findings, wanted: Requirement | Win) -> list[Check]:
    """A check of each arm that the report shows. What was not measured does not pass."""
    checks = [
        Check(False, f"{wanted.text}: {warning.message}")
        for warning in findings.report.warnings
        if warning.code in _UNSOUND
    ]
    if not any(arm.started for arm in findings.report.arms):
        return [*checks, Check(False, f"{wanted.text}: there is nothing to report yet.")]
    if isinstance(wanted, Win):
        return [*checks, _check_win(findings, wanted)]
    if wanted.metric not in _list_rows(findings.report.arms[0]):
        wanted = replace(wanted, metric=wanted.metric.lower())
    _check_metric(findings, wanted)
    figures = _list_gaps(findings, wanted) if wanted.arm else _list_figures(findings, wanted)
    return checks + [
        Check(wanted.is_supported(figure), f"{wanted.text}: {whose} {_describe(figure)}.")
        for whose, figure in figures
    ]


def _check_win(findings: Findings, wanted: Win) -> Check:
    report = findings.report
    if isinstance(report, TrialReport):
        raise InputError("A trial without learners has no verdict: compare with arm(NAME).")
    if wanted.arm:
        _check_arm(wanted.arm, [arm.name for arm in report.arms])
    verdict = report.verdict
    if verdict.winner is None:
        return Check(False, f"{wanted.text}: {_NO_WINNER[verdict.null_reason or 'no_data']}.")
    notes = [
        f"{verdict.winner} is ahead on {verdict.metric}",
        "the learners were simulated" * verdict.simulated,
        "the missing checks could overturn that" * verdict.fragile,
        f"caveats: {', '.join(verdict.caveats)}" * bool(verdict.caveats),
    ]
    passed = wanted.arm in (None, verdict.winner) and not verdict.fragile
    return Check(passed, f"{wanted.text}: {'; '.join(filter(None, notes))}.")


def _check_arm(name: str, names: list[str]) -> None:
    if name not in names:
        choices = join([*map(repr, names)], conjunction="or", most=len(names))
        raise InputError(f"No arm is called {name!r}. Choose {choices}.")


def _list_rows(arm: ArmReport | TrialArm) -> dict[str, Row]:
    return arm.metrics | (arm.measures if isinstance(arm, ArmReport) else {})


def _check_metric(findings: Findings, wanted: Requirement) -> None:
    rows = _list_rows(findings.report.arms[0])
    if wanted.metric not in rows:
        raise InputError(f"There is no metric {wanted.metric!r}. Choose from {', '.join(rows)}.")
    if wanted.scope not in (scopes := rows[wanted.metric]):
        raise InputError(f"{wanted.metric} has no {wanted.scope!r}, only {', '.join(scopes)}.")
    # Read as it stands, "<=5" or ">=arm(B)-1" would be a gate that nothing could fail.
    size = abs(wanted.limit)
    is_empty = size == 1 and wanted.direction * wanted.limit < 0
    report = findings.report
    unit = (
        report.units[wanted.metric]
        if isinstance(report, TrialReport)
        else report.find_unit(wanted.metric)
    )
    if unit in ("rate", "share", "gap") and (size > 1 or is_empty):
        raise InputError(
            f"{wanted.metric} runs from 0 to 1: write {size:g}% or {size / 100:g} "
            f"in {wanted.text!r}."
        )


def _list_figures(findings: Findings, wanted: Requirement) -> Iterator[tuple[str, Figure]]:
    for arm in findings.report.arms:
        yield arm.name, _list_rows(arm)[wanted.metric][wanted.scope]


def _list_gaps(findings: Findings, wanted: Requirement) -> Iterator[tuple[str, Figure]]:
    """With the report's own correction, over every pair of the experiment."""
    if findings.report.method == "observational":
        raise InputError("These dialogues were not randomised, so their arms cannot be compared.")
    if (ranking := findings.rank(wanted.metric)) is None:
        raise InputError(f"Arms are not compared on {wanted.metric}; require a fixed value of it.")
    against = wanted.arm or ""
    _check_arm(against, [place.arm for place in ranking.places])
    others = [arm.name for arm in findings.report.arms if arm.name != wanted.arm]
    if not others:
        raise InputError(f"The report shows no other arm to compare with {wanted.arm!r}.")
    for name in others:
        yield f"{name} minus {wanted.arm}", find_pair(ranking.comparisons, name, against).gap


def _describe(figure: Figure) -> str:
    if figure.mean is None:
        return f"was not measured ({figure.null_reason})"
    if figure.low is None or figure.high is None:
        return f"is {figure.mean:z.4g}, but has no interval"
    return f"is {figure.mean:z.4g} ({figure.low:z.4g} to {figure.high:z.4g})"
