"""Learners, their dialogues, and the records kept around them."""

from quizapp.models import cohorts, flags, outages
from quizapp.models.dialogues import Dialogue, Event, Learner, Stage

__all__ = ["Dialogue", "Event", "Learner", "Stage", "cohorts", "flags", "outages"]
