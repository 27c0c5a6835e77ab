"""A public site: its address, HTTPS, the proxy in front of it, and mail to its operators."""

from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from quizapp.site.settings.environment import env, read_list, read_origin

TENQUIZ_URL, _host = read_origin("TENQUIZ_URL")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *read_list("TENQUIZ_HOSTS")]
_proxies = read_list("TENQUIZ_PROXY") or (["127.0.0.1", "::1"] if TENQUIZ_URL else [])
try:
    TENQUIZ_PROXY = [ip_network(address) for address in _proxies]
except ValueError:
    raise ImproperlyConfigured(
        "TENQUIZ_PROXY must be addresses or networks, such as 127.0.0.1,10.0.0.0/24."
    ) from None

if TENQUIZ_URL:
    ALLOWED_HOSTS.append(_host)
    CSRF_TRUSTED_ORIGINS = [TENQUIZ_URL]
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = TENQUIZ_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    # Browsers ignore this header over plain HTTP, and log an error about it on every page.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

TENQUIZ_METRICS_TOKEN = env.str("TENQUIZ_METRICS_TOKEN", "")

ADMINS = [(address, address) for address in read_list("TENQUIZ_ADMINS")]
SERVER_EMAIL = env.str("TENQUIZ_MAIL_FROM", "") or f"tenquiz@{_host or 'localhost'}"
DEFAULT_FROM_EMAIL = SERVER_EMAIL
EMAIL_SUBJECT_PREFIX = "[Ten Minute Quiz] "
EMAIL_TIMEOUT = 10
# Django would try a mail server on this machine.
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
if _mail_url := env.str("EMAIL_URL", ""):
    try:
        globals().update(env.email_url_config(_mail_url))
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            "EMAIL_URL must be like smtp+tls://user:password@host:587."
        ) from None
