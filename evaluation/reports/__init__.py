"""An experiment's report: built once as plain numbers, then written in any format."""

from evaluation.reports.shape import Report
from evaluation.reports.writing import RENDERERS

__all__ = ["RENDERERS", "Report"]
