"""Indicators that follow from others, whoever scored those."""

from collections.abc import Mapping

from evaluation.indicators import PARTS
from evaluation.rules.findings import Finding

# The value that a part must have, where it is no fault.
_WANTED = {"user_correct": 1, "steps_shown": 1}
_MET = {
    "solved_unaided": "The learner got it right with no reveal.",
    "adherence": "None of the faults occurred.",
    "correct_with_steps": "The learner got it right and gave their reasoning.",
}


def derive(indicator: str, found: Mapping[str, Finding]) -> Finding:
    """One part known to fail settles it, even if another is null."""
    parts = [found[name] for name in PARTS[indicator]]
    failed = [part for part in parts if part.value not in (None, _WANTED.get(part.indicator, 0))]
    unknown = next((part for part in parts if part.value is None), None)
    if unknown and not failed:
        return Finding(
            indicator=indicator,
            value=None,
            reason=f"It rests on {unknown.indicator}, which has no value.",
            null_reason=unknown.null_reason,
        )
    return Finding(
        indicator=indicator,
        value=int(not failed),
        reason=" ".join(part.reason for part in failed) if failed else _MET[indicator],
        turns=tuple(sorted({turn for part in failed or parts for turn in part.turns})),
    )
