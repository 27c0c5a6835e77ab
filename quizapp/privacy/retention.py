"""Erasing what has been kept for long enough."""

from datetime import datetime, timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Q
from django.utils import timezone

from content.bulk import short_transaction, split
from quizapp.models import Dialogue, Exclusion, Learner
from quizapp.models.cohorts import Member
from quizapp.models.flags import Flag
from quizapp.privacy.erasure import erase_dialogues
from quizapp.privacy.report_folder import KEEP_SECONDS, clear_reports
from quizapp.privacy.sqlite_scraps import remove_scraps
from tutors.models import Origin

# A batch is one transaction, short enough that chats do not notice it.
_BATCH = 100
_MOST_BATCHES = 100


def apply_retention() -> int:
    """Returns how many dialogues were erased. A long backlog takes several calls."""
    erased = 0
    if settings.TENQUIZ_RETENTION_DAYS:
        cutoff = timezone.now() - timedelta(days=settings.TENQUIZ_RETENTION_DAYS)
        erased = _expire_dialogues(cutoff)
        _forget_learners(cutoff)
    SessionStore.clear_expired()
    clear_reports(older_than=KEEP_SECONDS)
    # Also for a learner's own deletion, whose try fails while a report is reading.
    remove_scraps(when_idle=True)
    return erased


def _expire_dialogues(cutoff: datetime) -> int:
    old = Dialogue.objects.filter(origin__in=[Origin.LIVE, Origin.PREVIEW], started_at__lt=cutoff)
    # A call for help must not vanish unread.
    unread = Flag.objects.filter(handled_at=None).values("dialogue")
    old = old.exclude(id__in=unread).exclude(follow_up__in=unread)
    keys = list(old.order_by("started_at").values_list("id", flat=True)[: _BATCH * _MOST_BATCHES])
    erased = 0
    for batch in split(keys, _BATCH):
        with short_transaction():
            erased += erase_dialogues(old.filter(id__in=batch), Exclusion.EXPIRED)
    return erased


def _forget_learners(cutoff: datetime) -> None:
    """Of one who opted out and may come back, that alone is kept, or they would be analysed."""
    bare = Learner.objects.filter(dialogues=None, created_at__lt=cutoff)
    Member.objects.filter(learner__in=bare.filter(opted_out=True)).delete()
    bare.filter(opted_out=True, inherited=False).update(inherited=True)
    idle = bare.filter(Q(opted_out=False) | Q(ended=True))
    keys = list(idle.values_list("id", flat=True)[: _BATCH * _MOST_BATCHES])
    for some in split(keys, _BATCH):
        with short_transaction():
            batch = Learner.objects.filter(id__in=some)
            locked = list(batch.select_for_update(skip_locked=True).values_list("id", flat=True))
            # Asked again under the lock, since one may have just started a quiz.
            idle.filter(id__in=locked).delete()
