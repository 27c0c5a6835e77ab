"""What background work must remember through a crash."""

from django.db import models
from django.utils import timezone

from quizapp.models import Dialogue
from tutors.models import Experiment


class ScoringAttempt(models.Model):
    """Written before a dialogue is scored, and deleted after. One that remains is a failure."""

    dialogue = models.OneToOneField(Dialogue, models.CASCADE, primary_key=True, related_name="+")
    tries = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.pk}: {self.tries}"


class ServedJudge(models.Model):
    """What `serve --judge` named. It is no part of the design, so it changes no question served."""

    experiment = models.OneToOneField(
        Experiment, models.CASCADE, primary_key=True, related_name="served_judge"
    )
    # Each a backend and its options, and the names under which their scores are stored.
    backends = models.JSONField()
    scorers = models.JSONField()
    # No run begins before this: another is under way, or the last could get no further.
    free_at = models.DateTimeField(default=timezone.now)
    # The id of the newest tally when nothing was last left to judge.
    caught_up = models.BigIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return ", ".join(self.scorers)


class JudgeSpending(models.Model):
    """What judges spent in the background on one UTC day, with what is set aside for them."""

    day = models.DateField(primary_key=True)
    dollars = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"{self.day}: ${self.dollars:.2f}"
