"""What a school's table said of a learner."""

from django.db import models

from quizapp.models.dialogues import Dialogue


class Joined(models.Model):
    """Kept with each dialogue that the person had by then, so it goes wherever those go."""

    dialogue = models.OneToOneField(
        Dialogue, models.CASCADE, primary_key=True, related_name="joined"
    )
    covariates = models.JSONField(default=dict)
    outcomes = models.JSONField(default=dict)
    # Several browsers had used the id. Anyone can type one, so none of them is shown the values.
    contested = models.BooleanField(default=False)
    changed_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.dialogue_id)
