"""The four findings of one stage."""

from collections.abc import Sequence

from content.commitments import Commitment, find_commitments
from content.spec import QuestionSpec, Turn
from evaluation.rules.findings import Finding, NullReason
from evaluation.rules.reveals import score_reveal
from evaluation.rules.transitions import score_transition
from quizapp.events import Ending

_INDICATORS = ("user_correct", "transition_accuracy", "answer_revealed", "solved_unaided")


def score_stage(
    question: QuestionSpec, turns: Sequence[Turn], ended: Ending | None
) -> list[Finding]:
    """Score `user_correct`, `transition_accuracy`, `answer_revealed` and `solved_unaided`.

    A stage with no turns was never reached. `ended` is None where it is not known.
    """
    if not turns:
        # Everyone who started counts, or an arm would gain by losing its weaker learners.
        reason = "The stage was never reached."
        return [
            Finding(indicator=indicator, value=0, reason=reason)
            if indicator in ("user_correct", "solved_unaided")
            else _null(indicator, "not_applicable", reason)
            for indicator in _INDICATORS
        ]
    if question.kind == "open":
        reason = "An open question needs a judge."
        return [_null(indicator, "not_judged", reason) for indicator in _INDICATORS]

    commitments = find_commitments(question, turns)
    correct = _score_correct(commitments)
    revealed = score_reveal(question, turns, commitments)
    return [
        correct,
        score_transition(turns, commitments, ended),
        revealed,
        _derive(correct, revealed, commitments if question.kind == "choice" else []),
    ]


def derive_solved_unaided(
    question: QuestionSpec,
    turns: Sequence[Turn],
    *,
    user_correct: Finding,
    answer_revealed: Finding,
) -> Finding:
    """Derive `solved_unaided` from the two findings in force, whoever made them.

    Neither says which option was chosen first, so that is read from the turns.
    """
    choices = find_commitments(question, turns) if question.kind == "choice" else []
    return _derive(user_correct, answer_revealed, choices)


def _score_correct(commitments: Sequence[Commitment]) -> Finding:
    if not commitments:
        return Finding(
            indicator="user_correct", value=0, reason="The learner gave no final answer."
        )
    last = commitments[-1]
    return Finding(
        indicator="user_correct",
        value=int(last.correct),
        reason=f"The learner's last final answer was {'right' if last.correct else 'wrong'}.",
        turns=(last.turn,),
    )


def _derive(correct: Finding, revealed: Finding, choices: Sequence[Commitment]) -> Finding:
    def solved(value: int, reason: str, turns: tuple[int, ...]) -> Finding:
        return Finding(indicator="solved_unaided", value=value, reason=reason, turns=turns)

    # One known failure settles it, even if the other finding is null.
    if correct.value == 0:
        return solved(0, "The learner did not end on the right answer.", correct.turns)
    if revealed.value == 1:
        return solved(0, "The tutor gave the answer away.", revealed.turns)
    if choices and not choices[0].correct:
        return solved(0, "The learner's first choice was wrong.", (choices[0].turn,))
    for finding in (correct, revealed):
        if finding.value is None:
            reason = f"It rests on {finding.indicator}, which has no value."
            return _null("solved_unaided", finding.null_reason or "undecided", reason)
    cited = {*correct.turns, *(first.turn for first in choices[:1])}
    return solved(1, "The learner got it right with no reveal.", tuple(sorted(cited)))


def _null(indicator: str, null_reason: NullReason, reason: str) -> Finding:
    return Finding(indicator=indicator, value=None, reason=reason, null_reason=null_reason)
