"""An experiment's daily spending cap. A reply holds the most it can cost, then settles."""

import logging
import uuid
from collections.abc import Iterable, Sequence
from datetime import timedelta
from enum import Enum, auto

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from content.errors import InputError
from tutors.backends import Backend, parse_backend
from tutors.mail import mail_staff
from tutors.models import Arm, Experiment, Hold, SpendingDay
from tutors.prices import Rates, Usage, bound_cost, find_rates, load_prices, read_usage
from tutors.protocols import Protocol, StagePlan, load_protocol
from tutors.reply import Reply

# Assumed for a quiz when deciding whether another may start. The cap does not rest on these.
_USUAL_REPLIES_A_STAGE = 7.5
_USUAL_USAGE = Usage(input=1500, output=300)
_LONG_CHAT = " " * 10_000

_log = logging.getLogger(__name__)


class Room(Enum):
    NOW = auto()
    # Once what is under way has finished, perhaps.
    LATER = auto()
    NOT_TODAY = auto()


def check_prices(experiment: Experiment, arms: Iterable[Arm]) -> None:
    if experiment.daily_cap is None:
        return
    unpriced = {backend.name for backend, rates in _price_models(arms) if rates is None}
    if unpriced:
        raise InputError(
            _("A spending cap needs a price for %s: add it under Prices, or with `prices set`.")
            % ", ".join(sorted(unpriced))
        )


def find_room_for_quiz(experiment: Experiment) -> Room:
    """Call it in the transaction that starts the quiz, and before the arm is drawn.

    Every quiz is costed as the dearest arm's, so the answer cannot favour a cheap one.
    """
    if experiment.daily_cap is None:
        return Room.NOW
    stages = Protocol.model_validate(experiment.protocol or load_protocol()).stages
    day = _lock_today(experiment)
    usual, bound = day.spent / max(day.replies, 1), 0.0
    for backend, rates in _price_models(experiment.arms.all()):
        if rates is None:
            return Room.NOT_TODAY
        usual = max(usual, rates.charge(_USUAL_USAGE))
        bound = max(bound, bound_cost(backend, rates, [_LONG_CHAT]))
    # The last reply of the last quiz must still be able to hold its bound, twice for a host.
    bound *= 2 if any(stage.replies for stage in stages) else 1
    left = experiment.daily_cap - day.spent - _sum_holds(day)[1] - bound
    quiz = usual * sum(map(_expect_replies, stages))
    if quiz > left:
        return Room.NOT_TODAY
    under_way = experiment.dialogues.filter(due_at__isnull=False).count()
    return Room.NOW if quiz * (under_way + 1) <= left else Room.LATER


@transaction.atomic
def reserve(
    experiment: Experiment, key: uuid.UUID, backend: Backend, texts: Sequence[str], calls: int = 1
) -> Room:
    """Hold, under `key`, the most that so many calls with these texts can cost."""
    assert experiment.daily_cap is not None
    rates = find_rates(load_prices(), backend.name)
    if rates is None:
        return Room.NOT_TODAY
    bound = calls * bound_cost(backend, rates, texts)
    day = _lock_today(experiment)
    open_holds, lapsed = _sum_holds(day)
    left = experiment.daily_cap - day.spent - lapsed
    if bound > left:
        return Room.NOT_TODAY
    if bound > left - open_holds:
        return Room.LATER
    until = timezone.now() + timedelta(seconds=calls * settings.TENQUIZ_REPLY_SECONDS)
    day.holds.create(id=key, dollars=bound, rates=rates.as_json(), until=until)
    return Room.NOW


@transaction.atomic
def settle(key: uuid.UUID, reply: Reply | None) -> None:
    """Replace a hold by the real cost, or by its bound where that is unknown. Safe to repeat."""
    hold = Hold.objects.select_for_update().filter(id=key).first()
    if hold is None:
        return
    usage = read_usage(reply) if reply else None
    cost = hold.dollars if usage is None else Rates.model_validate(hold.rates).charge(usage)
    SpendingDay.objects.filter(id=hold.day_id).update(
        spent=F("spent") + cost, replies=F("replies") + int(cost > 0)
    )
    hold.delete()


def release(key: uuid.UUID) -> None:
    """For a call that was never made."""
    Hold.objects.filter(id=key).delete()


def report_reached(experiment: Experiment) -> None:
    """Tell staff, once a day for each size of the cap."""
    day, _new = experiment.spending.get_or_create(date=timezone.now().date())
    untold = experiment.spending.filter(id=day.id).exclude(reached_cap=experiment.daily_cap)
    if not untold.update(reached_cap=experiment.daily_cap):
        return
    news = f"The daily spending cap of {experiment.name!r} has turned a learner away."
    _log.warning("%s", news)
    advice = "Raise the cap in the admin, and check that every model still has a price."
    spent = f"Spent today: {describe_spending(experiment)}"
    mail_staff("A spending cap is reached", news, spent, advice)


def list_reached() -> QuerySet[SpendingDay]:
    return SpendingDay.objects.select_related("experiment").filter(
        date=timezone.now().date(),
        reached_cap=F("experiment__daily_cap"),
        experiment__status=Experiment.Status.RUNNING,
    )


def describe_spending(experiment: Experiment) -> str:
    if experiment.daily_cap is None:
        return _("not counted, as there is no daily cap")
    day = SpendingDay.objects.filter(experiment=experiment.pk, date=timezone.now().date()).first()
    held, lapsed = _sum_holds(day) if day else (0, 0)
    return _("$%(spent).2f of $%(cap).2f (UTC day), and $%(held).2f held for replies under way") % {
        "spent": lapsed + (day.spent if day else 0),
        "cap": experiment.daily_cap,
        "held": held,
    }


def _expect_replies(stage: StagePlan) -> float:
    """A budget of turns is taken to be spent in full."""
    if not stage.tutor:
        return 0
    if stage.turns is None:
        return _USUAL_REPLIES_A_STAGE
    return min(stage.turns, settings.TENQUIZ_MESSAGES_A_DIALOGUE) + stage.tutor_opens


def _price_models(arms: Iterable[Arm]) -> list[tuple[Backend, Rates | None]]:
    prices = load_prices()
    backends = (parse_backend(a.backend, a.options) for a in arms if a.weight and not a.scripted)
    return [(backend, find_rates(prices, backend.name)) for backend in backends]


def _lock_today(experiment: Experiment) -> SpendingDay:
    days = SpendingDay.objects.select_for_update(no_key=True)
    return days.get_or_create(experiment=experiment, date=timezone.now().date())[0]


def _sum_holds(day: SpendingDay) -> tuple[float, float]:
    """Those that may yet settle, and those whose process must have died."""
    is_open = Q(until__gt=timezone.now())
    sums = day.holds.aggregate(
        open=Sum("dollars", filter=is_open, default=0.0),
        lapsed=Sum("dollars", filter=~is_open, default=0.0),
    )
    return sums["open"], sums["lapsed"]
