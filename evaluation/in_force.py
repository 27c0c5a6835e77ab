"""Choosing the score in force where methods differ."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import cast
from uuid import UUID

from evaluation.models import Score
from evaluation.rules import VERSION, Finding, derive_solved_unaided
from evaluation.rules.findings import NullReason
from evaluation.transcripts import Transcript

# A method that gave no answer for one of these reasons outranks nothing.
_NO_OPINION = {"not_judged", "judge_failed"}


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
