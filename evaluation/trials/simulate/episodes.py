"""A simulation's plan: every learner with every arm, under every wording of its prompt."""

import math
from collections.abc import Sequence
from itertools import product

from content.errors import InputError
from evaluation.trials.plans import Job, TrialPlan, check_size
from evaluation.trials.simulate.cohort import Mix, Pupil, draw_pupils
from evaluation.trials.simulate.sitting import Sitting
from evaluation.words import digest
from tutors.backends import Backend, parse_backend, without_secrets
from tutors.experiments.lifecycle import check_fit
from tutors.metrics import TRANSFER
from tutors.models import Arm
from tutors.protocols import Protocol


def plan_simulation(
    arms: Sequence[Arm],
    protocol: Protocol,
    mix: Mix,
    *,
    dialogues: int,
    seed: int,
    rewordings: int,
    actor: Backend | None,
    primary_metric: str,
    judge: str,
) -> TrialPlan:
    """`dialogues` is rounded up to a whole number of learners."""
    _check_players(arms, protocol, actor, rewordings)
    wordings: Sequence[int | None] = range(rewordings + 1) if rewordings else [None]
    each = len(arms) * len(wordings)
    size = math.ceil(dialogues / each)
    check_size(size * each)
    pupils = draw_pupils(size, seed, protocol, mix)
    # Only a trial that ranks the checks has an effect planted in them.
    planted = primary_metric == TRANSFER
    if planted and protocol.checks and not any(pupil.protocol.checks for pupil in pupils):
        raise InputError(f"No topic to be played has the checks that {protocol.name} asks for.")
    called = [_list_called(arm, actor) for arm in arms]
    jobs = []
    for pupil, wording, (place, arm) in product(pupils, wordings, enumerate(arms)):
        key = f"{pupil.name}-arm{place + 1}" + f"-wording{wording}" * (wording is not None)
        sitting = Sitting(key, pupil, arm, 1 / len(arms), wording, actor, planted)
        jobs.append(Job(key, pupil.name, (arm.name,), called[place], sitting.play))
    settings = {
        "seed": seed,
        "learners": size,
        "learner": [actor.name, without_secrets(actor.options.as_json())] if actor else "scripted",
        "personas": mix.personas,
        "perturbations": [mix.perturbed, mix.perturbations],
        "rewordings": rewordings,
        "protocol": [protocol.name, digest(protocol.as_json(), 12)],
        "primary metric": primary_metric,
        "questions": digest([_describe(pupil) for pupil in pupils], 12),
    }
    return TrialPlan("simulate", primary_metric, arms, settings, jobs, protocol.as_json(), judge)


def _check_players(
    arms: Sequence[Arm], protocol: Protocol, actor: Backend | None, rewordings: int
) -> None:
    check_fit(protocol, arms)
    if protocol.needs_model and actor is None:
        raise InputError(f"Scripted learners cannot play {protocol.name}: add --learner BACKEND.")
    if rewordings and all(arm.scripted for arm in arms):
        raise InputError("--rewordings needs a model among the arms: a script has no prompt.")


def _list_called(arm: Arm, actor: Backend | None) -> tuple[Backend, ...]:
    tutor = None if arm.scripted else parse_backend(arm.backend, arm.options)
    return tuple(filter(None, (tutor, actor)))


def _describe(pupil: Pupil) -> list[object]:
    return [pupil.language, *((stage.difficulty, stage.question) for stage in pupil.stages)]
