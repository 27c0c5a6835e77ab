"""A chart of one figure against another, with a numbered point for each arm."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from evaluation.figures import Figure
from evaluation.reports.sections.document import Cell, Point, Span, Table, Ticks
from evaluation.reports.sections.phrases import percent, place

Axis = tuple[Ticks, Callable[[Figure], Span | None]]
# Pixels to a hundredth of either axis on a phone, where points are closest, and a number's width.
_SCALE, _BADGE = 2.6, 19
# Where a number may sit, in pixels from its point: on it, or else ever further round it.
_SPOTS = [(0, 0)] + [
    (round(ring * _BADGE * math.cos(turn)), round(ring * _BADGE * math.sin(turn)))
    for ring in (1.1, 2.1, 3.1)
    for turn in (math.pi * (step / 6 - 1 / 3) for step in range(12))
]


def scale_evenly(least: float, values: Sequence[float], write: Callable[[float], str]) -> Axis:
    rough = (max(values) - least) / 4
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first, last = math.floor(least / step), math.ceil(round(max(values) / step, 9))
    ticks = [(100 * (n - first) / (last - first), write(n * step)) for n in range(first, last + 1)]
    return ticks, lambda figure: place(figure, first * step, last * step)


def scale_rates(figures: Sequence[Figure]) -> Axis:
    ends = [end or 0 for figure in figures for end in (figure.low, figure.high)]
    return scale_evenly(min(ends), ends, percent)


def turn_upright(axis: Axis) -> Axis:
    """A page measures from its top."""
    ticks, locate = axis

    def flip(figure: Figure) -> Span | None:
        span = locate(figure)
        if span is None:
            return None
        at, low, high = (round(100 - end, 1) for end in (span.at, span.low, span.high))
        return Span(at, low, high)

    return [(100 - at, label) for at, label in ticks], flip


def mark_points(spans: Mapping[str, tuple[Span | None, Span | None]]) -> list[Point]:
    """Numbered in order, those with no place too. A number steps aside rather than hide another."""
    points = [
        Point(str(number), name, x, y)
        for number, (name, (x, y)) in enumerate(spans.items(), 1)
        if x and y
    ]
    centres = [(_SCALE * one.x.at, _SCALE * one.y.at) for one in points]
    taken: list[tuple[float, float]] = []
    for number, (x, y) in enumerate(centres):
        others = [*taken, *centres[:number], *centres[number + 1 :]]
        free = (
            (dx, dy)
            for dx, dy in _SPOTS
            if all(math.dist((x + dx, y + dy), other) >= _BADGE for other in others)
        )
        dx, dy = next(free, _SPOTS[0])
        taken.append((x + dx, y + dy))
        points[number] = replace(points[number], dx=dx, dy=dy)
    return points


def number_rows(table: Table) -> Table:
    rows = [[Cell(f"{n}. {name.text}"), *rest] for n, (name, *rest) in enumerate(table.rows, 1)]
    return replace(table, rows=rows)
