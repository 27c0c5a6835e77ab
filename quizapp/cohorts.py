"""Joining and leaving a cohort. A browser that changes hands gets a new learner id."""

import unicodedata
import uuid
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from content.errors import InputError
from quizapp.models import Learner
from quizapp.models.cohorts import Cohort, Member
from quizapp.throttling import name_network, take_turn

_ID_CHARS = 200
_MINUTE = timedelta(minutes=1)


class TooManyGuesses(InputError):
    pass


def find_member(learner_id: uuid.UUID) -> Member | None:
    return Member.objects.select_related("cohort").filter(learner_id=learner_id).first()


def check_open(cohort: Cohort) -> None:
    if cohort.closed:
        raise InputError(_("This group is closed, so no new quiz can start in it."))


def read_outside_id(cohort: Cohort, given: list[str]) -> str:
    """`given` is every value that the link has for the cohort's parameter."""
    if not cohort.id_parameter:
        return ""
    # A panel may append its own value to a link that was copied with an empty one.
    ids = {text.strip() for text in given} - {""}
    text = ids.pop() if len(ids) == 1 else ""
    # A placeholder that the panel left unfilled would make everyone one learner.
    if not text or len(text) > _ID_CHARS or not text.isprintable() or "{" in text:
        raise InputError(_("Your id is missing from this link, or damaged. Ask for a new link."))
    return text


@transaction.atomic
def check_code(cohort: Cohort, typed: str, learner_id: uuid.UUID, address: str) -> bool:
    """A browser that is held back uses none of the guesses that its school shares."""
    if not cohort.access_code:
        return True
    limits = {
        f"browser:{learner_id}": settings.TENQUIZ_LEARNER_GUESSES_A_MINUTE,
        f"network:{name_network(address)}": settings.TENQUIZ_ADDRESS_GUESSES_A_MINUTE,
    }
    if not all(take_turn(f"code:{cohort.id}:{who}", most, _MINUTE) for who, most in limits.items()):
        raise TooManyGuesses(_("Too many wrong codes. Wait a minute, then try again."))
    right = constant_time_compare(_fold(typed), _fold(cohort.access_code))
    # Counted first, so that simultaneous guesses queue. A right one is then given back.
    transaction.set_rollback(right)
    return right


@transaction.atomic
def join(learner_id: uuid.UUID, cohort: Cohort, outside_id: str) -> uuid.UUID:
    """Returns the id that the browser has from now on."""
    member = find_member(learner_id)
    if member and (member.cohort, member.outside_id) != (cohort, outside_id):
        learner_id = leave(member)
    learner, _new = Learner.objects.get_or_create(id=learner_id)
    Member.objects.update_or_create(
        learner=learner, defaults={"cohort": cohort, "outside_id": outside_id}
    )
    return learner_id


def leave(member: Member) -> uuid.UUID:
    """Returns the browser's next id. A named learner's quizzes stay shut to whoever comes next."""
    next_id = uuid.uuid4() if member.outside_id else member.learner_id
    member.delete()
    return next_id


def _fold(code: str) -> str:
    return "".join(unicodedata.normalize("NFKC", code).casefold().split())
