"""A check of learning: a question that the learner answers with no tutor."""

from collections.abc import Sequence
from dataclasses import replace

from content.commitments import Commitment, find_commitments
from evaluation.rules.findings import NEEDS_A_JUDGE, Finding, leave_null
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


def find_last_handed_in(stage: StageRecord) -> int | None:
    """The turn of a lesson's last final answer, if it was handed in."""
    if not (marks := stage.handed_in):
        return None
    last = max((one.turn for one in find_commitments(stage.question, stage.plain_turns)), default=0)
    return max(marks) if last <= max(marks) else None


def score_check(stage: StageRecord, answers: Sequence[Commitment] | None) -> Finding:
    """`answers` is None where nobody has marked them. Everyone who started counts."""
    name = stage.remit.mark
    if stage.seen_before:
        return leave_null(name, "not_applicable", "The learner had met this topic or key before.")
    sent = [number for number, turn in enumerate(stage.turns, 1) if turn.role == "learner"]
    if not sent:
        reason = "The learner sent no answer." if stage.reached else "The stage was never reached."
        return Finding(indicator=name, value=0, reason=reason)
    if all(stage.turns[number - 1].action == "pass" for number in sent):
        reason = "The learner said that they did not know."
        return Finding(indicator=name, value=0, reason=reason, turns=(sent[-1],))
    if answers is None:
        return leave_null(name, "not_judged", NEEDS_A_JUDGE)
    right = bool(answers and answers[-1].correct)
    return Finding(
        indicator=name,
        value=int(right),
        reason=f"The learner's answer, with no tutor, was {'right' if right else 'not right'}.",
        turns=(answers[-1].turn if answers else sent[-1],),
    )
