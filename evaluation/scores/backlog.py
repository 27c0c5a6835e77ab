"""Finding and scoring the dialogues that end here. The chat never calls this."""

import logging
import time
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, InterfaceError, OperationalError
from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils import timezone

from evaluation.models import QuestionHealth, ScoringAttempt, ServedJudge, Tally
from evaluation.scores.by_rules import score_dialogues
from evaluation.scores.store import find_newest_time, is_unscored
from quizapp.dialogue.events import Kind
from quizapp.models import Dialogue, Event
from tutors.models import Experiment, Origin

_RECENT_EVENTS = 10_000
_FIRST_WAIT, _LONGEST_WAIT = 5, 24 * 3600

_log = logging.getLogger(__name__)


def find_ended_here() -> QuerySet[Dialogue]:
    """Imported and simulated dialogues are left to the commands that brought them."""
    served = Dialogue.objects.filter(origin__in=[Origin.LIVE, Origin.PREVIEW])
    imports = Experiment.objects.filter(source=Experiment.Source.IMPORT)
    return served.filter(ended=True, excluded="").exclude(experiment__in=imports)


def score_recent() -> None:
    """Reads only the end of the log, so its cost does not grow with what is stored."""
    newest = Event.objects.aggregate(last=Max("id"))["last"] or 0
    endings = Event.objects.filter(id__gt=newest - _RECENT_EVENTS, kind=Kind.ENDED)
    _score_each(find_unscored().filter(id__in=endings.values("dialogue")), seconds=5)


def score_missed() -> None:
    """What ended while nothing was scoring, or was scored by older rules."""
    _score_each(find_unscored(), seconds=60)


def find_unscored() -> QuerySet[Dialogue]:
    waiting = ScoringAttempt.objects.filter(pk=OuterRef("pk"), retry_at__gt=timezone.now())
    return find_ended_here().filter(is_unscored(), ~Exists(waiting))


def find_awaited() -> QuerySet[ServedJudge]:
    """The background judges that are free, and for which the rules have scored something new."""
    new = Tally.objects.filter(dialogue__experiment=OuterRef("pk"), id__gt=OuterRef("caught_up"))
    return ServedJudge.objects.filter(Exists(new), free_at__lte=timezone.now())


def is_health_stale() -> bool:
    scored = find_newest_time()
    measured = QuestionHealth.objects.aggregate(last=Max("measured_at"))["last"]
    if not scored or not measured:
        return bool(scored or measured)
    # Edits and erasures move the figures too, and add no score.
    return bool(measured < max(scored, timezone.now() - timedelta(days=1)))


def _score_each(dialogues: QuerySet[Dialogue], seconds: float) -> None:
    keys = list(dialogues.values_list("id", flat=True))
    deadline = time.monotonic() + seconds
    for key in keys:
        if time.monotonic() > deadline:
            return
        if not _claim(key):
            continue
        try:
            score_dialogues([key])
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            _log.exception("Could not score dialogue %s", key)
        else:
            ScoringAttempt.objects.filter(pk=key).delete()


def _claim(key: UUID) -> bool:
    """The wait is set first, so that it holds even if the dialogue kills the process."""
    now = timezone.now()
    # It may have been erased since it was listed.
    with suppress(IntegrityError):
        attempt, _ = ScoringAttempt.objects.get_or_create(pk=key, defaults={"retry_at": now})
        wait = timedelta(seconds=min(_FIRST_WAIT * 4**attempt.tries, _LONGEST_WAIT))
        free = ScoringAttempt.objects.filter(pk=key, retry_at__lte=now)
        return free.update(tries=attempt.tries + 1, retry_at=now + wait) == 1
    return False
