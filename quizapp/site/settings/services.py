"""The database and Redis, or their embedded stand-ins."""

from typing import Any

from quizapp.site.settings.environment import TENQUIZ_HOME, env

database: dict[str, Any]
if env.str("DATABASE_URL", ""):
    database = env.db("DATABASE_URL")
else:
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": TENQUIZ_HOME / "tenquiz.sqlite3"}
if database["ENGINE"] == "django.db.backends.sqlite3":
    # With WAL alone, a reader that turns writer fails at once with "database is locked".
    database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    database.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 20, "timeout": 10}
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]]
if redis_url := env.str("REDIS_URL", ""):
    # The timeout must outlast the layer's blocking pop, or idle sockets are closed.
    host = {"address": redis_url, "socket_timeout": 15, "max_connections": 1000}
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": {"hosts": [host]}}
    }
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": redis_url}
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
