"""The bank in Django's admin, made for teachers."""

from content.admin.questions import QuestionAdmin
from content.admin.topics import FieldAdmin, TopicAdmin

__all__ = ["FieldAdmin", "QuestionAdmin", "TopicAdmin"]
