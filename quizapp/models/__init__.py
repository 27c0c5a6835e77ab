"""Learners, their dialogues, and the records kept around them."""

from quizapp.models import cohorts, flags, outages, reservations, throttles
from quizapp.models.dialogues import DRAWN, Dialogue, Erasure, Event, Exclusion, Learner, Stage

__all__ = [
    "DRAWN",
    "Dialogue",
    "Erasure",
    "Event",
    "Exclusion",
    "Learner",
    "Stage",
    "cohorts",
    "flags",
    "outages",
    "reservations",
    "throttles",
]
