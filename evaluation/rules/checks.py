"""A check of learning: a question that the learner answers with no tutor."""

from collections.abc import Sequence
from dataclasses import replace

from content.commitments import Commitment
from evaluation.rules.findings import NEEDS_A_JUDGE, Finding, leave_null
from evaluation.scores.indicators import TRANSFER
from evaluation.transcripts.schema import StageRecord
from quizapp.dialogue.submissions import read_submission


def mark_submissions(stage: StageRecord) -> list[Commitment] | None:
    """As the closing page marks them. None where code cannot check the key."""
    if stage.question.kind == "open":
        return None
    return [
        replace(found, turn=number)
        for number, turn in enumerate(stage.plain_turns, 1)
        if turn.role == "learner" and (found := read_submission(stage.question, turn))
    ]


def score_check(stage: StageRecord, answers: Sequence[Commitment] | None) -> Finding:
    """`answers` is None where nobody has marked them. Everyone who started counts."""
    if stage.seen_before:
        return leave_null(TRANSFER, "not_applicable", "The learner had been shown this key before.")
    sent = [number for number, turn in enumerate(stage.turns, 1) if turn.role == "learner"]
    if not sent:
        reason = "The learner sent no answer." if stage.reached else "The stage was never reached."
        return Finding(indicator=TRANSFER, value=0, reason=reason)
    if answers is None:
        return leave_null(TRANSFER, "not_judged", NEEDS_A_JUDGE)
    right = bool(answers and answers[-1].correct)
    return Finding(
        indicator=TRANSFER,
        value=int(right),
        reason=f"The learner's answer, with no tutor, was {'right' if right else 'not right'}.",
        turns=(answers[-1].turn if answers else sent[-1],),
    )
