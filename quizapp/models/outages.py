"""When the chat was being served. What lies between two stretches was an outage."""

from django.db import models


class Uptime(models.Model):
    """A stretch in which at least one serving process could write to the database."""

    since = models.DateTimeField()
    until = models.DateTimeField()
    # Unique, so that processes which come back together open one stretch between them.
    number = models.PositiveIntegerField(primary_key=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.since} to {self.until}"
