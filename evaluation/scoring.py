"""Scoring ended dialogues by rule, and choosing the score in force where methods differ."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import NamedTuple, cast
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from evaluation.logs import find_dialogues, load_transcripts, split_into_chunks
from evaluation.models import Score
from evaluation.rules import VERSION, Finding, derive_solved_unaided, score_stage
from evaluation.rules.findings import NullReason
from evaluation.transcripts import Transcript
from tutors.models import Experiment

# A method that gave no answer for one of these reasons outranks nothing.
_NO_OPINION = {"not_judged", "judge_failed"}


class Scored(NamedTuple):
    now: int
    before: int
    under_way: int


def find_rule_scores() -> QuerySet[Score]:
    return Score.objects.filter(method=Score.Method.RULE, version=VERSION)


def score_by_rules(
    experiment: Experiment, progress: Callable[[int, int], None] | None = None
) -> Scored:
    """Score each ended dialogue that today's rules have not, a chunk to a transaction."""
    has_scores = Exists(find_rule_scores().filter(dialogue=OuterRef("pk")))
    dialogues = find_dialogues(experiment).annotate(scored=has_scores)
    rows = list(dialogues.values_list("id", "ended", "scored"))
    keys = [key for key, ended, scored in rows if ended and not scored]
    done = 0
    for chunk in split_into_chunks(keys):
        scores = [
            _as_score(key, number, finding)
            for key, transcript in load_transcripts(chunk).items()
            for number, stage in enumerate(transcript.stages, 1)
            for finding in score_stage(stage.question, stage.plain_turns, stage.ended)
        ]
        # The same order in every run, so that two at once cannot deadlock.
        scores.sort(key=lambda score: score.dialogue_id)
        with transaction.atomic():
            Score.objects.bulk_create(scores, ignore_conflicts=True, batch_size=1000)
        done += len(chunk)
        if progress:
            progress(done, len(keys))
    under_way = sum(not ended for _, ended, _ in rows)
    return Scored(now=len(keys), before=len(rows) - len(keys) - under_way, under_way=under_way)


def choose_in_force(transcript: Transcript, scores: Iterable[Score]) -> list[Score]:
    """One score for each stage and indicator: human, else judge, else rule; then the newest."""
    chosen = {(s.stage, s.indicator): s for s in sorted(scores, key=_authority)}
    for number, stage in enumerate(transcript.stages, 1):
        correct = chosen.get((number, "user_correct"))
        revealed = chosen.get((number, "answer_revealed"))
        if not (correct and revealed):
            continue
        method = max(correct.method, revealed.method, key=Score.Method.values.index)
        if method == Score.Method.RULE:
            continue
        finding = derive_solved_unaided(
            stage.question,
            stage.plain_turns,
            user_correct=_as_finding(correct),
            answer_revealed=_as_finding(revealed),
        )
        derived = _as_score(correct.dialogue_id, number, finding)
        source = correct if correct.method == method else revealed
        derived.method, derived.version, derived.scorer = method, source.version, source.scorer
        chosen[number, finding.indicator] = derived
    return [chosen[place] for place in sorted(chosen)]


def _authority(score: Score) -> tuple[bool, bool, int, int]:
    superseded = score.method == Score.Method.RULE and score.version != VERSION
    rank = Score.Method.values.index(score.method)
    return not superseded, score.null_reason not in _NO_OPINION, rank, score.id


def _as_score(dialogue: UUID, stage: int, finding: Finding) -> Score:
    fields = {name: value for name, value in asdict(finding).items() if value is not None}
    return Score(
        dialogue_id=dialogue, stage=stage, method=Score.Method.RULE, version=VERSION, **fields
    )


def _as_finding(score: Score) -> Finding:
    return Finding(
        indicator=score.indicator,
        value=score.value,
        reason=score.reason,
        turns=tuple(score.turns),
        null_reason=cast(NullReason | None, score.null_reason or None),
    )
