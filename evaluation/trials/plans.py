"""What a trial is to play, and its record in the database."""

import json
import random
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from content.errors import InputError
from evaluation.experiments.lookup import check_name
from evaluation.models import Trial
from evaluation.transcripts.design import MOST_ARMS
from evaluation.trials.recorder import Recorder
from evaluation.words import join
from tutors.backends import Backend, without_address
from tutors.experiments.factors import number_name
from tutors.models import Arm, Experiment, Origin

MOST_EPISODES = 100_000


@dataclass(frozen=True)
class Job:
    """One episode. `play` may not touch the database, and must depend on the seed alone."""

    key: str
    block: str
    arms: tuple[str, ...]
    # The models that it calls. It is not begun once one of them is lost.
    backends: tuple[Backend, ...]
    play: Callable[[Recorder], Awaitable[None]]


@dataclass(frozen=True)
class TrialPlan:
    kind: str
    primary_metric: str
    # Unsaved. A scripted arm's backend starts with "scripted:".
    arms: Sequence[Arm]
    # JSON. Reports print it, so it holds no address, and a later run must match it.
    settings: Mapping[str, Any]
    # Block by block, so that a run which stops early has treated the arms alike.
    jobs: Sequence[Job]
    protocol: Mapping[str, Any] | None = None
    # The one that `evaluate` uses unasked.
    judge: str = ""

    @property
    def backends(self) -> list[Backend]:
        return list(dict.fromkeys(backend for job in self.jobs for backend in job.backends))


def seed_random(seed: int, *names: object) -> random.Random:
    """A stream of its own for each purpose, whatever the order in which episodes run."""
    return random.Random(json.dumps([seed, *map(str, names)]))


def name_arms(names: Iterable[str]) -> list[str]:
    """A backend that is named twice plays as two arms."""
    named: list[str] = []
    for name in names:
        named.append(number_name(name[:190], named))
    if len(named) > MOST_ARMS:
        raise InputError(f"A trial takes at most {MOST_ARMS} arms.")
    return named


def check_size(episodes: int) -> None:
    """Call it before the jobs are built."""
    if episodes > MOST_EPISODES:
        raise InputError(f"That makes {episodes:,} episodes; a trial takes {MOST_EPISODES:,}.")


@transaction.atomic
def open_trial(name: str, plan: TrialPlan) -> Trial:
    """A new trial, or the one of that name if it was begun with this very plan."""
    check_name(name)
    settings = json.loads(json.dumps(plan.settings))
    experiment = Experiment.objects.filter(name=name).first()
    if experiment is None:
        return _create(name, plan, settings)
    trial = Trial.objects.filter(experiment=experiment, kind=plan.kind).first()
    if trial is None:
        raise InputError(f"{name!r} is another kind of experiment; choose another --experiment.")
    was = trial.settings | {"arms": _identify(experiment.arms.all())}
    now = settings | {"arms": _identify(plan.arms)}
    if changed := sorted(one for one in was | now if was.get(one) != now.get(one)):
        raise InputError(
            f"The trial {name!r} was begun with different {join(changed)}. "
            "Repeat its command to carry on, or choose another --experiment."
        )
    return trial


def _identify(arms: Iterable[Arm]) -> list[tuple[object, ...]]:
    """A server may come back at another address."""
    return [(arm.name, without_address(arm.backend), arm.options, arm.prompt_id) for arm in arms]


def _create(name: str, plan: TrialPlan, settings: dict[str, Any]) -> Trial:
    # Stopped from the start, so that no learner can ever be sent to it.
    experiment = Experiment.objects.create(
        name=name,
        status=Experiment.Status.STOPPED,
        source=Experiment.Source.TRIAL,
        origin=Origin.SIMULATED,
        primary_metric=plan.primary_metric,
        protocol=plan.protocol or {},
        judge=plan.judge,
    )
    for arm in plan.arms:
        arm.experiment = experiment
        arm.save()
    return Trial.objects.create(
        experiment=experiment, kind=plan.kind, settings=settings, planned=len(plan.jobs)
    )
