"""All or nothing for an import that takes many transactions: its rows are hidden until the end."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from content.bulk import alone, delete_in_batches, short_transaction, split
from evaluation.exchange.inferred_checks import infer_checks
from evaluation.experiments.expectations import read_expected
from evaluation.models import Arrival, Label
from quizapp.models import Dialogue
from quizapp.transactions import lock_dialogues
from tutors.metrics import TRANSFER

# As a dialogue's `excluded`, which every reader obeys.
ARRIVING = "arriving"
_LABELS, _SHOWN, _DELETED = 300, 2000, 30


@contextmanager
def importing_alone() -> Iterator[None]:
    """One import at a time, so that an unfinished one is known to be dead, and can be settled."""
    with alone("import"):
        _settle_all()
        try:
            yield
        except Exception:
            _settle_all()
            raise


def add_labels(arrival: Arrival, labels: Iterable[Label]) -> None:
    for batch in split(labels, _LABELS):
        for label in batch:
            label.arrival = arrival.pk
        with short_transaction():
            # A learner may have erased theirs since the file was checked.
            there = Dialogue.objects.filter(pk__in={label.dialogue_id for label in batch})
            keys = set(lock_dialogues(there))
            Label.objects.bulk_create(label for label in batch if label.dialogue_id in keys)


def show(arrival: Arrival) -> None:
    """Safe to repeat. Commands refuse the experiment until its arrival is gone."""
    if arrival.has_dialogues:
        experiment = arrival.experiment
        hidden = experiment.dialogues.filter(excluded=ARRIVING)
        for keys in split(list(hidden.values_list("pk", flat=True)), _SHOWN):
            with short_transaction():
                Dialogue.objects.filter(pk__in=keys).update(excluded="")
        infer_checks(experiment)
        if not experiment.primary_metric:
            checked = any(one.checks for one in read_expected(experiment).values())
            experiment.primary_metric = TRANSFER if checked else "solved_unaided"
            experiment.save(update_fields=["primary_metric"])
    arrival.delete()


def _settle_all() -> None:
    for arrival in Arrival.objects.select_related("experiment"):
        (show if arrival.is_whole else _take_back)(arrival)


def _take_back(arrival: Arrival) -> None:
    experiment = arrival.experiment
    delete_in_batches(Label.stored.filter(arrival=arrival.pk), _LABELS)
    delete_in_batches(experiment.dialogues.filter(excluded=ARRIVING), _DELETED)
    with short_transaction():
        experiment.arms.filter(name__in=arrival.made_arms).delete()
        (experiment if arrival.made_experiment else arrival).delete()
