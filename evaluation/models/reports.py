"""Gives reports a place on the admin's front page."""

from django.utils.translation import gettext_lazy as _

from tutors.models import Experiment


class ExperimentReport(Experiment):
    class Meta:
        proxy = True
        # Whoever may view scores may view reports.
        default_permissions = ()
        verbose_name = _("report")
        verbose_name_plural = _("reports")
