"""What an import said of its experiment."""

from django.db import models

from content.immutable import WriteOnce
from tutors.models import Experiment


class ImportedDesign(WriteOnce):
    """The design that came with an export. Its status is the source's: the copy is stopped."""

    experiment = models.OneToOneField(Experiment, models.CASCADE, related_name="+")
    design = models.JSONField()

    def __str__(self) -> str:
        return str(self.experiment)
