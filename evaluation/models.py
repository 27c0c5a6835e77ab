"""Scores, which are appended and never changed, and what an import said of its experiment."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from content.immutable import WriteOnce
from quizapp.models import Dialogue
from tutors.models import Experiment


class Score(WriteOnce):
    """One method's finding on one indicator of one stage."""

    class Method(models.TextChoices):
        # In rising order of authority.
        RULE = "rule", _("Rule")
        JUDGE = "judge", _("Judge")
        HUMAN = "human", _("Human")

    dialogue = models.ForeignKey(Dialogue, models.CASCADE, "scores", db_index=False)
    stage = models.PositiveSmallIntegerField()
    indicator = models.CharField(max_length=64)
    method = models.CharField(max_length=8, choices=Method)
    # Of the rules, or of the rubric.
    version = models.CharField(max_length=64)
    # Which judge or person. Blank for rules.
    scorer = models.CharField(max_length=200, blank=True)
    value = models.PositiveSmallIntegerField(null=True)
    null_reason = models.CharField(max_length=20, blank=True)
    label = models.CharField(max_length=64, blank=True)
    turns = models.JSONField(default=list)
    reason = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = _("score")
        verbose_name_plural = _("scores")
        constraints = [
            # Two runs at once find the same unscored dialogues; the slower one's rows are dropped.
            models.UniqueConstraint(
                fields=["dialogue", "method", "version", "scorer", "stage", "indicator"],
                name="score_once",
            ),
            models.CheckConstraint(
                condition=models.Q(value__isnull=False, value__lte=1, null_reason="")
                | (models.Q(value__isnull=True) & ~models.Q(null_reason="")),
                name="a_value_or_a_reason",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.dialogue_id} stage {self.stage} {self.indicator}"


class ImportedDesign(WriteOnce):
    """The design that came with an export. Its status is the source's: the copy is stopped."""

    experiment = models.OneToOneField(Experiment, models.CASCADE, related_name="+")
    design = models.JSONField()

    def __str__(self) -> str:
        return str(self.experiment)
