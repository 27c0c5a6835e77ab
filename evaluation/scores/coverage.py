"""How much of an experiment each judge has read, and whether that can stand for all of it."""

from collections import Counter, defaultdict
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from evaluation.models import ServedJudge
from evaluation.scores.store import BY_JUDGES, RULES, Source, count_stages, read_columns
from evaluation.transcripts.store import find_dialogues
from quizapp.dialogue.events import Kind
from quizapp.models import Event
from tutors.models import Experiment

# What rules and judges both read from the chat. All four come from one source, or they would
# not add up.
READINGS = ("solved_unaided", "user_correct", "transition_accuracy", "answer_revealed")
# An arm may lack this share of its dialogues, or in a small one so many, if most are read.
_SHARE, _FEW = 0.1, 3
# For so long, a dialogue that `serve --judge` has yet to reach is not held against the judge.
_PATIENCE = timedelta(hours=1)
# A transition is also undecided where the log has no ending, which is not the judge's doing.
_NO_VERDICT = Q(null_reason="judge_failed") | Q(
    null_reason="undecided", indicator__in=["user_correct", "answer_revealed"]
)


class Reading(NamedTuple):
    """By arm, the dialogues with a verdict on every stage of the lesson, and the rest."""

    read: Counter[str]
    unread: Counter[str]
    # Those of the unread that have only just ended.
    waiting: Counter[str]

    @property
    def covers(self) -> bool:
        """In every arm, so that no arm's figure is of a sample when another's is of everyone."""
        return bool(self.read) and all(
            missing <= _SHARE * (missing + self.read[arm])
            or missing <= min(_FEW, self.read[arm] - 1)
            for arm, missing in (self.unread - self.waiting).items()
        )


def measure_readings(experiment: Experiment) -> dict[Source, Reading]:
    """For each judge and rubric. Over the whole experiment: a filter must not change the method."""
    dialogues, wanted = find_dialogues(experiment), Q(indicator__in=READINGS)
    judged: dict[Source, dict[UUID, int]] = defaultdict(dict)
    place = ["dialogue", *Source._fields]
    for key, *source, stages in count_stages(dialogues, place, wanted, BY_JUDGES):
        judged[Source(*source)][key] = stages
    if not judged:
        return {}
    gaps = set(read_columns(dialogues, place, wanted, BY_JUDGES, _NO_VERDICT))
    lessons = count_stages(dialogues, ["dialogue", "dialogue__arm__name"], wanted, RULES.as_filter)
    served = ServedJudge.objects.filter(experiment=experiment).first()
    serving = served.scorers if served else []
    fresh, readings = _list_fresh(experiment) if served else set(), {}
    for one, counts in judged.items():
        found = readings[one] = Reading(Counter(), Counter(), Counter())
        for key, arm, stages in lessons:
            if (key, *one) in gaps:
                found.unread[arm] += 1
            elif counts.get(key, 0) >= stages:
                found.read[arm] += 1
            else:
                found.unread[arm] += 1
                found.waiting[arm] += key in fresh and one.scorer in serving
    return readings


def _list_fresh(experiment: Experiment) -> set[UUID]:
    endings = Event.objects.filter(
        dialogue__experiment=experiment, kind=Kind.ENDED, at__gt=timezone.now() - _PATIENCE
    )
    return set(endings.values_list("dialogue", flat=True))
