"""The form in which reports and calibrations give a number."""

from content.spec import Frozen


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
