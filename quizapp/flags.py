"""Replies that a learner flagged, and messages that suggest distress."""

from collections.abc import Iterable

from quizapp.events import Entry
from quizapp.models import Dialogue


def flag_distress(dialogue: Dialogue, entries: Iterable[tuple[int, Entry]]) -> None:
    """Called with each newly numbered entry, in the transaction that stores it."""
