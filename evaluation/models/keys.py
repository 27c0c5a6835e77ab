"""What dialogues say about the bank's questions, and the keys that were corrected."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from content.immutable import WriteOnce
from content.models import Question
from quizapp.models import Stage


class KeyCorrection(WriteOnce):
    """A stage's question with a new key. The stage keeps the one that the tutor was given."""

    stage = models.ForeignKey(Stage, models.CASCADE, "corrections")
    question = models.JSONField()
    author = models.CharField(_("author"), max_length=150)
    reason = models.TextField(_("reason"))
    created_at = models.DateTimeField(_("created"))

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.stage} corrected by {self.author}"


class QuestionHealth(models.Model):
    """The latest figures for one question, kept so that the admin need compute nothing."""

    question = models.OneToOneField(Question, models.CASCADE, related_name="health")
    figures = models.JSONField()
    measured_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.question)
