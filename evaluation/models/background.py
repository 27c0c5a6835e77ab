"""What background work must remember through a crash."""

from django.db import models

from quizapp.models import Dialogue


class ScoringAttempt(models.Model):
    """Written before a dialogue is scored, and deleted after. One that remains is a failure."""

    dialogue = models.OneToOneField(Dialogue, models.CASCADE, primary_key=True, related_name="+")
    tries = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.pk}: {self.tries}"


class JudgeSpending(models.Model):
    """What judges spent in the background on one UTC day, with what is set aside for them."""

    day = models.DateField(primary_key=True)
    dollars = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.day}: ${self.dollars:.2f}"
