"""A base for rows that are history: written once, never changed."""

from typing import Any

from django.db import models


class WriteOnce(models.Model):
    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A stored {type(self).__name__} cannot be changed; add a new one.")
        super().save(*args, **kwargs)
