"""Rates, differences and checks on plain arrays. Only reports import this: it loads scipy."""

from evaluation.stats.allocation import Draw, Imbalance, check_sample_ratio
from evaluation.stats.comparisons import Difference, compare_arms
from evaluation.stats.rates import Rate, Sample, estimate_rate
from evaluation.stats.tiers import assign_tiers

__all__ = [
    "Difference",
    "Draw",
    "Imbalance",
    "Rate",
    "Sample",
    "assign_tiers",
    "check_sample_ratio",
    "compare_arms",
    "estimate_rate",
]
