"""The limit on starts from one address."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.utils import timezone

from quizapp.models import Dialogue
from quizapp.models.throttles import Throttle
from tests.support.lessons import run_experiment


@pytest.fixture(autouse=True)
def _two_a_minute(settings):
    settings.TENQUIZ_ADDRESS_STARTS_A_MINUTE = 2


def press(address="192.0.2.1"):
    return Client().post("/start/", REMOTE_ADDR=address).status_code


def test_neither_a_new_minute_nor_an_emptied_cache_resets_it(topic, wait):
    wait(40 - timezone.now().second)
    assert [press(), press()] == [302, 302]
    wait(25)
    cache.clear()
    assert press() == 429
    wait(40)
    assert press("192.0.2.2") == 302
    assert Throttle.objects.count() == 1
    assert press() == 302


@pytest.mark.parametrize(
    "addresses",
    [
        ["2001:db8::1", "2001:db8::ffff:2", "2001:DB8:0:0:9::", "2001:db8:0:1::1"],
        ["192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"],
    ],
)
def test_one_network_is_one_address(topic, addresses):
    assert [press(address) for address in addresses] == [302, 302, 429, 302]


def test_pressing_again_uses_none_of_the_schools_starts(client, topic):
    assert [client.post("/start/").status_code for _ in range(4)] == [302] * 4


@pytest.mark.django_db(transaction=True)
def test_simultaneous_starts_cannot_pass_it(topic):
    run_experiment("practice:guided")

    def press_apart(_):
        with closing(connection):
            return press()

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(press_apart, range(6))) == [302] * 2 + [429] * 4
    assert Dialogue.objects.count() == 2
