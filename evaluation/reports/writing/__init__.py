"""From a report's numbers to its formats.

`compose` says everything once, as a document, in the active language. The page, the terminal and
Markdown only lay that document out. JSON and CSV are written from the numbers themselves.
"""

from collections.abc import Callable

from evaluation.reports.shape import Report
from evaluation.reports.writing.data import render_csv, render_json
from evaluation.reports.writing.markdown import render_markdown
from evaluation.reports.writing.page import render_html
from evaluation.reports.writing.terminal import render_text

RENDERERS: dict[str, Callable[[Report], str]] = {
    "text": render_text,
    "html": render_html,
    "json": render_json,
    "csv": render_csv,
    "md": render_markdown,
}
