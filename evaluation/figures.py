"""What is measured, and the form in which reports and calibrations give its number."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from django_stubs_ext import StrOrPromise

from content.spec import Frozen

OVERALL = "overall"
# The metric that a simulation ranks.
CONDUCT = "sound_conduct"
# A rate counts whole successes out of its base. A share is any fraction from 0 to 1.
# Only an amount, and a gap between two rates, can be negative.
Unit = Literal["rate", "share", "gap", "amount", "count", "seconds", "dollars"]
# The first nine are of indicators, and the rest of what a report counts besides.
Group = Literal[
    "fault", "transition", "learner", "error", "good", "bad", "thinking", "derived", "custom",
    "timing", "funnel", "learning", "play", "conversation", "reliability", "cost",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Slice:
    metric: str
    scope: str = OVERALL


@dataclass(frozen=True, slots=True)
class Metric:
    """An indicator, a report's measure, or what a trial observes."""

    title: StrOrPromise
    meaning: StrOrPromise
    unit: Unit = "rate"
    # A gap is not observed: it is the first of these rates minus the second, paired by block.
    between: tuple[Slice, Slice] | None = None
    _: KW_ONLY
    # It picks the report's table. A trial's layout names its own.
    group: Group = "custom"
    # None where neither more nor less is plainly better.
    higher_is_better: bool | None = None
    # An outcome says nothing about the tutor when the learner had seen the key before.
    outcome: bool = False
    # Whether rules score it, with no judge.
    by_rule: bool = False


class Figure(Frozen):
    """A value over `n` stages or dialogues with its 95% interval, or nulls and the reason.

    Its unit is its metric's. A value that is known exactly, or from too little, has no interval.
    """

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    null_reason: str | None = None
    # Those that are not among the `n`, by reason.
    left_out: dict[str, int] = {}
