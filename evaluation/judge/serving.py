"""The judge of `serve --judge`, which reads dialogues as they end, under their daily cap."""

import logging
import time
from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db.models import Max, QuerySet
from django.utils import timezone

from content.bulk import split
from content.errors import InputError
from evaluation.judge.agenda import JudgePlan
from evaluation.judge.families import warn_of_kin
from evaluation.judge.panels import Panel
from evaluation.judge.prompts import pose
from evaluation.judge.rubrics import load_rubrics
from evaluation.judge.runs import Run, run_judges
from evaluation.models import ServedJudge, Tally
from evaluation.scores.backlog import find_awaited
from evaluation.transcripts.schema import StageRecord, TurnRecord
from tutors.backends import Backend, Named, parse_judge
from tutors.experiments.check import QUESTION, Check, greet_judges
from tutors.models import Experiment
from tutors.spending.caps import count_call, lend, take_back
from tutors.spending.prices import Usage, choose_cap, find_cap_rates, load_prices

# Dialogues judged on one loan, and the seconds after which no more are begun.
_BATCH, _SECONDS = 5, 120
# Seconds before the next run. A call that times out may be charged, so faults wait longer.
_AFTER_CAP, _AFTER_FAULT = 60, 300
# Ids need not commit in order, so each run looks again at so many tallies.
_OVERLAP = 1000

_log = logging.getLogger(__name__)


def try_judges(named: Sequence[Named]) -> list[Check]:
    """One small call to each, before anything is stored. Refuses one that could never answer."""
    if not named:
        return []
    judges = Panel([parse_judge(*one) for one in named]).judges
    for name, backend in judges.items():
        if lack := backend.check_key():
            raise InputError(f"A key is missing from the environment: {lack} (the judge {name}).")
    _is_paid(list(judges.values()))
    stage = StageRecord(question=QUESTION, turns=(TurnRecord(role="tutor", text=QUESTION.text),))
    prompt = pose(load_rubrics()["conduct"], stage)
    return greet_judges(judges, prompt.system, prompt.user)


def appoint(experiment: Experiment, named: Sequence[Named], checks: Sequence[Check]) -> list[str]:
    """Make these the experiment's background judges, or with none stop them. Returns warnings."""
    panel = Panel([parse_judge(*one) for one in named])
    before = ServedJudge.objects.filter(experiment=experiment).first()
    if not named:
        if not before:
            return []
        before.delete()
        return [f"With no --judge, {before} no longer reads the dialogues of {experiment.name}."]
    if not _is_own(experiment, list(panel.judges.values())):
        raise InputError(
            f"{experiment.name} declares the judge {parse_judge(experiment.judge).name}. Give "
            "--judge that backend alone, as it is declared, or change it in the admin. For a "
            "second opinion, run `tenquiz evaluate --judge`."
        )
    scorers = [*panel.judges, *filter(None, [panel.vote])]
    ServedJudge(experiment=experiment, backends=named, scorers=scorers).save()
    warnings = warn_of_kin(experiment, panel.judges)
    for check in checks:
        count_call(experiment, check.backend, check.reply, judged=True)
        warnings += check.warnings
    if before and set(before.scorers) != set(scorers):
        warnings.append(f"The judge was {before}. The new one reads every dialogue again.")
    prices = load_prices()
    return warnings + [
        f"The judge {name} has no known price, so the cap does not hold it."
        for name, backend in panel.judges.items()
        if experiment.daily_cap is not None and find_cap_rates(prices, backend) is None
    ]


def list_served(experiment: Experiment) -> list[Backend]:
    """None once the experiment declares another."""
    served = experiment.is_for_learners and ServedJudge.objects.filter(pk=experiment.pk).first()
    judges = [parse_judge(*one) for one in served.backends] if served else []
    return judges if _is_own(experiment, judges) else []


def _is_own(experiment: Experiment, judges: Sequence[Backend]) -> bool:
    return not experiment.judge or [*map(str, judges)] == [str(parse_judge(experiment.judge))]


def _is_paid(judges: Sequence[Backend]) -> bool:
    """Refuses a vote among judges of which only some have a price."""
    cap = choose_cap(judges, None)
    return cap is not None and bool(choose_cap(judges, cap))


def judge_served() -> None:
    for served in find_awaited().select_related("experiment"):
        now, row = timezone.now(), ServedJudge.objects.filter(pk=served.pk)
        # One run at a time, or a dialogue would be paid for twice. It lapses if the run is killed.
        lease = now + timedelta(seconds=settings.JOB_SECONDS)
        if not row.filter(free_at__lte=now).update(free_at=lease):
            continue
        try:
            rest = _catch_up(served, row.filter(free_at=lease))
        except Exception:
            _log.exception("Could not judge experiment %s", served.pk)
            rest = _AFTER_FAULT
        row.filter(free_at=lease).update(free_at=timezone.now() + timedelta(seconds=rest))


def _catch_up(served: ServedJudge, leased: QuerySet[ServedJudge]) -> int:
    """Returns the seconds to rest. Only what the rules could read is put to a judge."""
    experiment = served.experiment
    judges = list_served(experiment)
    if not judges or any(judge.check_key() for judge in judges):
        _log.warning("The judge of experiment %s lacks its key, or is not its own", served.pk)
        return _AFTER_FAULT
    tallies = Tally.objects.filter(
        dialogue__experiment=experiment, id__gt=served.caught_up - _OVERLAP
    )
    newest = tallies.aggregate(last=Max("id"))["last"] or 0
    plan = JudgePlan(experiment, judges, only=set(tallies.values_list("dialogue", flat=True)))
    deadline, complete = time.monotonic() + _SECONDS, True
    for batch in split(plan.list_unfinished(), _BATCH):
        if time.monotonic() > deadline or not leased.exists():
            return 0
        plan.dialogues = batch
        run = _run_on_loan(plan, judges)
        if run is None or (run.capped and not any(one.calls for one in run.accounts.values())):
            _log.info("The judge of experiment %s waits for room under the daily cap", served.pk)
            return _AFTER_CAP
        answered = any(one.judged or one.failed for one in run.accounts.values())
        if run.stopped or (run.capped and not answered):
            _log.warning("The judge of experiment %s is failing; evaluate says why", served.pk)
            return _AFTER_FAULT
        if run.capped:
            return 0
        complete &= not any(one.unanswered for one in run.accounts.values())
    if not complete:
        return _AFTER_FAULT
    leased.update(caught_up=newest)
    return 0


def _run_on_loan(plan: JudgePlan, judges: Sequence[Backend]) -> Run | None:
    if not _is_paid(judges):
        return run_judges(plan)
    if not (hold := lend(plan.experiment, judges, settings.JOB_SECONDS)):
        return None
    run = run_judges(plan, max_cost=hold.dollars)
    usage = sum((one.usage for one in run.accounts.values()), Usage())
    take_back(hold, usage, max(hold.dollars - run.unspent, 0))
    return run
