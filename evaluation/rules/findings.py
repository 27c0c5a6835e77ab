"""What a rule or a judge says about one indicator of one stage."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

# Remits load the models, and these rules are also used from Python with no site set up.
if TYPE_CHECKING:
    from evaluation.transcripts.remits import Remit

NullReason = Literal["not_applicable", "not_judged", "judge_failed", "undecided"]
NEEDS_A_JUDGE = "An open question needs a judge."


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """`turns` count from 1 within the stage. `null_reason` is set exactly when `value` is None."""

    indicator: str
    value: int | None
    reason: str
    turns: tuple[int, ...] = ()
    label: str | None = None
    null_reason: NullReason | None = None
    # The words that a judge quoted from each of `turns`.
    quotes: tuple[str, ...] = ()


def cite(indicator: str, turns: Iterable[int], *, seen: str, unseen: str) -> Finding:
    """A behaviour is 1 if any turn shows it."""
    cited = tuple(turns)
    reason = seen if cited else unseen
    return Finding(indicator=indicator, value=int(bool(cited)), reason=reason, turns=cited)


def leave_null(indicator: str, null_reason: NullReason, reason: str) -> Finding:
    return Finding(indicator=indicator, value=None, reason=reason, null_reason=null_reason)


def rule_out(indicator: str, remit: "Remit") -> Finding:
    """For an indicator that the stage's remit does not cover."""
    chosen = remit.tutored or remit.indicators is not None
    reason = "The protocol does not score it here." if chosen else "The stage has no tutor."
    return leave_null(indicator, "not_applicable", reason)


def keep_to(remit: "Remit", findings: Iterable[Finding]) -> list[Finding]:
    return [f if remit.covers(f.indicator) else rule_out(f.indicator, remit) for f in findings]
