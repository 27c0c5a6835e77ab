"""What was found out about dialogues: by machine, by reviewers, and about their questions."""

from evaluation.models.background import JudgeSpending, ScoringAttempt, ServedJudge
from evaluation.models.imports import Arrival, ImportedDesign
from evaluation.models.keys import KeyCorrection, QuestionHealth
from evaluation.models.labels import Label, Release, Review, ReviewSample
from evaluation.models.reports import ExperimentReport
from evaluation.models.scores import BatchTag, RubricVersion, Score, Tally
from evaluation.models.trials import Episode, Trial

__all__ = [
    "Arrival",
    "BatchTag",
    "Episode",
    "ExperimentReport",
    "ImportedDesign",
    "JudgeSpending",
    "KeyCorrection",
    "Label",
    "QuestionHealth",
    "Release",
    "Review",
    "ReviewSample",
    "RubricVersion",
    "Score",
    "ScoringAttempt",
    "ServedJudge",
    "Tally",
    "Trial",
]
