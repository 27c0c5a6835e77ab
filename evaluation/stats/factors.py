"""The contrasts of a design whose arms are combinations of levels."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, product

from evaluation.stats.estimator import Contrast

# By arm, its level of each factor.
Grid = Mapping[str, Mapping[str, str]]
# A factor, and the level from which the other is taken away.
Step = tuple[str, str, str]


def list_levels(grid: Grid) -> dict[str, list[str]]:
    """Of each factor that varies."""
    found = {
        factor: sorted({own[factor] for own in grid.values() if factor in own})
        for factor in sorted({factor for own in grid.values() for factor in own})
    }
    return {factor: levels for factor, levels in found.items() if len(levels) > 1}


def list_effects(grid: Grid) -> dict[Step, Contrast]:
    """Every two levels of each factor. A contrast is empty where they never meet on equal terms."""
    steps = [
        (f, *two) for f, levels in list_levels(grid).items() for two in combinations(levels, 2)
    ]
    return {(f, a, b): _cross(grid, [(f, a, b)]) for f, a, b in steps}


def list_interactions(grid: Grid) -> dict[tuple[Step, Step], Contrast]:
    """The first step's gap at the second's first level, less that at its other."""
    twos = (two for two in combinations(list_effects(grid), 2) if two[0][0] != two[1][0])
    return {two: contrast for two in twos if (contrast := _cross(grid, two))}


def _cross(grid: Grid, steps: Sequence[Step]) -> Contrast:
    """Averaged evenly over each setting of the other factors at which every corner has an arm."""
    factors = [factor for factor, _a, _b in steps]
    settings: dict[object, dict[object, list[str]]] = defaultdict(lambda: defaultdict(list))
    for arm, own in grid.items():
        others = frozenset(item for item in own.items() if item[0] not in factors)
        settings[others][tuple(map(own.get, factors))].append(arm)
    corners = list(product(*((a, b) for _factor, a, b in steps)))
    whole = [cells for cells in settings.values() if all(corner in cells for corner in corners)]
    return {
        arm: (-1) ** place.bit_count() / len(whole) / len(cells[corner])
        for cells in whole
        for place, corner in enumerate(corners)
        for arm in cells[corner]
    }
