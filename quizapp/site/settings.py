"""Settings. Everything that an operator may change comes from the environment."""

from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured

from quizapp.site.home import find_home, read_secret_key

# Lets annotations such as ModelAdmin[Topic] run.
django_stubs_ext.monkeypatch()

env = environ.Env()
_Number = TypeVar("_Number", int, float)


def _read_limit(name: str, default: _Number) -> _Number:
    with suppress(ValueError):
        if (value := type(default)(env.str(name, "") or default)) > 0:
            return value
    raise ImproperlyConfigured(f"{name} must be a number above 0, such as {default}.")


SITE_DIR = Path(__file__).resolve().parent
TENQUIZ_HOME = find_home()

SECRET_KEY = env.str("TENQUIZ_SECRET_KEY", "") or read_secret_key(TENQUIZ_HOME)
DEBUG = env.bool("TENQUIZ_DEBUG", False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("TENQUIZ_HOSTS", default=[])]
# Browsers ignore this header over plain HTTP, and log an error about it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

TENQUIZ_MESSAGE_CHARS = _read_limit("TENQUIZ_MESSAGE_CHARS", 4000)
TENQUIZ_MESSAGES_A_MINUTE = _read_limit("TENQUIZ_MESSAGES_A_MINUTE", 30)
TENQUIZ_MESSAGES_A_DIALOGUE = _read_limit("TENQUIZ_MESSAGES_A_DIALOGUE", 100)
TENQUIZ_LEARNER_STARTS_AN_HOUR = _read_limit("TENQUIZ_LEARNER_STARTS_AN_HOUR", 30)
TENQUIZ_ADDRESS_STARTS_A_MINUTE = _read_limit("TENQUIZ_ADDRESS_STARTS_A_MINUTE", 300)
TENQUIZ_FIRST_TOKEN_SECONDS = _read_limit("TENQUIZ_FIRST_TOKEN_SECONDS", 60.0)
TENQUIZ_IDLE_SECONDS = _read_limit("TENQUIZ_IDLE_SECONDS", 30.0)
TENQUIZ_REPLY_SECONDS = _read_limit("TENQUIZ_REPLY_SECONDS", 180.0)
TENQUIZ_REPLY_ATTEMPTS = _read_limit("TENQUIZ_REPLY_ATTEMPTS", 4)
TENQUIZ_LEASE_SECONDS = _read_limit("TENQUIZ_LEASE_SECONDS", 15.0)
TENQUIZ_DIALOGUE_BYTES = _read_limit("TENQUIZ_DIALOGUE_BYTES", 2_000_000)
TENQUIZ_BANK_BYTES = _read_limit("TENQUIZ_BANK_BYTES", 50_000_000)
TENQUIZ_BANK_UNPACKED_BYTES = _read_limit("TENQUIZ_BANK_UNPACKED_BYTES", 250_000_000)
TENQUIZ_BANK_QUESTIONS = _read_limit("TENQUIZ_BANK_QUESTIONS", 100_000)
TENQUIZ_FIGURE_BYTES = _read_limit("TENQUIZ_FIGURE_BYTES", 2_000_000)
# `serve --tutor` sets this for its own process.
TENQUIZ_PINNED_EXPERIMENT = ""

INSTALLED_APPS = [
    "quizapp.site",
    "evaluation",
    "quizapp",
    "tutors",
    "content",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "quizapp.site.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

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

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LOCALE_PATHS = [SITE_DIR / "locale"]
TIME_ZONE = "UTC"

# A question's form has about ten boxes for each worked step.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
MEDIA_ROOT = TENQUIZ_HOME / "uploads"
STATIC_URL = "/static/"
# Files are served from the installed apps, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # The 400 page names the fix, and any passer-by could fill the log with these.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
