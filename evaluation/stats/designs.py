"""Every figure of a plan. It takes and gives plain data, so that a server can run it apart."""

import json
import math
import sys
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from evaluation.stats.power import SizePlan

Figures = dict[str, Any]


def work_out(
    assumed: Figures, gaps: Sequence[float], size: int | None, others: dict[str, Figures]
) -> Figures:
    """`assumed` has the fields of a SizePlan, and each of `others` those that it changes."""
    plan = SizePlan(**assumed)
    by_factor = {name: _size_up(replace(plan, factor=name), gaps, size) for name in plan.factors}
    designs = {"declared": plan} | {name: replace(plan, **own) for name, own in others.items()}
    return {
        "assumptions": asdict(plan),
        **_size_up(plan, gaps, size),
        "factors": by_factor,
        "designs": [
            {"design": name, "arms": len(one.weights), "stages": one.stages, "unit": one.unit}
            | _detect(replace(one, factor=factor), size)
            for name, one in designs.items()
            for factor in [*one.factors, *[""] * (one is plan or not one.factors)]
            if size
        ],
    }


def _size_up(plan: SizePlan, gaps: Sequence[float], size: int | None) -> Figures:
    needed = []
    for gap in gaps:
        row: Figures = {"gap": gap}
        for suffix, free in (("", False), ("_always_valid", True)):
            found = row[f"dialogues{suffix}"] = plan.find_size(gap, always_valid=free)
            if plan.unit == "cohort":
                row[f"classes{suffix}"] = found and math.ceil(plan.count_classes(found))
        needed.append(row)
    return {"pairs": plan.pairs, "needed": needed, "detectable": size and _detect(plan, size)}


def _detect(plan: SizePlan, size: int) -> Figures:
    gap = plan.find_gap(size)
    reason = "too_few_classes" if plan.lacks_classes(size) else "too_few_dialogues"
    levels = {own[plan.factor] for own in plan.levels if plan.factor in own}
    return {
        "factor": plan.factor or None,
        "among": len(levels or plan.weights),
        "dialogues": size,
        "gap": gap,
        "gap_always_valid": plan.find_gap(size, always_valid=True),
        "fewest_classes": plan.fewest_classes if plan.unit == "cohort" else None,
        "null_reason": None if gap else reason,
    }


if __name__ == "__main__":
    json.dump(work_out(**json.load(sys.stdin)), sys.stdout)
