"""Taking a learner's dialogues out of analysis, or out of the database."""

import uuid
from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import F, Q, QuerySet

from quizapp.models import Dialogue, Erasure, Exclusion, Learner
from quizapp.report_folder import clear_reports
from tutors.models import Experiment

# A checkpoint holds up every writer while it waits for a long read to end.
_CHECKPOINT_WAIT_MS = 250


class Drawn(NamedTuple):
    experiment_id: int
    arm_id: int
    period: int | None
    probability: float | None


class Counts(NamedTuple):
    dialogues: int
    learners: int


@transaction.atomic
def set_opt_out(learner_id: uuid.UUID, *, opted_out: bool) -> None:
    learner = _lock_learner(learner_id)
    learner.opted_out = opted_out
    learner.save(update_fields=["opted_out"])
    excluded = Exclusion.OPTED_OUT if opted_out else ""
    changing = _lock(learner.dialogues.exclude(excluded=excluded))
    if Dialogue.objects.filter(id__in=changing).update(excluded=excluded) and opted_out:
        transaction.on_commit(clear_reports, robust=True)


@transaction.atomic
def erase_learner(learner_id: uuid.UUID, *, successor: uuid.UUID) -> None:
    """An opt-out passes to the browser's next id."""
    learner = _lock_learner(learner_id)
    erase_dialogues(learner.dialogues.all(), Exclusion.DELETED)
    if learner.opted_out:
        Learner.objects.create(id=successor, opted_out=True)
    learner.delete()


@transaction.atomic
def erase_dialogues(dialogues: QuerySet[Dialogue], reason: Exclusion) -> int:
    """Whatever holds their words cascades from them, and is written only under their locks."""
    keys = _lock(dialogues)
    if not keys:
        return 0
    doomed = Dialogue.objects.filter(id__in=keys)
    for drawn, counts in count_leaving(doomed, Dialogue.objects.exclude(id__in=keys)).items():
        place = drawn._asdict() | {"reason": reason}
        # Two erasures at once may each add a row. Readers add them up.
        row = Erasure.objects.filter(**place).first() or Erasure.objects.create(**place)
        Erasure.objects.filter(pk=row.pk).update(
            dialogues=F("dialogues") + counts.dialogues, learners=F("learners") + counts.learners
        )
    doomed.delete()
    transaction.on_commit(clear_reports, robust=True)
    transaction.on_commit(empty_journal, robust=True)
    return len(keys)


def count_leaving(leaving: QuerySet[Dialogue], staying: QuerySet[Dialogue]) -> dict[Drawn, Counts]:
    """Previews aside. A learner counts once in an experiment, if nothing of theirs stays."""
    same_learner = Q(learner__in=leaving.values("learner"))
    same_name = Q(
        external_learner__in=leaving.exclude(external_learner="").values("external_learner")
    )
    met = {who for who, _ in _list_draws(staying.filter(same_learner | same_name))}
    dialogues: Counter[Drawn] = Counter()
    learners: Counter[Drawn] = Counter()
    for who, drawn in _list_draws(leaving):
        dialogues[drawn] += 1
        learners[drawn] += who not in met
        met.add(who)
    # In one order, so that two erasures at once cannot deadlock.
    return {one: Counts(dialogues[one], learners[one]) for one in sorted(dialogues, key=repr)}


def mark_withdrawals(experiment: Experiment) -> tuple[Any, ...]:
    """Changes whenever one of its dialogues is erased or opted out."""
    excluded = experiment.dialogues.exclude(excluded="").order_by("id").values_list("id")
    return sum(experiment.erasures.values_list("dialogues", flat=True)), *excluded


def empty_journal() -> None:
    """SQLite's write-ahead log holds old copies of pages until it is cut back."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return
    with connection.cursor() as cursor:
        [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute(f"PRAGMA busy_timeout = {_CHECKPOINT_WAIT_MS}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")


def _list_draws(dialogues: QuerySet[Dialogue]) -> Iterable[tuple[object, Drawn]]:
    counted = dialogues.filter(origin=F("experiment__origin")).order_by("started_at", "id")
    rows = counted.values_list("external_learner", "learner", "id", *Drawn._fields)
    for name, learner, key, *drawn in rows:
        yield (drawn[0], name or learner or key), Drawn(*drawn)


def _lock_learner(learner_id: uuid.UUID) -> Learner:
    """A start takes the same lock, so no new dialogue slips past."""
    return Learner.objects.select_for_update().get_or_create(id=learner_id)[0]


def _lock(dialogues: QuerySet[Dialogue]) -> list[uuid.UUID]:
    """In the order in which scorers lock them."""
    return list(dialogues.order_by("id").select_for_update().values_list("id", flat=True))
