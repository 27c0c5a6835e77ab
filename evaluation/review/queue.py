"""Handing out places in a queue. Every change happens under the experiment's lock."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from evaluation.models.labels import Release, Review, Selection
from tutors.models import Experiment

CLAIM_LASTS = timedelta(minutes=30)
_SAME_STAGE = {"dialogue": OuterRef("dialogue"), "stage": OuterRef("stage")}


def lock_queues(experiment_id: int) -> None:
    # `no_key` lets learners go on starting dialogues that refer to this row.
    Experiment.objects.select_for_update(no_key=True).get(pk=experiment_id)


def find_places(experiment_id: int, selection: str) -> QuerySet[Review]:
    return Review.objects.filter(sample__experiment=experiment_id, sample__selection=selection)


def find_open_to(reviewer: str, places: QuerySet[Review]) -> QuerySet[Review]:
    """Their unfinished places, and the free ones of stages that they neither hold nor skipped."""
    held = places.filter(reviewer=reviewer, **_SAME_STAGE)
    skipped = places.filter(releases__reviewer=reviewer, releases__skipped=True, **_SAME_STAGE)
    fresh = _is_free() & ~Exists(held) & ~Exists(skipped)
    return places.filter(Q(reviewer=reviewer, done=False) | fresh)


@transaction.atomic
def claim_next(experiment_id: int, selection: str, reviewer: str) -> Review | None:
    """Strictly in order, so that whatever has been finished is itself a random sample."""
    lock_queues(experiment_id)
    if selection == Selection.DISPUTED:
        withdraw_disputes(experiment_id)
    waiting = find_open_to(reviewer, find_places(experiment_id, selection))
    place = waiting.filter(reviewer=reviewer).first() or waiting.first()
    return place and _hand_over(place, reviewer)


def find_place(key: int, reviewer: str) -> Review | None:
    """A place that they hold or once held. Nobody chooses a stage by typing its address."""
    theirs = Q(reviewer=reviewer) | Q(releases__reviewer=reviewer)
    place = Review.objects.select_related("sample__experiment").filter(theirs, pk=key).first()
    return place and (_find_twins(place).filter(reviewer=reviewer).first() or place)


def find_finished(reviewer: str) -> QuerySet[Review]:
    return Review.objects.filter(reviewer=reviewer, done=True).order_by("-id")


def find_skipped(reviewer: str) -> QuerySet[Review]:
    """What they skipped, and nobody has labelled since."""
    theirs = Review.objects.filter(releases__reviewer=reviewer, releases__skipped=True, done=False)
    return theirs.distinct().order_by("-id")


@transaction.atomic
def take_back(place: Review, reviewer: str) -> Review:
    """The place to save their answers in. If another has theirs by now, they get an extra one."""
    lock_queues(place.sample.experiment_id)
    twins = _find_twins(place)
    own = twins.filter(reviewer=reviewer).first() or twins.filter(_is_free()).first()
    extra = Review(
        sample=place.sample,
        dialogue_id=place.dialogue_id,
        stage=place.stage,
        position=place.position,
    )
    return _hand_over(own or extra, reviewer)


@transaction.atomic
def skip_place(place: Review, reviewer: str) -> None:
    """Others may still label it, which is all that keeps the skip from biasing the sample."""
    lock_queues(place.sample.experiment_id)
    held = Review.objects.filter(pk=place.pk, reviewer=reviewer, done=False)
    if held.update(reviewer="", claimed_at=None, answers={}):
        Release.objects.create(review=place, reviewer=reviewer, skipped=True)


def close_place(place: Review, reviewer: str) -> None:
    """For a stage that turns out to have nothing to ask."""
    Review.objects.filter(pk=place.pk, reviewer=reviewer).update(done=True)


def withdraw_disputes(experiment_id: int) -> None:
    """A stage that is drawn at random leaves the disputed queue, unless someone has begun it."""
    drawn = find_places(experiment_id, Selection.RANDOM).filter(**_SAME_STAGE)
    find_places(experiment_id, Selection.DISPUTED).filter(_is_free(), Exists(drawn)).delete()


def _is_free() -> Q:
    lapsed = Q(claimed_at__lt=timezone.now() - CLAIM_LASTS)
    return Q(done=False) & (Q(reviewer="") | lapsed)


def _find_twins(place: Review) -> QuerySet[Review]:
    return Review.objects.filter(sample=place.sample, dialogue=place.dialogue_id, stage=place.stage)


def _hand_over(place: Review, reviewer: str) -> Review:
    if place.reviewer not in ("", reviewer):
        Release.objects.create(review=place, reviewer=place.reviewer, skipped=False)
        place.answers = {}
    place.reviewer, place.claimed_at = reviewer, timezone.now()
    place.save()
    if place.sample.selection == Selection.RANDOM:
        # A correction made there would replace their random labels with disputed ones.
        disputed = find_places(place.sample.experiment_id, Selection.DISPUTED)
        disputed.filter(dialogue=place.dialogue_id, stage=place.stage, reviewer=reviewer).delete()
    return place
