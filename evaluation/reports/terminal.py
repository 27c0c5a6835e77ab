"""The report as plain text for a terminal."""

import io
import shutil

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from content.terminal import printable
from evaluation.reports.shape import Report
from evaluation.reports.tables import Table, build_tables
from evaluation.reports.wording import describe_setting, explain_method, state_finding

_WIDEST = 100
_NARROWEST_NAME = 12


def render_text(report: Report) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    out = io.StringIO()
    console = Console(
        file=out, width=width, color_system=None, markup=False, emoji=False, highlight=False
    )
    verdict, *support = state_finding(report)
    console.print(printable(report.experiment), ", ".join(describe_setting(report)), sep="\n")
    console.print("", verdict, " ".join(support), sep="\n")
    for warning in report.warnings:
        console.print(f"\nWarning: {printable(warning.message)}")
    for table in build_tables(report):
        console.print(f"\n\n{table.title.upper()}\n{table.caption}\n")
        console.print(_lay_out(table, width), crop=False)
    if report.started:
        console.print("\n\nMETHOD")
        notes = Grid.grid(padding=(0, 1))
        for note in explain_method(report):
            notes.add_row("-", Text(note))
        console.print(notes)
    return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines())


def _lay_out(table: Table, width: int) -> Grid:
    """Names fold first, then intervals drop under their rates. No figure is ever cut."""
    columns = list(zip(*table.rows, strict=True))
    gaps = 2 * (len(columns) - 1)

    def measure(*, stacked: bool) -> list[int]:
        return [
            max(
                *(cell_len(word) for word in title.split()),
                *(max(len(c.text), len(c.aside)) if stacked else len(str(c)) for c in cells),
            )
            for title, cells in list(zip(table.header, columns, strict=True))[table.names :]
        ]

    figures = measure(stacked=False)
    stacked = sum(figures) + gaps + table.names * _NARROWEST_NAME > width
    if stacked:
        figures = measure(stacked=True)
    room = max((width - sum(figures) - gaps) // table.names, _NARROWEST_NAME)
    names = [
        min(room, max(cell_len(title), *(cell_len(cell.text) for cell in cells)))
        for title, cells in zip(table.header[: table.names], columns, strict=False)
    ]
    widths = names + figures
    grid = Grid(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, 1, 0, 0),
        width=sum(widths) + gaps,
    )
    for place, (title, size) in enumerate(zip(table.header, widths, strict=True)):
        is_name = place < table.names
        grid.add_column(title, width=size, overflow="fold", justify="left" if is_name else "right")
    for row in table.rows:
        grid.add_row(*(Text(f"{c.text}\n{c.aside}".strip() if stacked else str(c)) for c in row))
    return grid
