"""An experiment's size and the gap that it can detect, as numbers and in words."""

from dataclasses import asdict, replace
from typing import Any

from content.errors import InputError
from content.text.terminal import printable, tabulate
from evaluation.scores.indicators import CHECKS, TRANSFER
from evaluation.stats import SizePlan
from evaluation.transcripts.remits import list_asked
from evaluation.words import count
from tutors.models import Experiment
from tutors.protocols import LESSON_PROTOCOL, load_protocol

_USUAL_GAPS = (0.05, 0.1, 0.15, 0.2)


def read_design(experiment: Experiment | None) -> dict[str, Any]:
    """The fields of a SizePlan that an experiment settles."""
    if experiment is None:
        return {"weights": [1, 1], "stages": load_protocol().checks}
    weights = list(experiment.arms.filter(weight__gt=0).values_list("weight", flat=True))
    stages = max(_count_stages(experiment, experiment.primary_metric), 1)
    return {"weights": weights, "stages": stages, "unit": experiment.unit}


def plan_check(plan: SizePlan, experiment: Experiment | None) -> SizePlan | None:
    """The same plan for the check, where there is one besides the primary metric."""
    if experiment is None or experiment.primary_metric == TRANSFER:
        return None
    stages = _count_stages(experiment, TRANSFER)
    return replace(plan, stages=stages) if stages else None


def _count_stages(experiment: Experiment, metric: str) -> int:
    remits = list_asked(experiment.protocol) or list_asked(load_protocol(LESSON_PROTOCOL).as_json())
    return sum(remit.covers(metric) for remit in remits)


def work_out(plan: SizePlan, gap: float | None, size: int | None) -> dict[str, Any]:
    """The dialogues needed for `gap`, or for some usual gaps, and the gap that `size` detects."""
    if len(plan.weights) < 2:
        raise InputError("A comparison needs two arms with a weight above 0; try --arms 2.")
    gaps = [each for each in ([gap] if gap else _USUAL_GAPS) if plan.baseline + each <= 1]
    if not gaps and (gap or not size):
        raise InputError(
            f"A gap of {_in_points(gap or _USUAL_GAPS[0])} above a baseline of {plan.baseline:.0%} "
            "passes 100%; --baseline is the worse arm's rate, and --gap the difference."
        )
    needed = [
        {
            "gap": each,
            "dialogues": plan.find_size(each),
            "dialogues_always_valid": plan.find_size(each, always_valid=True),
        }
        for each in gaps
    ]
    detectable = size and {
        "dialogues": size,
        "gap": plan.find_gap(size),
        "gap_always_valid": plan.find_gap(size, always_valid=True),
    }
    return {"assumptions": asdict(plan), "needed": needed, "detectable": detectable}


def describe_plan(plan: SizePlan, figures: dict[str, Any], experiment: Experiment | None) -> str:
    parts = []
    if experiment:
        parts.append(f"Plan for {printable(experiment.name)}, on {experiment.primary_metric}")
    parts += [*_describe_sizes(plan, figures), _describe_assumptions(plan, experiment)]
    if check := plan_check(plan, experiment):
        parts.append(f"On {TRANSFER}, with {count(check.stages, 'check')} a dialogue")
        parts += _describe_sizes(check, figures[TRANSFER])
    return "\n\n".join(parts)


def _describe_sizes(plan: SizePlan, figures: dict[str, Any]) -> list[str]:
    rows = [
        (_in_points(row["gap"]), _count(row["dialogues"]), _count(row["dialogues_always_valid"]))
        for row in figures["needed"]
    ]
    parts = []
    if rows:
        table = tabulate(("Gap", "Run to a planned size", "Free to stop at any time"), rows)
        parts.append(f"Dialogues needed, over all {len(plan.weights)} arms:\n{table}")
    if figures["detectable"]:
        parts.append(_describe_reach(plan, figures["detectable"]["dialogues"]))
    return parts


def describe_start(experiment: Experiment) -> str:
    plan = SizePlan(**read_design(experiment))
    if len(plan.weights) < 2:
        return "With one arm there is no gap to detect."
    if not experiment.planned_size:
        return (
            "With no planned size it runs until you stop it, and its intervals are wider. "
            "`experiment plan` gives the dialogues needed."
        )
    reach = _describe_reach(plan, experiment.planned_size)
    return f"{reach} It stops by itself at that size.\n\n{_describe_assumptions(plan, experiment)}"


def _describe_reach(plan: SizePlan, size: int) -> str:
    gap = plan.find_gap(size)
    if gap is None:
        return f"A size of {size:,} is too small to detect any gap between two arms."
    return f"{size:,} dialogues can detect a gap of {_in_points(gap)} between two arms."


def _describe_assumptions(plan: SizePlan, experiment: Experiment | None) -> str:
    arms = f"{len(plan.weights)} arms of equal weight"
    if len(set(plan.weights)) > 1:
        weights = ":".join(f"{weight:g}" for weight in plan.weights)
        arms = f"arms weighted {weights}, of which the two lightest are compared"
    pairs = f", with Holm's correction over {plan.pairs:,} pairs" if plan.pairs > 1 else ""
    repeats = f"{plan.repeats:g} {'dialogue' if plan.repeats == 1 else 'dialogues'}"
    learners = f"{repeats} a learner on average, each with an arm drawn anew"
    if plan.unit == "learner":
        learners = f"learners who keep their arm for {repeats} on average"
    stages = f"{count(plan.stages, 'scored stage')} a dialogue"
    if experiment is None or experiment.primary_metric in CHECKS:
        stages = f"{count(plan.stages, 'check')} a dialogue, with 0 for each that is not answered"
    facts = (
        arms,
        f"a rate of {plan.baseline * 100:g}% in the worse arm",
        f"{plan.power * 100:g}% power, and at most a 5% chance of a false winner{pairs}",
        stages,
        f"a correlation of {plan.correlation:g} between one learner's results",
        learners,
    )
    return "\n".join(["This assumes:", *(f"- {fact}" for fact in facts)])


def _in_points(gap: float) -> str:
    return f"{gap * 100:.3g} percentage {'point' if gap == 0.01 else 'points'}"


def _count(dialogues: int | None) -> str:
    return f"{dialogues:,}" if dialogues else "over a billion"
