"""Sets of real numbers, written as solved inequalities or as intervals."""

import math
from typing import NamedTuple

from content.answers._algebra import Real, evaluate, is_close
from content.answers._parser import Node


class Range(NamedTuple):
    low: Real = -math.inf
    low_open: bool = True
    high: Real = math.inf
    high_closed: bool = False

    def intersect(self, other: "Range") -> "Range | None":
        low, low_open = max((self.low, self.low_open), (other.low, other.low_open))
        high, closed = min((self.high, self.high_closed), (other.high, other.high_closed))
        return Range(low, low_open, high, closed) if low < high else None


def read_ranges(sides: tuple[Node, ...], relations: tuple[str, ...]) -> list[Range] | None:
    if relations in ((), ("∈",)):
        return _read_intervals(sides[-1])
    if relations == ("≠",) and sides[0].op == "variable":
        gap = evaluate(sides[1])
        return None if gap is None else [Range(high=gap), Range(low=gap)]
    if set(relations) <= set(">≥"):
        sides = sides[::-1]
        relations = tuple("<" if sign == ">" else "≤" for sign in reversed(relations))
    places = [index for index, side in enumerate(sides) if side.op == "variable"]
    if not set(relations) <= set("<≤") or len(places) != 1:
        return None
    place = places[0]
    if place > 1 or len(sides) - place > 2:
        return None
    low = evaluate(sides[0]) if place else -math.inf
    high = evaluate(sides[-1]) if place < len(relations) else math.inf
    if low is None or high is None:
        return None
    low_open = not place or relations[0] == "<"
    return [Range(low, low_open, high, place < len(relations) and relations[-1] == "≤")]


def _read_intervals(node: Node) -> list[Range] | None:
    if node.op in ("∪", "∩"):
        left, right = map(_read_intervals, node.args)
        if not left or not right:
            return None
        return left + right if node.op == "∪" else intersect(left, right)
    if node.op not in ("()", "[]", "(]", "[)") or len(node.args) != 2:
        return None
    low, high = map(evaluate, node.args)
    if low is None or high is None:
        return None
    return [Range(low, node.op[0] == "(", high, node.op[1] == "]")]


def intersect(first: list[Range], second: list[Range]) -> list[Range]:
    return list({both for a in first for b in second if (both := a.intersect(b))})


def are_same_set(first: list[Range], second: list[Range]) -> bool:
    first, second = sorted(set(first)), sorted(set(second))
    return len(first) == len(second) and all(
        is_close(a.low, b.low)
        and is_close(a.high, b.high)
        and (a.low_open, a.high_closed) == (b.low_open, b.high_closed)
        for a, b in zip(first, second, strict=True)
    )
