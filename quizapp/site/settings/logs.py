"""What is logged, and how."""

from quizapp.site.settings.environment import env
from quizapp.site.settings.public import TENQUIZ_URL

_format = "full" if env.bool("TENQUIZ_DEBUG", False) else "json" if TENQUIZ_URL else "plain"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "quizapp.site.logs.JsonFormatter"},
        "plain": {"()": "quizapp.site.logs.PlainFormatter"},
        "full": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": _format}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Its own handlers would mail whole requests to the admins.
        "django": {"handlers": [], "level": "ERROR"},
        # It writes a line for each try at connecting.
        "psycopg.pool": {"level": "ERROR"},
        # The 400 page names the fix, and any passer-by could fill the log with these.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
