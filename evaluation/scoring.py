"""Scoring ended dialogues by rule, and storing the scores and tallies."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from evaluation.inserting import insert_rows
from evaluation.logs import find_dialogues, load_transcripts, split_into_chunks
from evaluation.models import Score, Tally
from evaluation.rules import VERSION, Finding
from evaluation.rules.alternatives import find_answers
from evaluation.rules.checks import mark_submissions, score_check
from evaluation.rules.counts import Counts, count_stage
from evaluation.rules.findings import keep_to
from evaluation.rules.stage import score_every_indicator
from evaluation.transcripts import StageRecord
from quizapp.models import Dialogue, Stage
from tutors.models import Experiment

_SCORE_COLUMNS = (
    *("dialogue_id", "stage", "indicator", "value", "null_reason", "label", "turns", "reason"),
    *("method", "version", "scorer", "quotes", "created_at"),
)

Chunk = Sequence[UUID]


class Scored(NamedTuple):
    now: int
    before: int
    under_way: int


def find_rule_scores() -> QuerySet[Score]:
    return Score.objects.filter(method=Score.Method.RULE, version=VERSION)


def score_chunks(chunks: Sequence[Chunk]) -> Iterator[Chunk]:
    """Yields each when it is done."""
    for chunk in chunks:
        score_dialogues(chunk)
        yield chunk


def score_by_rules(
    experiment: Experiment,
    progress: Callable[[int, int], None] | None = None,
    work: Callable[[Sequence[Chunk]], Iterable[Chunk]] = score_chunks,
) -> Scored:
    """Score each ended dialogue with a stage that today's rules have not scored."""
    # A key correction deletes the tally of the one stage whose scores it voids.
    tally = Tally.objects.filter(
        dialogue=OuterRef("dialogue"), stage=OuterRef("number"), version=VERSION
    )
    unscored = Stage.objects.filter(~Exists(tally), dialogue=OuterRef("pk"))
    dialogues = find_dialogues(experiment).annotate(due=Exists(unscored))
    rows = list(dialogues.values_list("id", "ended", "due"))
    keys = [key for key, ended, due in rows if ended and due]
    done = 0
    for chunk in work([*split_into_chunks(keys)]):
        done += len(chunk)
        if progress:
            progress(done, len(keys))
    under_way = sum(not ended for _, ended, _ in rows)
    return Scored(now=len(keys), before=len(rows) - len(keys) - under_way, under_way=under_way)


def score_dialogues(keys: Sequence[UUID]) -> None:
    """Score one chunk of dialogues in one transaction. What is already stored stays as it is."""
    assessed = {
        key: [_assess(stage) for stage in transcript.stages]
        for key, transcript in load_transcripts(keys).items()
        if not transcript.under_way
    }
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    by_rule = Score.Method.RULE.value, VERSION, "", "[]", now
    scores: list[tuple[Any, ...]] = []
    tallies: list[tuple[Any, ...]] = []
    with transaction.atomic():
        # The lock keeps a dialogue from being erased meanwhile. It is taken in the same order in
        # every run, so that two at once cannot deadlock.
        standing = Dialogue.objects.filter(pk__in=assessed, excluded="").select_for_update()
        for key in standing.order_by("pk").values_list("pk", flat=True):
            for number, (findings, counts) in enumerate(assessed[key], 1):
                tallies.append((key.hex, number, VERSION, json.dumps(counts.as_json())))
                scores += [(key.hex, number, *_as_columns(one), *by_rule) for one in findings]
        insert_rows(Score, _SCORE_COLUMNS, scores)
        insert_rows(Tally, ("dialogue_id", "stage", "version", "counts"), tallies)


def _assess(stage: StageRecord) -> tuple[list[Finding], Counts]:
    turns = stage.plain_turns
    answers = find_answers(stage.question, turns)
    if stage.remit.tutored:
        findings = score_every_indicator(stage.question, turns, stage.ended, answers)
    else:
        findings = [score_check(stage, mark_submissions(stage))]
    return keep_to(stage.remit, findings), count_stage(stage, answers)


def _as_columns(found: Finding) -> tuple[Any, ...]:
    null_reason, label, turns = found.null_reason or "", found.label or "", json.dumps(found.turns)
    return found.indicator, found.value, null_reason, label, turns, found.reason
