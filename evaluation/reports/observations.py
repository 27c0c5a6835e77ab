"""What a report needs to know of each dialogue, read without loading anything that was said."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from sys import intern
from uuid import UUID

import numpy as np
from django.db.models import Exists, F, OuterRef

from evaluation.logs import find_dialogues, list_in_order
from evaluation.reports.metrics import METRICS
from evaluation.scoring import find_rule_scores
from evaluation.stats import Draw, Sample
from evaluation.transcripts import is_completed
from quizapp.events import Kind
from quizapp.models import Event, Stage
from tutors.models import Experiment

# 1, 0, or the reason why a stage has neither.
Value = int | str


@dataclass(slots=True)
class Observed:
    draw: Draw
    learner: int
    protocol: str
    ending: str
    identity_leak: bool
    completed: bool = False
    seen_before: int = 0
    # {stage number: {metric: value}}, empty while the dialogue is under way.
    stages: dict[int, dict[str, Value]] = field(default_factory=dict)


def observe(experiment: Experiment) -> list[Observed]:
    """Every dialogue, in the order of starting. One that is not yet scored is under way."""
    dialogues = find_dialogues(experiment)
    keys = list_in_order(dialogues)
    rows = {
        row.pop("id"): row
        for row in dialogues.annotate(
            arm_name=F("arm__name"),
            scored=Exists(find_rule_scores().filter(dialogue=OuterRef("pk"))),
            protocol_name=F("protocol__name"),
            protocol_version=F("protocol__version"),
        ).values(
            *("id", "arm_name", "period", "probability", "learner", "external_learner", "ending"),
            *("identity_leak", "scored", "protocol_name", "protocol_version"),
        )
    }
    learners: dict[str | UUID, int] = {}
    seen: dict[UUID, Observed] = {}
    for key in filter(rows.__contains__, keys):
        row = rows[key]
        learner = row["external_learner"] or row["learner"] or key
        name, version = row["protocol_name"], row["protocol_version"]
        seen[key] = Observed(
            draw=Draw(row["arm_name"], row["period"], row["probability"]),
            learner=learners.setdefault(learner, len(learners)),
            protocol=f"{name or ''} v{version}".strip() if version else str(name or ""),
            ending=row["ending"],
            identity_leak=row["identity_leak"],
        )
    _add_stages(experiment, {key: one for key, one in seen.items() if rows[key]["scored"]})
    return list(seen.values())


def _add_stages(experiment: Experiment, ended: dict[UUID, Observed]) -> None:
    dialogues = find_dialogues(experiment)
    logged = Event.objects.filter(dialogue=OuterRef("dialogue"), stage=OuterRef("number"))
    stages = Stage.objects.filter(dialogue__in=dialogues).annotate(reached=Exists(logged))
    endings = Event.objects.filter(dialogue__arm=OuterRef("pk"), kind=Kind.STAGE_ENDED)
    without_endings = set(experiment.arms.exclude(Exists(endings)).values_list("name", flat=True))
    columns = "dialogue", "number", "seen_before", "question__kind", "reached"
    for key, number, seen_before, kind, reached in stages.values_list(*columns).iterator():
        if not (one := ended.get(key)):
            continue
        one.seen_before += seen_before
        # Stages come in order, so the last one has the last word.
        one.completed = is_completed(reached_last_stage=reached, ending=one.ending)
        values = one.stages[number] = {}
        for name, metric in METRICS.items():
            # Counting an open question's unreached stages, and no others, would give 0%.
            if metric.needs_judge or kind == "open":
                values[name] = "not_judged"
            elif metric.outcome and seen_before:
                values[name] = "seen_before"
        # Where no ending is on record only lateness can show, so the rate could only be 0%.
        if one.draw.arm in without_endings:
            values.setdefault("transition_accuracy", "undecided")
    scores = find_rule_scores().filter(dialogue__in=dialogues, indicator__in=METRICS)
    found = scores.values_list("dialogue", "stage", "indicator", "value", "null_reason")
    for key, number, name, value, reason in found.iterator():
        if one := ended.get(key):
            one.stages[number].setdefault(intern(name), intern(reason) if value is None else value)


def as_sample(values: Iterable[tuple[Observed, Value]]) -> Sample:
    """Those of the values that were measured."""
    rows = [
        (value, one.learner, -1 if one.draw.period is None else one.draw.period)
        for one, value in values
        if not isinstance(value, str)
    ]
    table = np.array(rows, dtype=np.int64).reshape(-1, 3)
    return Sample(table[:, 0].astype(np.float64), table[:, 1], table[:, 2])


def list_values(
    dialogues: Iterable[Observed], metric: str, stage: int | None = None
) -> list[tuple[Observed, Value]]:
    return [
        (one, values.get(metric, "not_judged"))
        for one in dialogues
        for number, values in one.stages.items()
        if stage in (None, number)
    ]
