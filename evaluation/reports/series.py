"""A column of observations, in which every gap keeps its reason, and the figure that it gives."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from evaluation.figures import Figure
from evaluation.reports.metrics import REASONS
from evaluation.stats import Sample, estimate_rate, estimate_ratio
from evaluation.stats.amounts import Amount
from evaluation.stats.rates import Floats, Integers
from evaluation.stats.totals import Totals, estimate_total

Mask = NDArray[np.bool_]
DIGITS = 6
# A stage that the protocol does not score on a metric is no gap in that metric's figure.
_NAMES = ("", *REASONS, "beside")
# 0 stands for a value that was measured.
CODES = {name: code for code, name in enumerate(_NAMES)}


@dataclass(frozen=True, slots=True)
class Series:
    """A value for each of some stages or dialogues. With `bases`, the top of a ratio."""

    values: Floats
    reasons: NDArray[np.int8]
    learners: Integers
    periods: Integers
    dialogues: Integers
    by_class: bool
    bases: Floats | None = None
    # Each row's dialogue, where a dialogue's rows make one mean and are counted as one.
    owners: Integers | None = None
    is_rate: bool = True

    def __getitem__(self, rows: Integers | Mask) -> "Series":
        bases = None if self.bases is None else self.bases[rows]
        owners = None if self.owners is None else self.owners[rows]
        return Series(
            self.values[rows],
            self.reasons[rows],
            self.learners[rows],
            self.periods[rows],
            self.dialogues[rows],
            self.by_class,
            bases,
            owners,
            self.is_rate,
        )

    @property
    def measured(self) -> Mask:
        return np.asarray(self.reasons == 0)

    @property
    def sample(self) -> Sample:
        kept = self.measured
        weights = None
        if self.owners is not None and kept.any():
            sizes = np.bincount(self.owners[kept])[self.owners[kept]]
            weights = sizes.max() / sizes
        return Sample(
            self.values[kept],
            self.learners[kept],
            self.periods[kept],
            weights,
            self.dialogues[kept],
            self.by_class,
            self.is_rate,
        )

    def lacks(self, *reasons: str) -> Mask:
        return np.isin(self.reasons, [CODES[reason] for reason in reasons])

    def without(self, **gaps: Mask | bool) -> Self:
        """Leave rows out, each for the first of these reasons that applies to it."""
        reasons = self.reasons.copy()
        for reason, rows in reversed(gaps.items()):
            reasons[rows] = CODES[reason]
        return replace(self, reasons=reasons)

    def report(self, found: tuple[float, float | None, float | None] | None) -> Figure:
        """An estimate from these rows with its limits, or why there is none."""
        reasons = self.reasons
        if self.owners is not None:
            # Codes are lowest for a measured row, and highest for one that is beside the point.
            order = np.argsort(reasons, kind="stable")
            reasons = reasons[order[np.unique(self.owners[order], return_index=True)[1]]]
        *counts, beside = np.bincount(reasons, minlength=len(_NAMES)).tolist()
        left_out = {_NAMES[code]: n for code, n in enumerate(counts) if code and n}
        return as_figure(found, counts[0], left_out, "not_applicable" if beside else "no_data")

    def summarise(self, *, share: bool = False) -> Figure:
        """The mean, or with `bases` the ratio, which is a `share` if it cannot pass 1."""
        kept = self[self.measured]
        if kept.bases is not None:
            return self.report(estimate_ratio(kept.values, kept.bases, kept.learners, share=share))
        if not len(kept.values):
            return self.report(None)
        if not self.is_rate:
            totals = Totals(kept.values, np.ones(len(kept.values)), kept.learners)
            found = estimate_total(totals, fewest=2)
            # Units that agree exactly cannot show how far others might differ.
            return self.report(found and (found if found.low != found.high else Amount(found[0])))
        return self.report(estimate_rate(kept.values, kept.learners, kept.sample.weights))


@dataclass(frozen=True, slots=True)
class Rows:
    """Whose each of some stages or dialogues is, by number."""

    by_class: bool
    arms: Integers
    # With `by_class`, the classes: every interval allows for what was drawn.
    learners: Integers
    periods: Integers
    dialogues: Integers

    def series(self, values: ArrayLike, bases: ArrayLike | None = None) -> Series:
        def fill(column: ArrayLike) -> Floats:
            return np.broadcast_to(np.asarray(column, np.float64), self.arms.shape)

        reasons = np.zeros(len(self.arms), np.int8)
        under = None if bases is None else fill(bases)
        whose = self.learners, self.periods, self.dialogues
        return Series(fill(values), reasons, *whose, self.by_class, under)


def as_figure(
    found: tuple[float, float | None, float | None] | None,
    n: int,
    left_out: Mapping[str, int] | None = None,
    if_none: str = "no_data",
) -> Figure:
    """With no estimate, the reason is the commonest for leaving something out."""
    gaps = dict(sorted((left_out or {}).items()))
    if found is None:
        return Figure(null_reason=max(gaps, key=gaps.__getitem__, default=if_none), left_out=gaps)
    mean, low, high = found
    # Rounding must not carry a limit past the estimate.
    return Figure(
        mean=mean,
        low=None if low is None else min(round(low, DIGITS), mean),
        high=None if high is None else max(round(high, DIGITS), mean),
        n=n,
        left_out=gaps,
    )
