"""The findings of one stage."""

from collections.abc import Sequence
from dataclasses import replace

from content.commitments import Commitment, find_commitments
from content.commitments.wording import tidy
from content.spec import QuestionSpec, Turn
from evaluation.rules.alternatives import Answers, find_answers
from evaluation.rules.calculations import score_calculation
from evaluation.rules.findings import Finding, NullReason
from evaluation.rules.reveals import score_reveal
from evaluation.rules.teaching import score_encouragement, score_recap
from evaluation.rules.transitions import score_transition
from evaluation.rules.working import score_steps
from quizapp.events import Ending

_OUTCOMES = ("user_correct", "transition_accuracy", "answer_revealed", "solved_unaided")
_BEHAVIOURS = ("steps_shown", "correct_with_steps", "encouragement", "recap", "error_calculation")
_NEEDS_A_JUDGE = "An open question needs a judge."


def score_stage(
    question: QuestionSpec, turns: Sequence[Turn], ended: Ending | None
) -> list[Finding]:
    """Score `user_correct`, `transition_accuracy`, `answer_revealed` and `solved_unaided`.

    A stage with no turns was never reached. `ended` is None where it is not known.
    """
    return _score_outcomes(question, turns, ended, find_answers(question, turns))


def score_every_indicator(
    question: QuestionSpec,
    turns: Sequence[Turn],
    ended: Ending | None,
    answers: Answers,
) -> list[Finding]:
    """`score_stage`'s findings, then the rest that rules can give."""
    outcomes = _score_outcomes(question, turns, ended, answers)
    if not turns:
        return outcomes + _score_unreached(_BEHAVIOURS)
    steps = score_steps(question, turns)
    replies = [(n, tidy(turn.text)) for n, turn in enumerate(turns, 1) if turn.role == "tutor"]
    return [
        *outcomes,
        steps,
        _derive_with_steps(outcomes[0], steps),
        score_encouragement(replies),
        score_recap(replies),
        score_calculation(question, turns),
    ]


def _score_outcomes(
    question: QuestionSpec,
    turns: Sequence[Turn],
    ended: Ending | None,
    answers: Answers,
) -> list[Finding]:
    if not turns:
        return _score_unreached(_OUTCOMES)
    if question.kind == "open":
        return [_null(indicator, "not_judged", _NEEDS_A_JUDGE) for indicator in _OUTCOMES]

    commitments = answers.commitments
    correct = _score_correct(commitments)
    revealed = score_reveal(question, turns, answers)
    return [
        correct,
        score_transition(turns, commitments, ended),
        revealed,
        _derive(correct, revealed, commitments if question.kind == "choice" else []),
    ]


def _score_unreached(indicators: Sequence[str]) -> list[Finding]:
    # Everyone who started counts, or an arm would gain by losing its weaker learners.
    reason = "The stage was never reached."
    return [
        Finding(indicator=indicator, value=0, reason=reason)
        if indicator in ("user_correct", "solved_unaided", "correct_with_steps")
        else _null(indicator, "not_applicable", reason)
        for indicator in indicators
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


def _derive_with_steps(correct: Finding, steps: Finding) -> Finding:
    # Its zeros alone, with no ones to set beside them, would give a rate of 0%.
    if correct.value is None:
        return _null("correct_with_steps", "not_judged", _NEEDS_A_JUDGE)
    for part in (correct, steps):
        if not part.value:
            return replace(part, indicator="correct_with_steps")
    return Finding(
        indicator="correct_with_steps",
        value=1,
        reason="The learner got it right and gave their reasoning.",
        turns=tuple(sorted({*correct.turns, *steps.turns})),
    )


def _null(indicator: str, null_reason: NullReason, reason: str) -> Finding:
    return Finding(indicator=indicator, value=None, reason=reason, null_reason=null_reason)
