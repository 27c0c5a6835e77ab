"""Studies without learners, and what was played in them."""

from django.db import models

from tutors.models import Experiment

# The experiments that have episodes in place of dialogues.
EPISODES_ONLY = models.Q(trial__isnull=False) & ~models.Q(trial__kind="simulate")


class Trial(models.Model):
    experiment = models.OneToOneField(Experiment, models.CASCADE, related_name="trial")
    # "simulate", "probe", or a task of `play`.
    kind = models.CharField(max_length=20)
    # All that decides what is played, fixed by the first run. The seed is among it.
    settings = models.JSONField()
    planned = models.PositiveIntegerField()
    # Over all its runs, by unit: "tokens" and "dollars".
    spent = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind}: {self.experiment}"


class Episode(models.Model):
    """One attempt at a dialogue, a question, a match or a hand."""

    trial = models.ForeignKey(Trial, models.CASCADE, "episodes")
    key = models.CharField(max_length=700)
    # What the arms met alike: a learner, a question or a deal. Intervals are clustered by it.
    block = models.CharField(max_length=200)
    # Names.
    arms = models.JSONField()
    # Why it broke off. Such an attempt has no observations, and the next run makes another.
    failure = models.TextField(blank=True)
    observations = models.JSONField(default=list)
    trajectory = models.JSONField(default=list)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["trial", "key"],
                condition=models.Q(failure=""),
                name="one_result_an_episode",
            )
        ]

    def __str__(self) -> str:
        return self.key
