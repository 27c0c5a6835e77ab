"""What a rate limit remembers. It is in the database, so that every process shares it."""

from django.db import models


class Throttle(models.Model):
    # A keyed hash, since it may stand for an address.
    key = models.CharField(primary_key=True, max_length=64)
    # The Unix times of the turns that are still within the window.
    turns = models.JSONField(default=list)
    until = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.key
