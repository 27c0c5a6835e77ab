"""How far the queues have come: by arm for analysts, and without arms for reviewers."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, Q

from evaluation.models.labels import Review, ReviewSample, Selection
from evaluation.review.queue import find_open_to, find_places
from tutors.models import Experiment


@dataclass(frozen=True, slots=True)
class ArmStatus:
    """Counts of stages."""

    selection: Selection
    arm: str
    drawn: int = 0
    labelled: int = 0
    wanted_twice: int = 0
    labelled_twice: int = 0
    skipped: int = 0
    # Skipped, and labelled by nobody since: these bias the sample.
    missing: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """Counts of places. The experiment goes by its number, since its name may name its arms."""

    experiment_id: int
    selection: Selection
    places: int
    done: int
    own: int
    waiting: int


def count_by_arm(experiment: Experiment) -> list[ArmStatus]:
    stages = (
        Review.objects.filter(sample__experiment=experiment)
        .values_list("sample__selection", "dialogue__arm__name", "dialogue", "stage")
        .annotate(
            places=Count("id", distinct=True),
            finished=Count("id", distinct=True, filter=Q(done=True)),
            skips=Count("releases", filter=Q(releases__skipped=True)),
        )
    )
    totals: dict[tuple[str, str], Counter[str]] = {}
    for selection, arm, _, _, places, finished, skips in stages:
        totals.setdefault((selection, arm), Counter()).update(
            drawn=1,
            labelled=int(finished > 0),
            wanted_twice=int(places > 1),
            labelled_twice=int(finished > 1),
            skipped=int(skips > 0),
            missing=int(skips > 0 and not finished),
        )
    return [
        ArmStatus(selection, arm, **totals[queue, arm])
        for selection in Selection
        for queue, arm in sorted(totals)
        if queue == selection
    ]


def measure_progress(experiment_id: int, selection: str, reviewer: str) -> Progress:
    places = find_places(experiment_id, selection)
    done = places.filter(done=True)
    waiting = find_open_to(reviewer, places).values("dialogue", "stage").order_by().distinct()
    return Progress(
        experiment_id,
        Selection(selection),
        places=places.count(),
        done=done.count(),
        own=done.filter(reviewer=reviewer).count(),
        waiting=waiting.count(),
    )


def list_queues(reviewer: str) -> list[Progress]:
    queues = ReviewSample.objects.values_list("experiment", "selection").distinct()
    ordered = queues.order_by("-experiment_id", "-selection")
    return [measure_progress(key, selection, reviewer) for key, selection in ordered]
