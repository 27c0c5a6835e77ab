"""What each dialogue was to be asked with no tutor, however little of that its log holds."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from django.db.models import CharField, Max, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from evaluation.scores.indicators import TRANSFER
from evaluation.transcripts.remits import choose_protocol, list_plans, list_remits, read_follow_up
from evaluation.transcripts.store import find_dialogues, find_drawn
from tutors.models import Experiment
from tutors.protocols.schema import FollowUpPlan


class Expected(NamedTuple):
    # The numbers of its checks. Empty where its topic gave the lesson alone.
    checks: tuple[int, ...]
    offer: FollowUpPlan | None
    started_at: datetime | None
    # The key of its follow-up, once that is taken.
    follow_up: str | None

    @property
    def due_at(self) -> datetime | None:
        """A follow-up with no date to count from is taken to be due."""
        if self.offer and self.started_at and not self.follow_up:
            return self.started_at + timedelta(days=self.offer.opens_days)
        return None

    @property
    def is_open(self) -> bool:
        """Whether its follow-up can yet be taken, now or later."""
        if self.offer and self.started_at and not self.follow_up:
            return timezone.now() < self.started_at + timedelta(days=self.offer.closes_days)
        return False


def list_checks(protocol: Mapping[str, Any]) -> tuple[int, ...]:
    return tuple(n for n, remit in enumerate(list_remits(protocol), 1) if remit.covers(TRANSFER))


def read_expected(experiment: Experiment) -> dict[str, Expected]:
    """By the key of each dialogue that was drawn."""
    usual = experiment.protocol

    @cache
    def read(text: str) -> tuple[tuple[int, ...], FollowUpPlan | None]:
        own = json.loads(text)
        offer = read_follow_up(own if list_plans(own) or "follow_up" in own else usual)
        return list_checks(choose_protocol(own, usual)), offer

    rows = find_drawn(experiment).values_list(
        *(Cast("id", CharField()), Cast("protocol", TextField())),
        *("started_at", Cast("follow_up__id", CharField())),
    )
    found = {key: Expected(*read(text), *rest) for key, text, *rest in rows.iterator()}
    if any(one.follow_up and not one.offer for one in found.values()):
        # These protocols are silent on follow-ups. Those who came back must not count alone.
        taken = find_dialogues(experiment).exclude(follows=None)
        size = taken.aggregate(most=Max("stages__number"))["most"] or 1
        offer = FollowUpPlan().model_copy(update={"questions": size})
        return {key: one._replace(offer=one.offer or offer) for key, one in found.items()}
    return found


def find_next_due(expected: Iterable[Expected]) -> datetime | None:
    now = timezone.now()
    return min((at for one in expected if (at := one.due_at) and at > now), default=None)
