from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured

from quizapp.site.checks import check_settings
from quizapp.site.proxy import see_through_proxy
from quizapp.site.settings.environment import read_origin
from tests.support.programs import run_tenquiz

MAIL = "django.core.mail.backends.%s.EmailBackend"

PRODUCTION = {
    "TENQUIZ_URL": "https://quiz.example.org",
    "DATABASE_URL": "postgresql://quiz@127.0.0.1:1/unused",
    "REDIS_URL": "redis://127.0.0.1:1/0",
    "EMAIL_URL": "smtp+tls://quiz:password@127.0.0.1:1",
    "TENQUIZ_ADMINS": "one@example.org, two@example.org",
}


def test_deployment_checks_are_clean_in_production(tmp_path):
    arguments = ("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in run_tenquiz(tmp_path / "h", *arguments, **PRODUCTION).stdout


@pytest.mark.parametrize(
    ("changes", "fix"),
    [
        ({"TENQUIZ_URL": "https://a.example", "DEBUG": True}, "Unset TENQUIZ_DEBUG"),
        ({"TENQUIZ_PROXY": [ip_network("0.0.0.0/0")]}, "Set TENQUIZ_PROXY"),
        ({"TENQUIZ_PROXY": [ip_network("192.0.2.1")]}, "Set TENQUIZ_URL"),
        ({"ADMINS": [("a", "a@example.org")], "EMAIL_BACKEND": MAIL % "dummy"}, "Set EMAIL_URL"),
        ({"EMAIL_BACKEND": MAIL % "smtp"}, "Set TENQUIZ_ADMINS"),
        ({"TENQUIZ_METRICS_TOKEN": "short"}, "Give TENQUIZ_METRICS_TOKEN"),
    ],
)
def test_half_made_setup_is_told_its_fix(settings, changes, fix):
    assert check_settings() == []
    for name, value in changes.items():
        setattr(settings, name, value)
    assert any(message.hint.startswith(fix) for message in check_settings())


def test_postgresql_without_redis_is_pointed_out(tmp_path):
    env = {**PRODUCTION, "REDIS_URL": ""}
    assert "Set REDIS_URL" in run_tenquiz(tmp_path / "h", "check", "--deploy", **env).stderr


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        (" HTTPS://Quiz.Example.org:443/ ", "https://quiz.example.org"),
        ("https://[::1]:8443", "https://[::1]:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_site_address_is_read_as_a_browser_writes_it(monkeypatch, text, origin):
    monkeypatch.setenv("TENQUIZ_URL", text)
    assert read_origin("TENQUIZ_URL")[0] == origin


@pytest.mark.parametrize(
    "text", ["a.example", "http://a.example", "https://a.example/quiz", "https://a.example:x"]
)
def test_unusable_site_address_is_named(monkeypatch, text):
    monkeypatch.setenv("TENQUIZ_URL", text)
    with pytest.raises(ImproperlyConfigured, match="TENQUIZ_URL must be like"):
        read_origin("TENQUIZ_URL")


@pytest.mark.parametrize(
    ("sender", "forwarded", "seen"),
    [
        ("10.0.0.2", b"192.0.2.1, 198.51.100.7", ("198.51.100.7", "https")),
        ("10.0.0.2", b"\xffnonsense", ("10.0.0.2", "https")),
        ("10.0.0.3", b"192.0.2.1", ("10.0.0.3", "http")),
    ],
)
def test_only_the_proxy_is_believed(settings, sender, forwarded, seen):
    settings.TENQUIZ_PROXY = [ip_network("10.0.0.2")]
    headers = [(b"x-forwarded-for", forwarded), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": [sender, 9], "headers": headers}
    scope = see_through_proxy(scope)
    assert (scope["client"][0], scope["scheme"]) == seen


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("DATABASE_URL", "hunter2"),
        ("DATABASE_URL", "mysql://quiz:hunter2@127.0.0.1:1/unused"),
        ("DATABASE_URL", "postgresql://quiz:hunter2/x@127.0.0.1:1/unused"),
        ("REDIS_URL", "127.0.0.1:1"),
        ("TENQUIZ_REPLY_SECONDS", "inf"),
    ],
)
def test_unusable_setting_is_named_without_its_password(tmp_path, name, text):
    env = {"DATABASE_URL": "", name: text}
    said = run_tenquiz(tmp_path / "h", "check", check=False, **env).stderr
    assert said.startswith(f"Error: {name} must be") and "hunter2" not in said
