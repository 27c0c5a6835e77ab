"""The record of arms that were taken out of the draw because they kept failing."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from tutors.models import Arm, Experiment


class ArmPause(models.Model):
    experiment = models.ForeignKey(Experiment, models.CASCADE, "pauses")
    arm = models.ForeignKey(Arm, models.CASCADE, "pauses", verbose_name=_("arm"))
    paused_at = models.DateTimeField(_("paused"))
    # {kind of failure: the learners whom it left without a reply}, among `learners`.
    failures = models.JSONField()
    learners = models.PositiveIntegerField()
    resumed_at = models.DateTimeField(_("resumed"), null=True)
    resumed_by = models.CharField(_("resumed by"), max_length=150, blank=True)

    class Meta:
        verbose_name = _("pause of an arm")
        verbose_name_plural = _("pauses of arms")
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["arm"], condition=models.Q(resumed_at=None), name="one_open_pause"
            )
        ]

    def __str__(self) -> str:
        return str(self.arm)

    def describe_reason(self) -> str:
        return _("It failed %(failed)s of its last %(learners)s learners: %(kinds)s") % {
            "failed": sum(self.failures.values()),
            "learners": self.learners,
            "kinds": ", ".join(f"{kind} {count}" for kind, count in sorted(self.failures.items())),
        }


def list_paused() -> models.QuerySet[ArmPause]:
    """The pauses that still keep an arm from learners."""
    held = ArmPause.objects.filter(resumed_at=None, arm__weight__gt=0)
    return held.exclude(experiment__status=Experiment.Status.STOPPED).select_related("arm")
