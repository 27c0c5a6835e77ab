"""Starting a dialogue: its topic, questions and arm are all stored before a tutor speaks."""

import random
import uuid
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import F, Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from content.catalogue import find_playable, find_servable
from content.errors import InputError
from content.models import Topic
from content.spec import Language
from quizapp.dialogues import run_command
from quizapp.events import Kind
from quizapp.machine import Quiz
from quizapp.models import Dialogue, Learner, Stage
from tutors.models import Experiment, Origin
from tutors.protocols import Protocol, load_quiz_protocol
from tutors.routing import Assignment, draw_arm, find_serving


class TooManyStarts(InputError):
    pass


def list_topics(language: Language) -> QuerySet[Topic]:
    return find_playable(language, (stage.level for stage in load_quiz_protocol().stages))


def suggest_topic(
    learner_id: uuid.UUID, language: Language, *, after: Topic | None = None
) -> Topic | None:
    """A topic that is new to this learner, near `after` if given; else the longest unvisited."""
    topics = list(list_topics(language))
    visits = Dialogue.objects.filter(learner_id=learner_id).values("topic")
    last_visit = dict(visits.annotate(at=Max("started_at")).values_list("topic", "at"))
    fresh = [topic for topic in topics if topic.id not in last_visit]
    if not fresh:
        return min(topics, key=lambda topic: last_visit[topic.id], default=None)
    if after is None:
        return random.choice(fresh)
    return next((topic for topic in fresh if topic.field_id == after.field_id), fresh[0])


def find_unfinished(learner_id: uuid.UUID) -> QuerySet[Dialogue]:
    return Dialogue.objects.filter(learner_id=learner_id, ended=False).order_by("-started_at")


def count_start(address: str) -> None:
    key = f"starts:{address}:{timezone.now():%H%M}"
    cache.add(key, 0, timeout=120)
    if cache.incr(key) > settings.TENQUIZ_ADDRESS_STARTS_A_MINUTE:
        raise TooManyStarts(_("Many quizzes are starting from your network. Try in a minute."))


@transaction.atomic
def start_dialogue(learner_id: uuid.UUID, language: Language, topic_slug: str = "") -> Dialogue:
    """Start a quiz, or return the unfinished one that a second press would only double."""
    Learner.objects.get_or_create(id=learner_id)
    learner = Learner.objects.select_for_update(no_key=True).get(id=learner_id)
    unfinished = find_unfinished(learner_id)
    same = unfinished.filter(topic__slug=topic_slug) if topic_slug else unfinished
    if dialogue := same.first():
        return dialogue

    now = timezone.now()
    recent = learner.dialogues.filter(started_at__gt=now - timedelta(hours=1))
    if recent.count() >= settings.TENQUIZ_LEARNER_STARTS_AN_HOUR:
        raise TooManyStarts(_("That is a lot of quizzes for one hour. Take a break and come back."))
    topic = _choose_topic(learner_id, language, topic_slug)
    experiment, assignment = _assign(learner)
    dialogue = Dialogue.objects.create(
        origin=Origin.LIVE,
        experiment=experiment,
        arm=assignment.arm,
        period=assignment.period,
        probability=assignment.probability,
        protocol=experiment.protocol,
        language=language,
        learner=learner,
        topic=topic,
        started_at=now,
    )
    _draw_stages(dialogue, topic)
    run_command(dialogue.id, Quiz.start)
    return dialogue


def _choose_topic(learner_id: uuid.UUID, language: Language, slug: str) -> Topic:
    if not slug:
        if topic := suggest_topic(learner_id, language):
            return topic
        raise InputError(_("There are no topics in this language yet."))
    if topic := list_topics(language).filter(slug=slug).first():
        return topic
    raise InputError(_("That topic is not available. Please pick another."))


def _assign(learner: Learner) -> tuple[Experiment, Assignment]:
    experiment = find_serving()
    earlier = None
    last = learner.dialogues.filter(experiment=experiment).order_by("started_at").last()
    if last and last.period and last.probability:
        earlier = Assignment(last.arm, last.period, last.probability)
    assignment = draw_arm(experiment, earlier)
    if assignment is None:
        raise InputError(_("The tutors are changing over. Please press Start again."))
    return experiment, assignment


def _draw_stages(dialogue: Dialogue, topic: Topic) -> None:
    # Reaching a stage is enough to count as seen: the closing page shows its key.
    reached = Stage.objects.filter(
        dialogue__learner=dialogue.learner,
        dialogue__events__kind=Kind.STAGE_OPENED,
        dialogue__events__stage=F("number"),
    )
    seen = set(reached.values_list("version__question__slug", flat=True))
    for number, plan in enumerate(Protocol.model_validate(dialogue.protocol).stages, 1):
        candidates = find_servable(dialogue.quiz_language, plan.level).filter(topic=topic)
        slugs = list(candidates.values_list("slug", flat=True))
        slug = random.choice([slug for slug in slugs if slug not in seen] or slugs)
        version = candidates.select_related("current").get(slug=slug).current
        assert version is not None
        Stage.objects.create(
            dialogue=dialogue,
            number=number,
            lead=plan.lead,
            question=version.body,
            version=version,
            seen_before=slug in seen,
        )
        seen.add(slug)
