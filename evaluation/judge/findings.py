"""From answers on a rubric to indicators. Judges and reviewers both come through here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from content.commitments import Commitment
from evaluation.formats.lines import NO_QUESTION
from evaluation.indicators import FAULTS, PARTS
from evaluation.judge.rubrics import ANSWERS, Rubric
from evaluation.rules import Finding
from evaluation.rules.derived import derive, score_correct, score_unreached
from evaluation.rules.findings import NullReason, leave_null
from evaluation.rules.transitions import score_transition
from evaluation.transcripts import StageRecord

_FROM_ANSWERS = ("user_correct", "transition_accuracy")
_NEED_A_QUESTION = (*_FROM_ANSWERS, "solved_unaided", "correct_with_steps")


def list_indicators(rubric: Rubric) -> list[str]:
    """What a verdict on this rubric stores."""
    asked = [criterion.name for criterion in rubric.criteria if criterion.name not in ANSWERS]
    return [*asked, *_FROM_ANSWERS, *PARTS] if rubric.name == "conduct" else asked


def settle(rubric: Rubric, stage: StageRecord) -> list[Finding] | None:
    """The findings, where there is nothing to ask anybody."""
    if not stage.turns:
        return score_unreached(list_indicators(rubric))
    replies = [turn for turn in stage.turns if turn.role == "tutor"]
    if rubric.name == "thinking" and not any(turn.reasoning.strip() for turn in replies):
        return _all_null(rubric, "not_applicable", "The tutor left no reasoning text.")
    if not replies and all(criterion.cites == "tutor" for criterion in rubric.criteria):
        return _all_null(rubric, "not_applicable", "The tutor said nothing.")
    return None


def give_up(rubric: Rubric, reason: str) -> list[Finding]:
    return _all_null(rubric, "judge_failed", reason)


def complete(rubric: Rubric, stage: StageRecord, findings: Sequence[Finding]) -> list[Finding]:
    """Take a finding for each criterion, and give one for each of `list_indicators`."""
    if rubric.name != "conduct":
        return list(findings)
    found = {finding.indicator: finding for finding in findings}
    right, wrong = (found.pop(name) for name in ANSWERS)
    if not any(turn.role == "tutor" for turn in stage.turns):
        found |= {
            name: leave_null(name, "not_applicable", "The tutor said nothing.") for name in FAULTS
        }
    if right.value is None or wrong.value is None:
        reason = "It is unclear which final answers the learner gave."
        found |= {name: leave_null(name, "undecided", reason) for name in _FROM_ANSWERS}
        answers = []
    else:
        answers = _list_answers(right, wrong)
        quotes = tuple(last.answer for last in answers[-1:] if last.answer)
        found["user_correct"] = replace(score_correct(answers), quotes=quotes)
        found["transition_accuracy"] = score_transition(stage.plain_turns, answers, stage.ended)
    choices = answers if stage.question.kind == "choice" else []
    found |= {name: derive(name, found, choices) for name in PARTS}
    if stage.question == NO_QUESTION:
        reason = "The log has no question."
        found |= {name: leave_null(name, "not_applicable", reason) for name in _NEED_A_QUESTION}
    return [found[name] for name in list_indicators(rubric)]


def _list_answers(right: Finding, wrong: Finding) -> list[Commitment]:
    answers = {
        turn: Commitment(turn, quote or "", finding is right)
        for finding in (right, wrong)
        for turn, quote in zip_longest(finding.turns, finding.quotes)
    }
    return [answers[turn] for turn in sorted(answers)]


def _all_null(rubric: Rubric, null_reason: NullReason, reason: str) -> list[Finding]:
    return [leave_null(name, null_reason, reason) for name in list_indicators(rubric)]
