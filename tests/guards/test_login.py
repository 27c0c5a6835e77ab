from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone


@pytest.fixture(autouse=True)
def _two_tries(settings, admin_user):
    settings.TENQUIZ_LOGIN_TRIES = 2


def try_password(password="wrong", name="admin", address="192.0.2.1", client=None):
    data = {"username": name, "password": password}
    return (client or Client()).post("/admin/login/", data, REMOTE_ADDR=address)


def test_guessing_is_stopped_for_a_while_even_with_the_right_password(monkeypatch):
    assert [try_password(name=name).status_code for name in ("admin", " ａdmin")] == [200, 200]

    refused = try_password("password")

    assert refused.status_code == 429
    assert "Wait 15 minutes" in refused.text
    later = timezone.now() + timedelta(minutes=15, seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert try_password("password").status_code == 302


def test_one_address_cannot_lock_an_account_for_others():
    for _ in range(12):
        try_password()

    assert try_password("password", address="192.0.2.2").status_code == 302


def test_one_network_cannot_try_many_accounts():
    tries = [try_password(name=f"u{n}", address=f"2001:db8::{n}").status_code for n in range(21)]

    assert tries == [200] * 20 + [429]


def test_many_addresses_are_stopped_but_a_known_browser_is_not():
    own = Client()
    try_password("password", client=own)
    own.post("/admin/logout/")

    tries = [try_password(address=f"192.0.2.{n}").status_code for n in range(1, 11)]

    assert tries == [200] * 9 + [429]
    assert try_password("password", client=own).status_code == 302
    assert [try_password(client=own).status_code for _ in range(3)] == [200, 200, 429]


def test_a_browser_is_known_to_its_own_account_alone(django_user_model):
    django_user_model.objects.create_user("eve", password="hers", is_staff=True)
    eve = Client()
    try_password("hers", "eve", client=eve)
    try_password()
    try_password()

    assert try_password(client=eve).status_code == 429
