"""A report's sentences, which every format shares."""

from content.terminal import printable
from evaluation.reports.metrics import METRICS
from evaluation.reports.shape import OVERALL, ArmReport, Comparison, Report
from evaluation.words import count, join

_ORIGINS = {
    "live": "Live learners",
    "imported": "Imported",
    "simulated": "Simulated learners",
}
_METHODS = {
    "holm": "The experiment is finished, so differences carry Holm's correction over all pairs.",
    "always_valid": (
        "The experiment has not finished at a declared size, so differences carry always-valid "
        "intervals, corrected over all pairs. They are wider, and hold however often you look."
    ),
    "observational": (
        "If these dialogues come from a finished, randomised experiment, import them with "
        "--randomised to compare the arms."
    ),
}


def name_arm(arm: ArmReport) -> str:
    return printable(arm.name) + (" (scripted)" if arm.scripted else "")


def percent(rate: float) -> str:
    """Only none is 0%, and only all is 100%."""
    rounded = round(100 * rate)
    return (
        "<1%" if rounded == 0 < rate else ">99%" if rate < 1 and rounded == 100 else f"{rounded}%"
    )


def describe_setting(report: Report) -> list[str]:
    size = count(report.started, "dialogue")
    parts = [
        _ORIGINS.get(report.origin, report.origin),
        f"{size} of {report.planned_size:,} planned" if report.planned_size else size,
        count(len(report.arms), "arm"),
        "not randomised" if report.method == "observational" else "randomised",
    ]
    return parts if report.status == "stopped" else [*parts, report.status]


def state_finding(report: Report) -> list[str]:
    """The verdict, then the sentences that bear it out."""
    rates = {
        arm.name: mean
        for arm in report.arms
        if (mean := arm.metrics[report.primary_metric][OVERALL].mean) is not None
    }
    measured = [arm for arm in report.arms if arm.name in rates]
    metric = f"“{METRICS[report.primary_metric].title.lower()}”"
    if not report.started:
        sentences = ["There is nothing to report yet.", "No dialogue has ended."]
    elif not measured:
        sentences = [f"No stage could be scored for {metric}.", "The tables say why."]
    elif len(measured) == 1:
        figure = measured[0].metrics[report.primary_metric][OVERALL]
        sentences = [
            f"{name_arm(measured[0])} reached {percent(figure.mean or 0)} on {metric}.",
            f"The 95% interval is {percent(figure.low or 0)} to {percent(figure.high or 0)}, over "
            f"{count(figure.n, 'stage')}. There is no other arm with results to compare it with.",
        ]
    else:
        low, high = percent(min(rates.values())), percent(max(rates.values()))
        spread = f"is {low} in every arm" if low == high else f"runs from {low} to {high}"
        sentences = [*_judge(report, measured), f"The rate of {metric} {spread}."]
        if missing := [name_arm(arm) for arm in report.arms if arm.name not in rates]:
            sentences.append(f"There are no results for {join(missing, conjunction='or')}.")
    if report.under_way:
        verb = "is" if report.under_way == 1 else "are"
        sentences.append(f"{count(report.under_way, 'dialogue')} still under way {verb} left out.")
    if report.origin == "simulated":
        sentences.append("The learners were simulated: this does not show how people would fare.")
    return sentences


def _judge(report: Report, arms: list[ArmReport]) -> list[str]:
    if report.method == "observational":
        return [
            "These arms are described, not ranked.",
            "The dialogues were not randomised, so a gap may come from the learners or the "
            "questions and not from the tutor.",
        ]
    names = {arm.name: name_arm(arm) for arm in arms}
    wins = {pair.winner_first for pair in report.comparisons if pair.significant}
    first, *others = names
    gap = _describe_gap(report.comparisons, first, others[0], names)
    yet = " yet" if report.status != "stopped" else ""
    doubt = ", if the assignment was sound" * any(w.code == "sample_ratio" for w in report.warnings)
    if not wins:
        return [f"No arm can be told apart from another{yet}.", *gap]
    if all((first, other) in wins for other in others):
        return [f"{names[first]} did best{doubt}.", *gap]
    beaten = {loser for _, loser in wins}
    behind = join([names[name] for name in names if name in beaten])
    sentences = [f"There is no single winner{yet}.", f"{behind} did worse than another arm{doubt}."]
    if unbeaten := [names[name] for name in names if name not in beaten]:
        sentences.append(f"No arm is shown to beat {join(unbeaten, conjunction='or')}.")
    return sentences


def _describe_gap(
    comparisons: list[Comparison], first: str, second: str, names: dict[str, str]
) -> list[str]:
    pair = next(pair for pair in comparisons if {pair.a, pair.b} == {first, second})
    if pair.difference is None or pair.low is None or pair.high is None:
        return [f"{names[first]} and {names[second]} never ran in the same period."]
    sign = 100 if pair.a == first else -100
    low, high = sorted([sign * pair.low, sign * pair.high])
    if pair.significant:
        return [
            f"It is {sign * pair.difference:.1f} points ahead of {names[second]}, "
            f"and the true gap is plausibly {low:.1f} to {high:.1f} points."
        ]
    return [
        f"{names[first]} could be anywhere from {abs(low):.1f} points behind {names[second]} "
        f"to {high:.1f} ahead."
    ]


def explain_method(report: Report) -> list[str]:
    notes = [
        "Rates are over stages (n), and count everyone who started: a stage never reached is not "
        "solved. Intervals are 95%, clustered by learner.",
        f"Scores come from rules (version {report.rules_version}). Adherence and the composite "
        "score need a judge and are not measured; the reveal rate stands in for adherence.",
        "A dialogue is completed when the learner reached its last stage, and that stage was not "
        "cut short by the clock, a budget, a provider's failure or the learner leaving.",
    ]
    if len(report.arms) > 1:
        notes.append(_METHODS[report.method])
    if report.comparisons and report.periods > 1:
        notes.append(
            f"There were {report.periods} allocation periods. Arms are compared within those that "
            "they shared, so a difference need not equal the gap between two rates."
        )
    if seen := sum(arm.seen_before for arm in report.arms):
        notes.append(
            f"In {count(seen, 'stage')} the learner had been shown the key before. "
            "“Solved unaided” and “learner correct” leave those out."
        )
    if any(arm.scripted for arm in report.arms):
        notes.append("A scripted arm is a built-in practice tutor. It uses no language model.")
    if report.protocols:
        notes.append(f"Protocol: {printable(join(report.protocols))}.")
    return notes
