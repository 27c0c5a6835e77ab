"""Where whole cohorts are drawn: each gets its arm when its first learner starts, and keeps it."""

import random

from django.db.models import Q
from django.utils.translation import gettext as _

from content.errors import InputError
from quizapp.models.cohorts import Cohort, CohortDraw, Member
from tutors.experiments.blocks import draw_block
from tutors.experiments.factors import number_name
from tutors.experiments.lifecycle import list_paused, lock_experiment
from tutors.experiments.routing import find_open_period
from tutors.models import Experiment

_random = random.SystemRandom()


def explain_refusal(experiment: Experiment | None, member: Member | None) -> str:
    """Why this learner cannot start now. Any other tutor would blur what their class was given."""
    if experiment is None or experiment.unit != Experiment.Unit.COHORT:
        return ""
    if member is None:
        return _("Quizzes here are for classes just now. Open your class's link to start one.")
    draw = _find(experiment, member.cohort)
    if draw and list_paused().filter(arm=draw.arm).exists():
        return _("Your group's tutor is not available just now. Please tell your teacher.")
    return ""


def check_admitted(experiment: Experiment, member: Member | None) -> None:
    if refusal := explain_refusal(experiment, member):
        raise InputError(refusal)


def draw_cohort(experiment: Experiment, cohort: Cohort) -> CohortDraw | None:
    """In the transaction that starts a quiz. None if the experiment was paused a moment ago."""
    if draw := _find(experiment, cohort):
        return draw if find_open_period(experiment) else None
    lock_experiment(experiment)
    if not (period := find_open_period(experiment)):
        return None
    # Again, since a classmate may have held the lock.
    if draw := _find(experiment, cohort):
        return draw
    # A block goes on after a pause, or a study paused each night would have no balance.
    alike = [one.number for one in experiment.periods.all() if one.shares == period.shares]
    last = experiment.draws.filter(period__in=alike).last()
    name, *rest = (last and last.rest) or draw_block(period.shares, _random)
    taken = set(experiment.draws.values_list("name", flat=True))
    return experiment.draws.create(
        cohort=cohort,
        name=number_name(cohort.name[:190], taken) if cohort.name in taken else cohort.name,
        arm=experiment.arms.get(name=name),
        period=period.number,
        probability=period.shares[name],
        rest=rest,
    )


def _find(experiment: Experiment, cohort: Cohort) -> CohortDraw | None:
    """One that was deleted and made again under its name is the same class to a report."""
    own = Q(cohort=cohort) | Q(cohort=None, name=cohort.name)
    return experiment.draws.filter(own).select_related("arm").last()
