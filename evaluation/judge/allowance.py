"""Running the judges that experiments declare, unasked, within a daily allowance."""

import logging
from datetime import date, timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from evaluation.judge.agenda import JudgePlan
from evaluation.judge.runs import run_judges
from evaluation.judge.serving import list_served
from evaluation.models import JudgeSpending
from evaluation.scores.backlog import find_ended_here
from evaluation.scores.store import is_unscored
from evaluation.transcripts.store import CHUNK
from quizapp.models import Dialogue
from tutors.backends import parse_judge
from tutors.models import Experiment
from tutors.spending.prices import find_cap_rates, load_prices

_log = logging.getLogger(__name__)


def judge_recent() -> None:
    recent = _find_recent()
    declaring = Experiment.objects.filter(id__in=recent.values("experiment")).exclude(judge="")
    # In no fixed order, so that none always finds the allowance spent.
    for experiment in declaring.order_by("?") if settings.TENQUIZ_JUDGE_DOLLARS_A_DAY else ():
        try:
            if list_served(experiment):
                continue
            keys = recent.filter(experiment=experiment).values_list("id", flat=True)
            _judge(experiment, list(keys))
        except Exception:
            _log.exception("Could not judge experiment %s", experiment.pk)


def _find_recent() -> QuerySet[Dialogue]:
    """One that the rules could not read is not put to a judge."""
    return find_ended_here().filter(
        ~is_unscored(), started_at__gt=timezone.now() - timedelta(days=1)
    )


def _judge(experiment: Experiment, keys: list[UUID]) -> None:
    backend = parse_judge(experiment.judge)
    if backend.check_key() or find_cap_rates(load_prices(), backend) is None:
        _log.warning("The judge of experiment %s needs a key and a price to run", experiment.pk)
        return
    plan = JudgePlan(experiment, [backend], only=keys)
    plan.dialogues = plan.list_unfinished()[:CHUNK]
    today = timezone.now().date()
    if not plan.dialogues or not (held := _set_aside(today)):
        return
    run = run_judges(plan, max_cost=held)
    JudgeSpending.objects.filter(day=today).update(dollars=F("dollars") - run.unspent)
    if run.stopped:
        _log.warning("The judge of experiment %s is failing; evaluate says why", experiment.pk)


@transaction.atomic
def _set_aside(day: date) -> float:
    """A run that is killed forfeits its share, so it does not get all that is left."""
    allowance = settings.TENQUIZ_JUDGE_DOLLARS_A_DAY or 0.0
    spending, _ = JudgeSpending.objects.select_for_update().get_or_create(day=day)
    held = max(min(allowance - spending.dollars, max(allowance / 10, 2.0)), 0.0)
    spending.dollars += held
    spending.save()
    return held
