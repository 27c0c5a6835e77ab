"""The numbers of a report, exactly as its JSON gives them."""

from typing import Literal

from content.spec import Frozen

Method = Literal["holm", "always_valid", "observational"]
OVERALL = "overall"


class Figure(Frozen):
    """A rate over `n` stages with its 95% interval, or nulls and the reason."""

    mean: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    null_reason: str | None = None
    # The stages that are not among the `n`, by reason.
    left_out: dict[str, int] = {}


class ArmReport(Frozen):
    name: str
    scripted: bool
    started: int
    completed: int
    under_way: int
    learners: int
    endings: dict[str, int]
    identity_leaks: int
    seen_before: int
    tiers: str | None = None
    # {metric: {"overall" or "stage1"…: figure}}
    metrics: dict[str, dict[str, Figure]]
    # The primary metric over completed dialogues alone.
    finishers: Figure


class Comparison(Frozen):
    a: str
    b: str
    metric: str
    difference: float | None = None
    low: float | None = None
    high: float | None = None
    significant: bool = False
    null_reason: str | None = None

    @property
    def winner_first(self) -> tuple[str, str]:
        return (self.b, self.a) if (self.difference or 0) < 0 else (self.a, self.b)


class Caution(Frozen):
    code: str
    message: str


class Report(Frozen):
    experiment: str
    origin: str
    status: str
    unit: str
    planned_size: int | None
    primary_metric: str
    method: Method
    rules_version: str
    protocols: list[str]
    periods: int
    stages: int
    started: int
    under_way: int
    arms: list[ArmReport]
    comparisons: list[Comparison]
    warnings: list[Caution]
