"""An experiment's report: built once as plain numbers, then written in any format."""

from collections.abc import Callable

from evaluation.reports.build import build_report
from evaluation.reports.documents import render_csv, render_json, render_markdown
from evaluation.reports.page import render_html
from evaluation.reports.shape import Report
from evaluation.reports.terminal import render_text

RENDERERS: dict[str, Callable[[Report], str]] = {
    "text": render_text,
    "html": render_html,
    "json": render_json,
    "csv": render_csv,
    "md": render_markdown,
}

__all__ = ["RENDERERS", "Report", "build_report"]
