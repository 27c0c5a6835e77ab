"""Tiers as overlapping letters: two arms share one exactly when they cannot be told apart."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from string import ascii_letters


def assign_tiers(ranked: Sequence[str], different: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Piepho's insert-and-absorb algorithm. The first arm of `ranked` gets the letter a."""
    groups = {frozenset(ranked)}
    for a, b in different:
        split = {group for group in groups if a in group and b in group}
        groups -= split
        halves = {group - {name} for group in split for name in (a, b)}
        groups |= {half for half in halves if not any(half < other for other in groups)}
    place = {name: number for number, name in enumerate(ranked)}
    ordered = sorted(groups, key=lambda group: sorted(place[name] for name in group))
    letters = chain(ascii_letters, filter(str.isalpha, map(chr, count(ord("α")))))
    lettered = list(zip(letters, ordered, strict=False))
    return {name: "".join(letter for letter, group in lettered if name in group) for name in ranked}
