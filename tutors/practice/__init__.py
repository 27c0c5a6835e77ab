"""Tutors that need no model: they teach from a question's own steps, hints and explanations."""

from tutors.practice._lesson import write_reply

__all__ = ["write_reply"]
