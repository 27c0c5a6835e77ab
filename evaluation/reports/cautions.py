"""The warnings that undermine a comparison."""

from collections.abc import Mapping, Sequence

from evaluation.design import Design
from evaluation.reports.observations import Observed, as_sample, list_values
from evaluation.reports.shape import Caution, Comparison
from evaluation.stats import check_sample_ratio, compare_arms
from evaluation.words import count

_DROPOUT_ALPHA = 0.01

ByArm = Mapping[str, Sequence[Observed]]


def find_cautions(
    design: Design, everyone: Sequence[Observed], by_arm: ByArm, comparisons: Sequence[Comparison]
) -> list[Caution]:
    messages = {
        "sample_ratio": _check_allocation(design, everyone),
        "differential_dropout": _check_dropout(by_arm)
        or _check_finishers(by_arm, design.primary_metric, comparisons),
        "missing_stages": _check_stages(everyone),
    }
    return [Caution(code=code, message=message) for code, message in messages.items() if message]


def _check_allocation(design: Design, everyone: Sequence[Observed]) -> str | None:
    if not design.randomised:
        return None
    draws = [one.draw for one in everyone]
    firsts = {one.learner: one.draw for one in reversed(everyone)}
    # A file does not say what was drawn for, but learners who never change arm give it away.
    stayed = all(one.draw.arm == firsts[one.learner].arm for one in everyone)
    by_learner = len(firsts) < len(draws) and (design.unit == "learner" or stayed)
    if by_learner:
        draws = list(firsts.values())
    found = check_sample_ratio(draws, {period.number: period.shares for period in design.periods})
    if not found:
        return None
    when = "" if found.period is None else f" in period {found.period}"
    return (
        f"{found.arm or 'An arm missing from the data'} got "
        f"{count(found.observed, 'learner' if by_learner else 'dialogue')}{when}, where about "
        f"{found.expected:,.0f} were expected. Chance does not explain that: assignment or "
        "logging may be broken, so find the cause before you trust the comparison."
    )


def _check_stages(everyone: Sequence[Observed]) -> str | None:
    most = max((len(one.stages) for one in everyone), default=0)
    short = sum(0 < len(one.stages) < most and not one.completed for one in everyone)
    if not short:
        return None
    return (
        f"{count(short, 'dialogue')} broke off with fewer stages listed than others have, which "
        'flatters the arms that lost learners. List a stage never reached, with "turns": [].'
    )


def _check_dropout(by_arm: ByArm) -> str | None:
    samples = {
        name: as_sample((one, int(one.completed)) for one in dialogues)
        for name, dialogues in by_arm.items()
    }
    gaps = [
        (abs(found.estimate), pair if found.estimate < 0 else pair[::-1])
        for pair, found in compare_arms(samples, horizon=None, alpha=_DROPOUT_ALPHA).items()
        if found and found.significant
    ]
    if not gaps:
        return None
    worse, better = max(gaps)[1]
    return (
        f"Dropout differs by arm: {samples[worse].values.mean():.0%} of dialogues with {worse} "
        f"were completed, against {samples[better].values.mean():.0%} with {better}. The main "
        "figures count everyone who started; figures for finishers alone are not comparable."
    )


def _check_finishers(by_arm: ByArm, metric: str, comparisons: Sequence[Comparison]) -> str | None:
    """A reversal counts only if one view is sure of its order: close arms swap by chance."""
    if not comparisons:
        return None
    samples = {
        name: as_sample(list_values((one for one in dialogues if one.completed), metric))
        for name, dialogues in sorted(by_arm.items())
    }
    among_finishers = compare_arms(samples, horizon=None)
    for pair in comparisons:
        ahead, behind = pair.winner_first
        found = among_finishers[min(ahead, behind), max(ahead, behind)]
        if not found or not pair.difference or not (pair.significant or found.significant):
            continue
        if (found.estimate if ahead < behind else -found.estimate) < 0:
            return (
                f"Dropout flips the ranking: {ahead} is ahead of {behind} among everyone who "
                "started, and behind it among finishers alone. Rely on everyone who started."
            )
    return None
