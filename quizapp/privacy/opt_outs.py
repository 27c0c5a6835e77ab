"""Keeping a person's dialogues out of analysis.

Anyone with a cohort's link can type any id. So an id is enough to opt its owner out, and never
to opt them back in: each browser can withdraw only the request that it made itself.
"""

import uuid

from django.db import transaction
from django.db.models import Q, QuerySet

from quizapp.learners import lock_learner
from quizapp.models import Dialogue, Exclusion, Learner
from quizapp.models.cohorts import Cohort, Member, OptOut
from quizapp.outside_ids import find_taken, hash_person
from quizapp.privacy.report_folder import clear_reports
from quizapp.transactions import lock_dialogues


@transaction.atomic
def set_opt_out(learner_id: uuid.UUID, *, opted_out: bool) -> None:
    member = Member.objects.exclude(outside_id="").filter(learner_id=learner_id).first()
    if member:
        lock_cohort(member.cohort)
    learner = lock_learner(learner_id)
    learners = Learner.objects.filter(id=learner_id)
    dialogues = Dialogue.objects.filter(learner=learner)
    withdrawn = not opted_out and learner.opt_outs.all().delete()[0]
    if member:
        person = hash_person(member.cohort.name, member.outside_id)
        if opted_out:
            OptOut.objects.get_or_create(person=person, learner=learner)
        if opted_out or (withdrawn and not OptOut.objects.filter(person=person).exists()):
            browsers = member.cohort.members.filter(outside_id=member.outside_id)
            learners |= Learner.objects.filter(id__in=browsers.values("learner"))
            dialogues |= find_taken(member.cohort.name, member.outside_id)
    # Learners first, which waits for any quiz that is starting.
    learners.update(opted_out=opted_out, inherited=False)
    _mark(dialogues, Exclusion.OPTED_OUT if opted_out else "")


def take_up_opt_out(member: Member) -> None:
    """One who is shown that their id has opted out relies on it, as if they had asked too."""
    person = hash_person(member.cohort.name, member.outside_id)
    if OptOut.objects.filter(person=person).exists():
        OptOut.objects.get_or_create(person=person, learner=member.learner)
        Learner.objects.filter(id=member.learner_id).update(opted_out=True)


def settle_opt_out(learner: Learner) -> None:
    """Its browser is going, so its request now stands for good. One such is enough."""
    OptOut.objects.filter(person__in=learner.opt_outs.values("person"), learner=None).delete()
    learner.opt_outs.update(learner=None)


def has_opted_out(learner_id: uuid.UUID) -> bool:
    return Learner.objects.filter(id=learner_id, opted_out=True).exists()


def is_out_elsewhere(member: Member) -> bool:
    """Whether a request stands that this browser cannot withdraw."""
    requests = OptOut.objects.filter(person=hash_person(member.cohort.name, member.outside_id))
    return requests.exclude(learner=member.learner_id).exists()


def lock_cohort(cohort: Cohort) -> None:
    """So that no browser joins with an id while another opts that id out. Before any learner's."""
    Cohort.objects.select_for_update(no_key=True).filter(id=cohort.id).first()


def _mark(dialogues: QuerySet[Dialogue], excluded: str) -> None:
    """A follow-up may be another browser's. It is out while either of the two asks for that."""
    both = Dialogue.objects.filter(Q(id__in=dialogues) | Q(follows__in=dialogues))
    if not excluded:
        held = Q(learner__opted_out=True) | Q(follows__learner__opted_out=True)
        both = both.exclude(id__in=both.filter(held, follows__isnull=False))
    keys = lock_dialogues(both.exclude(excluded=excluded))
    if Dialogue.objects.filter(id__in=keys).update(excluded=excluded) and excluded:
        transaction.on_commit(clear_reports, robust=True)
