"""Tutors that need no model: they teach from a question's own steps, hints and explanations."""

from tutors.practice._lesson import STYLES, write_reply

__all__ = ["STYLES", "write_reply"]
