"""Statistics on plain arrays (docs/analysts/reports.md). Keep it, and scipy, out of the server."""

from evaluation.stats.allocation import Draw, check_sample_ratio
from evaluation.stats.amounts import estimate_quantile, estimate_ratio
from evaluation.stats.blends import Difference, estimate_drop, estimate_score
from evaluation.stats.comparisons import bound_together, compare_arms, list_pairs
from evaluation.stats.corrections import correct_rate
from evaluation.stats.covariates import encode_covariates
from evaluation.stats.estimator import Estimator
from evaluation.stats.forecasts import Separation, forecast_separation
from evaluation.stats.power import SizePlan
from evaluation.stats.rates import Sample, estimate_rate
from evaluation.stats.tiers import assign_tiers

__all__ = [
    "Difference",
    "Draw",
    "Estimator",
    "Sample",
    "Separation",
    "SizePlan",
    "assign_tiers",
    "bound_together",
    "check_sample_ratio",
    "compare_arms",
    "correct_rate",
    "encode_covariates",
    "estimate_drop",
    "estimate_quantile",
    "estimate_rate",
    "estimate_ratio",
    "estimate_score",
    "forecast_separation",
    "list_pairs",
]
