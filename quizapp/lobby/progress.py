"""What a learner has met so far, and so which topic they should meet next."""

import random
import uuid

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from content.catalogue import TEMPLATE
from content.models import Topic
from content.spec import Language
from quizapp.dialogue.events import Kind
from quizapp.dialogue.outcomes import is_learned, list_outcomes
from quizapp.lobby.cohorts import find_member
from quizapp.lobby.questions import find_questions, find_topics, keep_checked
from quizapp.models import DRAWN, Dialogue, Stage
from quizapp.models.cohorts import Cohort, Member
from tutors.experiments.routing import find_chosen
from tutors.models import Experiment
from tutors.protocols import Protocol, read_protocol

# A missed topic comes back after this many new ones.
_SPACING = 3


def takes_open_questions(experiment: Experiment) -> bool:
    """A practice tutor cannot end one, and the question must not depend on the arm drawn."""
    arms = experiment.arms.all()
    return bool(experiment.judge) and not any(arm.scripted and arm.in_use for arm in arms)


def find_protocol() -> Protocol:
    """That of the next quiz to start."""
    return read_protocol(find_chosen())


def _find_terms() -> tuple[Protocol, bool]:
    # Not `find_serving`, so that browsing never sets up the practice experiment.
    experiment = find_chosen()
    return read_protocol(experiment), bool(experiment and takes_open_questions(experiment))


def list_topics(language: Language, member: Member | None = None) -> QuerySet[Topic]:
    if member and member.cohort.closed:
        return Topic.objects.none()
    return list_offered(language, member.cohort if member else None)


def list_offered(language: Language, cohort: Cohort | None) -> QuerySet[Topic]:
    protocol, judged = _find_terms()
    topics = find_topics(protocol, language, judged=judged)
    return topics.filter(id__in=cohort.topics.all()) if cohort and cohort.limited else topics


def explain_no_topics(member: Member | None) -> str:
    if member is None:
        return _("There are no topics in this language yet.")
    if member.cohort.lost_topics:
        return _("This group's topics have been removed. Please tell whoever gave you the link.")
    return _(
        "None of this group's topics is on offer in this language just now. "
        "Please tell whoever gave you the link."
    )


def find_unfinished(learner_id: uuid.UUID, member: Member | None = None) -> QuerySet[Dialogue]:
    """For a cohort's member, only a quiz that counts for that cohort."""
    unfinished = Dialogue.objects.filter(learner_id=learner_id, ended=False).order_by("-started_at")
    if member is None:
        return unfinished
    return unfinished.filter(cohort_name=member.cohort.name, external_learner=member.outside_id)


def find_theirs(learner_id: uuid.UUID, member: Member | None) -> QuerySet[Dialogue]:
    """With those taken under the same outside id at another computer."""
    theirs = Q(learner_id=learner_id)
    if member and member.outside_id:
        theirs |= Q(cohort_name=member.cohort.name, external_learner=member.outside_id)
    return Dialogue.objects.filter(theirs)


def list_seen(
    learner_id: uuid.UUID, member: Member | None = None
) -> dict[str, list[tuple[str, ...]]]:
    """Each question met, by slug, with the numbers drawn each time.

    Reaching a stage is enough, because the closing page shows its key.
    """
    reached = Stage.objects.filter(
        dialogue__in=find_theirs(learner_id, member),
        dialogue__events__kind=Kind.STAGE_OPENED,
        dialogue__events__stage=F("number"),
    )
    seen: dict[str, list[tuple[str, ...]]] = {}
    for slug, drawn in reached.values_list("version__question__slug", "question__drawn"):
        seen.setdefault(slug, []).append(tuple(drawn or ()))
    return seen


def list_visits(learner_id: uuid.UUID) -> list[tuple[int, bool | None]]:
    """Each quiz's topic and whether it was solved (None while under way), oldest first."""
    dialogues = Dialogue.objects.filter(DRAWN, learner_id=learner_id)
    # Marked here, not as the quiz ends, to keep answer checking out of the chat's lock.
    for dialogue in dialogues.filter(ended=True, solved=None):
        dialogue.solved = is_learned(list_outcomes(dialogue))
        dialogue.save(update_fields=["solved"])
    return list(dialogues.order_by("started_at").values_list("topic", "solved"))


def suggest_topic(
    learner_id: uuid.UUID, language: Language, *, after: Topic | None = None
) -> Topic | None:
    """New topics first, near `after` if given, with a missed one coming back now and then."""
    offered = list_topics(language, find_member(learner_id))
    topics = {topic.id: topic for topic in offered}
    visits = list_visits(learner_id)
    order = [topic_id for topic_id, _solved in visits]
    solved = dict(visits)
    latest = {topic_id: place for place, topic_id in enumerate(order) if topic_id in topics}
    visited = sorted(latest, key=latest.__getitem__)
    recent = order[-_SPACING:]
    renewable = find_renewable(learner_id, language, visited) if visited else set()
    missed = [t for t in visited if solved[t] is False and t not in recent]

    due = [topic_id for topic_id in missed if topic_id in renewable]
    if due and all(order.count(topic_id) == 1 for topic_id in recent):
        return topics[due[0]]
    if fresh := [topic for topic in topics.values() if topic.id not in latest]:
        # Only a lesson that ends in checks says anything about its tutor.
        # Asked this way round, since it is seldom any, and a class waits on every row read.
        checked = keep_checked(Topic.objects.all(), find_protocol(), language)
        lacking = set(offered.exclude(id__in=checked).values_list("id", flat=True))
        fresh = [topic for topic in fresh if topic.id not in lacking] or fresh
        if after is None:
            return random.choice(fresh)
        return next((topic for topic in fresh if topic.field_id == after.field_id), fresh[0])
    again = due or [topic_id for topic_id in visited if topic_id in renewable] or missed or visited
    return topics[again[0]] if again else None


def find_renewable(learner_id: uuid.UUID, language: Language, topic_ids: list[int]) -> set[int]:
    """The topics that still hold a question, or numbers, which this learner has not met."""
    unmet = ~Q(slug__in=list_seen(learner_id)) | TEMPLATE
    protocol, judged = _find_terms()
    questions = find_questions(protocol, language, judged=judged).filter(unmet, topic__in=topic_ids)
    return set(questions.values_list("topic", flat=True).distinct())
