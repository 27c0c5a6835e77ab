"""From an experiment's scored dialogues to its report."""

from collections import Counter
from collections.abc import Mapping, Sequence

from evaluation.design import Design
from evaluation.experiments import load_design
from evaluation.reports.cautions import find_cautions
from evaluation.reports.metrics import METRICS
from evaluation.reports.observations import Observed, as_sample, list_values, observe
from evaluation.reports.shape import OVERALL, ArmReport, Comparison, Figure, Method, Report
from evaluation.rules import VERSION
from evaluation.stats import assign_tiers, compare_arms, estimate_rate
from tutors.models import Arm, Experiment

# An experiment that ran further past its declared size than this chose its own moment to stop.
_OVERRUN = 1.05
# With no declared size, always-valid intervals are tightest at this many dialogues an arm.
_USUAL_ARM_SIZE = 300
_DIGITS = 6


def build_report(experiment: Experiment) -> Report:
    """Report the scores that are stored: score first. Nothing here depends on the time."""
    everyone = observe(experiment)
    design = load_design(experiment)
    ended = [one for one in everyone if one.stages]
    under_way = Counter(one.draw.arm for one in everyone if not one.stages)
    by_arm: dict[str, list[Observed]] = {arm.name: [] for arm in design.arms}
    for one in ended:
        by_arm[one.draw.arm].append(one)
    stages = max((len(one.stages) for one in ended), default=0)
    method = _choose_method(design, ended=len(ended), under_way=under_way.total())

    arms = [
        _describe_arm(
            arm.name,
            by_arm[arm.name],
            scripted=Arm(backend=arm.backend).scripted,
            under_way=under_way[arm.name],
            stages=stages,
            primary=design.primary_metric,
        )
        for arm in design.arms
    ]
    comparisons: list[Comparison] = []
    if method != "observational":
        arm_size = design.planned_size / len(arms) if design.planned_size and arms else None
        horizon = 2 * stages * (arm_size or _USUAL_ARM_SIZE) if method == "always_valid" else None
        arms, comparisons = _rank(arms, by_arm, design.primary_metric, horizon)
    return Report(
        experiment=experiment.name,
        origin=experiment.origin,
        status=design.status,
        unit=design.unit,
        planned_size=design.planned_size,
        primary_metric=design.primary_metric,
        method=method,
        rules_version=VERSION,
        protocols=sorted({one.protocol for one in ended} - {""}),
        periods=len({one.draw.period for one in ended}),
        stages=stages,
        started=len(ended),
        under_way=under_way.total(),
        arms=arms,
        comparisons=comparisons,
        warnings=find_cautions(design, everyone, by_arm, comparisons),
    )


def _choose_method(design: Design, *, ended: int, under_way: int) -> Method:
    if not design.randomised:
        return "observational"
    size = design.planned_size
    as_planned = size and design.status == "stopped" and size <= ended <= size * _OVERRUN
    return "holm" if (design.declared_finished or as_planned) and not under_way else "always_valid"


def _describe_arm(
    name: str,
    dialogues: Sequence[Observed],
    *,
    scripted: bool,
    under_way: int,
    stages: int,
    primary: str,
) -> ArmReport:
    scopes = {OVERALL: None} | {f"stage{number}": number for number in range(1, stages + 1)}
    finishers = [one for one in dialogues if one.completed]
    return ArmReport(
        name=name,
        scripted=scripted,
        started=len(dialogues),
        completed=len(finishers),
        under_way=under_way,
        learners=len({one.learner for one in dialogues}),
        endings=dict(sorted(Counter(one.ending or "unknown" for one in dialogues).items())),
        identity_leaks=sum(one.identity_leak for one in dialogues),
        seen_before=sum(one.seen_before for one in dialogues),
        metrics={
            metric: {scope: _measure(dialogues, metric, stage) for scope, stage in scopes.items()}
            for metric in METRICS
        },
        finishers=_measure(finishers, primary, None),
    )


def _measure(dialogues: Sequence[Observed], metric: str, stage: int | None) -> Figure:
    values = list_values(dialogues, metric, stage)
    left_out = dict(sorted(Counter(v for _, v in values if isinstance(v, str)).items()))
    sample = as_sample(values)
    if not len(sample.values):
        nothing = "not_judged" if METRICS[metric].needs_judge else "no_data"
        reason = max(left_out, key=left_out.__getitem__, default=nothing)
        return Figure(null_reason=reason, left_out=left_out)
    rate = estimate_rate(sample.values, sample.learners)
    return Figure(
        mean=rate.mean,
        low=round(rate.low, _DIGITS),
        high=round(rate.high, _DIGITS),
        n=len(sample.values),
        left_out=left_out,
    )


def _rank(
    arms: Sequence[ArmReport],
    by_arm: Mapping[str, Sequence[Observed]],
    metric: str,
    horizon: float | None,
) -> tuple[list[ArmReport], list[Comparison]]:
    rates = {
        arm.name: mean for arm in arms if (mean := arm.metrics[metric][OVERALL].mean) is not None
    }
    names = sorted(by_arm, key=lambda name: (-rates.get(name, -1), name))
    samples = {name: as_sample(list_values(by_arm[name], metric)) for name in names}
    comparisons = []
    for (a, b), found in compare_arms(samples, horizon=horizon).items():
        if found is None:
            reason = "no_shared_period" if a in rates and b in rates else "no_data"
            comparisons.append(Comparison(a=a, b=b, metric=metric, null_reason=reason))
            continue
        comparisons.append(
            Comparison(
                a=a,
                b=b,
                metric=metric,
                difference=round(found.estimate, 2 * _DIGITS),
                low=round(found.low, _DIGITS),
                high=round(found.high, _DIGITS),
                significant=found.significant,
            )
        )
    # When shares changed between periods, the arm with the higher plain rate can be the loser.
    wins = [pair.winner_first for pair in comparisons if pair.significant]
    standing = Counter(winner for winner, _ in wins)
    standing.subtract(loser for _, loser in wins)
    names.sort(key=lambda name: (name not in rates, -standing[name]))
    tiers = assign_tiers([name for name in names if name in rates], wins)
    ranked = sorted(arms, key=lambda arm: names.index(arm.name))
    return [arm.model_copy(update={"tiers": tiers.get(arm.name)}) for arm in ranked], comparisons
