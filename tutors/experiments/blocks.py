"""Balanced blocks, for units so few that a free draw could leave an arm with none."""

import math
import random
from collections.abc import Mapping
from itertools import accumulate

_LONGEST = 12


def draw_block(shares: Mapping[str, float], chance: random.Random) -> list[str]:
    """Arms in a random order. At each place, an arm's probability is exactly its share.

    The block is the shortest that holds every share whole. If none is short, each arm's count is
    its due rounded up or down by lot.
    """
    sizes = range(len(shares), max(_LONGEST, 2 * len(shares)) + 1)
    for size in sizes:
        if all(math.isclose(share * size, round(share * size)) for share in shares.values()):
            counts = [round(share * size) for share in shares.values()]
            break
    else:
        size, offset = 2 * len(shares), chance.random()
        ends = [min(int(total * size + offset), size) for total in accumulate(shares.values())]
        counts = [end - start for start, end in zip([0, *ends], [*ends[:-1], size], strict=False)]
    block = [name for name, count in zip(shares, counts, strict=True) for _ in range(count)]
    chance.shuffle(block)
    return block
