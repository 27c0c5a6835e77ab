"""A report as words, in no format. Every string is plain text, which each writer escapes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

# Positions on a chart run from 0 to 100, so that it fits any width without shrinking its text.
Ticks = Sequence[tuple[float, str]]


@dataclass(frozen=True, slots=True)
class Span:
    at: float
    low: float
    high: float
    hollow: bool = False


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    # Set in a quieter type: an interval, or why there is no figure.
    aside: str = ""
    # Further lines, as quiet.
    notes: Sequence[str] = ()
    span: Span | None = None
    # The id of the examples behind the figure.
    link: str = ""

    @property
    def lines(self) -> list[str]:
        return [f"{self.text} {self.aside}".strip(), *self.notes]


@dataclass(frozen=True, slots=True)
class Table:
    """The first column names the rows. A chart is a table whose cells have spans."""

    kind: ClassVar = "table"
    title: str
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # "dots" draws the second column along `ticks`. The others draw every cell in its place.
    style: Literal["plain", "dots", "bars", "heat"] = "plain"
    ticks: Ticks = ()
    # What each column means.
    legend: Sequence[tuple[str, str]] = ()
    # Detail that the page keeps closed until it is asked for.
    folded: bool = False


@dataclass(frozen=True, slots=True)
class Remark:
    kind: ClassVar = "remark"
    text: str


@dataclass(frozen=True, slots=True)
class Facts:
    kind: ClassVar = "facts"
    title: str
    items: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Point:
    label: str
    name: str
    x: Span
    y: Span
    # How far its label is moved aside, in pixels.
    dx: int = 0
    dy: int = 0


@dataclass(frozen=True, slots=True)
class Scatter:
    """Drawn on the page alone, so a table beside it gives its numbers."""

    kind: ClassVar = "scatter"
    caption: str
    x_title: str
    y_title: str
    x_ticks: Ticks
    y_ticks: Ticks
    points: Sequence[Point]


@dataclass(frozen=True, slots=True)
class Excerpt:
    id: str
    arm: str
    place: str
    # Who or what speaks, and their words.
    lines: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Examples:
    kind: ClassVar = "examples"
    title: str
    excerpts: Sequence[Excerpt]


Block = Table | Remark | Facts | Scatter | Examples


@dataclass(frozen=True, slots=True)
class Section:
    """With no blocks it is one line, and `lead` says why."""

    id: str
    title: str
    lead: str
    blocks: Sequence[Block] = ()


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    simulated: bool
    setting: Sequence[str]
    verdict: str
    # Paragraphs that bear the verdict out.
    support: Sequence[str]
    warnings: Sequence[str]
    sections: Sequence[Section]

    @property
    def has_examples(self) -> bool:
        return any(block.kind == "examples" for one in self.sections for block in one.blocks)
