"""What is kept of learners, and for how long."""

from django.core.exceptions import ImproperlyConfigured

from quizapp.site.settings.environment import env

_days = env.str("TENQUIZ_RETENTION_DAYS", "").strip() or "0"
if not (_days.isdecimal() and len(_days) <= 5):
    raise ImproperlyConfigured(
        "TENQUIZ_RETENTION_DAYS must be a whole number up to 99999, or 0 to keep dialogues."
    )
TENQUIZ_RETENTION_DAYS = int(_days)
