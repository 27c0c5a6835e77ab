"""Starting a dialogue: its topic, questions and arm are all stored before a tutor speaks."""

import random
import uuid
from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from content.catalogue import find_servable
from content.drawing import draw_question
from content.errors import InputError
from content.models import Topic
from content.spec import Language, QuestionSpec
from quizapp.dialogues import run_command
from quizapp.machine import Quiz
from quizapp.models import Dialogue, Learner, Stage
from quizapp.progress import (
    find_unfinished,
    list_seen,
    list_topics,
    suggest_topic,
    takes_open_questions,
)
from tutors.experiments import stop_when_full
from tutors.models import Experiment, Origin
from tutors.protocols import Protocol
from tutors.routing import Assignment, draw_arm, find_serving

_REDRAWS = 20
_random = random.SystemRandom()


class TooManyStarts(InputError):
    pass


def count_start(address: str) -> None:
    key = f"starts:{address}:{timezone.now():%H%M}"
    cache.add(key, 0, timeout=120)
    if cache.incr(key) > settings.TENQUIZ_ADDRESS_STARTS_A_MINUTE:
        raise TooManyStarts(_("Many quizzes are starting from your network. Try in a minute."))


@transaction.atomic
def start_dialogue(learner_id: uuid.UUID, language: Language, topic_slug: str = "") -> Dialogue:
    """Start a quiz, or return the unfinished one that a second press would only double."""
    learner = _lock_learner(learner_id)
    unfinished = find_unfinished(learner_id).filter(origin=Origin.LIVE)
    same = unfinished.filter(topic__slug=topic_slug) if topic_slug else unfinished
    if dialogue := same.first():
        return dialogue
    recent = learner.dialogues.filter(started_at__gt=timezone.now() - timedelta(hours=1))
    if recent.count() >= settings.TENQUIZ_LEARNER_STARTS_AN_HOUR:
        raise TooManyStarts(_("That is a lot of quizzes for one hour. Take a break and come back."))
    topic = _choose_topic(learner_id, language, topic_slug)
    dialogue = _open(learner, language, topic, Origin.LIVE)
    stop_when_full(dialogue.experiment)
    return dialogue


@transaction.atomic
def start_preview(learner_id: uuid.UUID, language: Language, topic: Topic) -> Dialogue:
    """An editor's trial of a topic, drafts included. No report reads it."""
    return _open(_lock_learner(learner_id), language, topic, Origin.PREVIEW)


def _lock_learner(learner_id: uuid.UUID) -> Learner:
    return Learner.objects.select_for_update(no_key=True).get_or_create(id=learner_id)[0]


def _choose_topic(learner_id: uuid.UUID, language: Language, slug: str) -> Topic:
    if not slug:
        if topic := suggest_topic(learner_id, language):
            return topic
        raise InputError(_("There are no topics in this language yet."))
    if topic := list_topics(language).filter(slug=slug).first():
        return topic
    raise InputError(_("That topic is not available. Please pick another."))


def _open(learner: Learner, language: Language, topic: Topic, origin: Origin) -> Dialogue:
    experiment, assignment = _assign(learner)
    dialogue = Dialogue.objects.create(
        origin=origin,
        experiment=experiment,
        arm=assignment.arm,
        period=assignment.period,
        probability=assignment.probability,
        protocol=experiment.protocol,
        language=language,
        learner=learner,
        topic=topic,
        field_name=topic.field.slug,
        topic_name=topic.slug,
        started_at=timezone.now(),
    )
    _draw_stages(dialogue, topic, list_seen(learner.id))
    run_command(dialogue.id, Quiz.start)
    return dialogue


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


def _draw_stages(dialogue: Dialogue, topic: Topic, seen: dict[str, list[tuple[str, ...]]]) -> None:
    drafts, judged = dialogue.origin == Origin.PREVIEW, takes_open_questions(dialogue.experiment)
    for number, plan in enumerate(Protocol.model_validate(dialogue.protocol).stages, 1):
        servable = find_servable(dialogue.quiz_language, plan.level, drafts=drafts, judged=judged)
        candidates = servable.filter(topic=topic)
        slugs = list(candidates.values_list("slug", flat=True))
        if not slugs:
            raise InputError(_("This topic needs a basic and an advanced question first."))
        unseen = [slug for slug in slugs if slug not in seen]
        templates = candidates.filter(current__body__has_key="variables")
        slug = _random.choice(unseen or list(templates.values_list("slug", flat=True)) or slugs)
        chosen = candidates.select_related("current").get(slug=slug)
        version = chosen.current
        assert version is not None
        met = seen.setdefault(slug, [])
        question = _draw_unmet(version.spec, met)
        Stage.objects.create(
            dialogue=dialogue,
            number=number,
            lead=plan.lead,
            question=question.as_json(),
            version=version,
            question_name=slug,
            question_version=version.number,
            difficulty=chosen.difficulty,
            seen_before=bool(met) and (not question.drawn or question.drawn in met),
        )
        met.append(question.drawn)


def _draw_unmet(template: QuestionSpec, met: list[tuple[str, ...]]) -> QuestionSpec:
    for _try in range(_REDRAWS):
        question = draw_question(template, _random)
        if question.drawn not in met:
            break
    return question
