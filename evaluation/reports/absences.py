"""The checks and follow-up questions that no log lists. A report gives each a row all the same."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from evaluation.experiments.expectations import Expected
from evaluation.scores.table import Setting
from evaluation.transcripts.remits import CHECK, FOLLOW_UP, Remit

# The number of a row that is no stage of the dialogue itself, such as a follow-up's.
APART = 0


class Absent(NamedTuple):
    setting: Setting
    remit: Remit
    # Why it has no value. With no reason it counts as 0, as any unanswered check does.
    gap: str = ""


def list_absent_checks(
    expected: Expected, listed: Sequence[Setting], usual: Sequence[int]
) -> Iterator[Absent]:
    """`usual` numbers the checks that other dialogues have."""
    if listed or expected.checks:
        numbers = expected.checks[len(listed) :]
        yield from (Absent(_set(number, listed), CHECK) for number in numbers)
    else:
        yield from (Absent(_set(number, ()), CHECK, "no_checks") for number in usual)


def list_absent_follow_up(
    expected: Expected, listed: Sequence[Setting] | None, next_due: datetime | None
) -> list[Absent]:
    """`listed` is None for one that has not ended, or is not scored yet."""
    blank = Absent(_set(APART, listed or ()), FOLLOW_UP)
    if not expected.offer:
        return [blank._replace(gap="not_offered")]
    if listed is None or (next_due and expected.due_at and expected.due_at >= next_due):
        return [blank._replace(gap="not_due")]
    return [blank] * (expected.offer.questions - len(listed))


def _set(number: int, listed: Sequence[Setting]) -> Setting:
    """Where the listed ones are left out, a 0 must not stand for the dialogue alone."""
    seen_before = bool(listed) and all(one.seen_before for one in listed)
    return Setting(number, False, seen_before, None, None, "", None)
