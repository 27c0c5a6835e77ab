"""Staff pages."""

from quizapp.admin import cohorts, dialogues, flags

__all__ = ["cohorts", "dialogues", "flags"]
