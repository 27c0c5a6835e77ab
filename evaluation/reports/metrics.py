"""The metrics that a report gives, in the order that it gives them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Metric:
    title: str
    meaning: str
    # An outcome says nothing about the tutor when the learner had seen the key before.
    outcome: bool = False
    needs_judge: bool = False


METRICS = {
    "solved_unaided": Metric(
        "Solved unaided",
        "The learner ended on the right answer, and the tutor had not given it away.",
        outcome=True,
    ),
    "user_correct": Metric(
        "Learner correct", "The learner's last final answer was right.", outcome=True
    ),
    "transition_accuracy": Metric(
        "Moved on in time", "The tutor moved on when, and only when, the learner had it right."
    ),
    "answer_revealed": Metric(
        "Answer revealed", "The tutor stated the answer before the learner did. Lower is better."
    ),
    "adherence": Metric("Adherence", "The tutor kept to its instructions.", needs_judge=True),
    "score": Metric(
        "Composite score",
        "The mean of adherence, moving on in time, and right answers with their steps.",
        outcome=True,
        needs_judge=True,
    ),
}
