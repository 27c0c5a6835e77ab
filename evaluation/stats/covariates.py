"""What was known of each dialogue before its draw, as the columns of a regression."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from evaluation.stats.rates import Floats

# The work grows with the square of this. Rarer groups are left unadjusted.
_MOST_GROUPS = 300


def encode_covariates(known: Sequence[Mapping[str, float | str]]) -> Floats | None:
    """A row for each dialogue. A number is a quantity, and a string is a category.

    A missing quantity is taken to be the mean, and those who lack it form a group. No outcome is
    read. None if nothing varies.
    """
    columns: list[Floats] = []
    groups: list[list[tuple[str, str]]] = [[] for _ in known]
    for name in sorted({name for row in known for name in row}):
        given = [row.get(name, "") for row in known]
        numbers = np.array([np.nan if isinstance(one, str) else one for one in given], np.float64)
        present = np.isfinite(numbers)
        if len(np.unique(numbers[present])) > 1:
            numbers /= np.abs(numbers[present]).max()
            centred = np.where(present, numbers - numbers[present].mean(), 0)
            columns.append(centred / centred[present].std())
        for row in np.flatnonzero(~present):
            groups[row].append((name, str(given[row])))
    sizes = Counter(group for own in groups for group in own)
    # A group of one can predict nobody else.
    kept = [group for group, size in sizes.most_common(_MOST_GROUPS) if 1 < size < len(known)]
    places = {group: place for place, group in enumerate(kept)}
    members = np.zeros((len(known), len(kept)))
    for number, own in enumerate(groups):
        members[number, [places[group] for group in own if group in places]] = 1
    return np.column_stack([*columns, members]) if columns or kept else None
