"""The production processes, entered through the proxy."""

import asyncio
import json
import os
import signal
import time
import uuid
from contextlib import asynccontextmanager, closing
from http.client import HTTPSConnection

import aiohttp
import psycopg
import pytest
from yarl import URL

from tests.support.provider import FakeProvider, Script
from tests.support.stack import running_stack

KEY, TOKEN = "planted-provider-key", "planted-metrics-token-0123"


@pytest.fixture(scope="module")
def provider():
    with FakeProvider() as provider:
        yield provider


@pytest.fixture(scope="module")
def stack(provider, tmp_path_factory):
    with running_stack(
        tmp_path_factory.mktemp("stack"),
        celery=False,
        tutors=[provider.backend("openai")],
        OPENAI_API_KEY=KEY,
        TENQUIZ_METRICS_TOKEN=TOKEN,
        TENQUIZ_ADDRESS_STARTS_A_MINUTE=3,
    ) as stack:
        yield stack


def browse(stack, address="127.0.0.1"):
    return aiohttp.ClientSession(
        stack.url,
        connector=aiohttp.TCPConnector(ssl=stack.tls, local_addr=(address, 0)),
        cookie_jar=aiohttp.CookieJar(unsafe=True),
        headers={"Origin": stack.url.rstrip("/")},
        timeout=aiohttp.ClientTimeout(60),
    )


async def start(browser, **headers):
    token = (await browser.get("/")).cookies["csrftoken"].value
    return await browser.post("/start/", data={"csrfmiddlewaretoken": token}, headers=headers)


@asynccontextmanager
async def open_quiz(browser):
    quiz = await start(browser)
    async with browser.ws_connect(f"{quiz.url.path}socket/") as socket:
        await socket.send_json({"type": "sync", "after": 0})
        await until(socket, phase="learner")
        yield socket


async def until(socket, **wanted):
    async with asyncio.timeout(60):
        while not wanted.items() <= (frame := await socket.receive_json()).items():
            pass
    return frame


async def say(socket, text):
    await socket.send_json({"type": "say", "id": uuid.uuid4().hex, "stage": 1, "text": text})


async def read(browser, path, **headers):
    response = await browser.get(path, headers=headers)
    return response.status, await response.text()


async def test_a_whole_quiz_runs_over_https_and_streams_to_its_tab(stack, provider):
    provider.script = lambda body: Script("What is your answer?")
    async with browse(stack, "127.0.0.2") as browser:
        page = await browser.get("/")
        assert "max-age=31536000" in page.headers["Strict-Transport-Security"]
        assert page.cookies["tenquiz_learner"]["secure"] and page.cookies["csrftoken"]["secure"]
        async with open_quiz(browser) as socket:
            provider.script = lambda body: Script("That is right, well done. [[NEXT]]", delay=0.03)
            await say(socket, "42")
            await until(socket, type="draft")
            await until(socket, phase="break")
            await socket.send_json({"type": "begin"})
            for stage in (3, 4, 5):
                await socket.send_json(
                    {"type": "say", "id": f"m{stage}", "stage": stage, "action": "pass"}
                )
            await until(socket, phase="ended")
        _, metrics = await read(browser, "/metrics", Authorization=f"Bearer {TOKEN}")
    assert 'tenquiz_recent_endings{reason="submitted"} 1.0' in metrics
    assert "tenquiz_database_connections_allowed 160.0" in metrics


async def test_the_limit_on_starts_sees_real_addresses_and_no_claimed_ones(stack):
    async def press(address, claimed):
        async with browse(stack, address) as browser:
            return (await start(browser, **{"X-Forwarded-For": claimed})).status

    # Seven, because the count may begin again once, on the minute.
    assert 429 in [await press("127.0.0.3", f"192.0.2.{n}") for n in range(7)]
    assert await press("127.0.0.4", "127.0.0.3") == 200


def test_a_body_over_the_limit_is_refused_before_it_is_sent(stack):
    with closing(HTTPSConnection(URL(stack.url).authority, context=stack.tls)) as connection:
        connection.request("POST", "/admin/", headers={"Content-Length": "52000001"})
        assert connection.getresponse().status == 413


async def test_readiness_names_what_is_down_and_recovers(stack):
    async with browse(stack) as browser:
        await read(browser, "/")
        os.kill(stack.redis.pid, signal.SIGSTOP)
        try:
            status, body = await read(browser, "/readyz")
            assert (await read(browser, "/healthz"))[0] == 200
        finally:
            os.kill(stack.redis.pid, signal.SIGCONT)
        assert status == 503
        assert [json.loads(body)[part] for part in ("database", "redis")] == ["ok", "down"]
        # Fill the pool with connections that are about to die.
        with psycopg.connect(stack.postgres.url) as database:
            database.execute("LOCK TABLE django_migrations")
            crowd = asyncio.gather(*(read(browser, "/readyz") for _ in range(12)))
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
            while database.execute(waiting).fetchone()[0] < 12 and not crowd.done():  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await crowd
        stack.postgres.stop()
        waiting = asyncio.create_task(read(browser, "/readyz"))
        # Longer than the pool tries before it starts afresh.
        await asyncio.sleep(2.5)
        stack.postgres.start()
        assert (await waiting)[0] == 200
        assert (await read(browser, "/"))[0] == 200


async def test_no_log_holds_chat_text_or_a_key(stack, provider):
    said, code = "my hamster is called Biscuit", "planted-access-code"
    provider.script = lambda body: Script()
    async with browse(stack, "127.0.0.5") as browser, open_quiz(browser) as socket:
        provider.script = lambda body: Script(status=400, error={"message": f"{KEY}: {said}"})
        await say(socket, said)
        await wait_for_log(stack, "bad_request")
    provider.script = lambda body: Script()
    async with browse(stack, "127.0.0.5") as browser, open_quiz(browser) as socket:
        with psycopg.connect(stack.postgres.url, autocommit=True) as database:
            # The error will quote the row.
            table = "ALTER TABLE quizapp_event"
            database.execute(f"{table} ADD CONSTRAINT planted CHECK (number < 0) NOT VALID")
            try:
                await say(socket, said)
                await wait_for_log(stack, "CheckViolation")
                async with browse(stack, "127.0.0.6") as other:
                    token = (await other.get("/")).cookies["csrftoken"].value
                    form = {"csrfmiddlewaretoken": token}
                    assert (await other.post(f"/start/?code={code}", data=form)).status >= 500
            finally:
                database.execute(f"{table} DROP CONSTRAINT planted")
    logs = stack.read_logs()
    assert [planted for planted in ("Biscuit", KEY, TOKEN, code) if planted in logs] == []
    entries = [json.loads(line) for line in logs.splitlines() if line.startswith('{"time"')]
    assert any(entry["message"].startswith("/start/ was answered with 5") for entry in entries)


async def wait_for_log(stack, text):
    deadline = time.monotonic() + 30
    while text not in stack.read_logs():
        assert time.monotonic() < deadline, stack.read_logs()
        await asyncio.sleep(0.1)


async def test_a_browser_keeps_to_one_process_and_moves_when_it_dies(stack):
    async with browse(stack) as browser:

        async def find_process():
            assert (await read(browser, "/"))[0] == 200
            return next(c.value for c in browser.cookie_jar if c.key == "tenquiz_process")

        found, tries = set(), 0
        while len(found) < 2:
            assert (tries := tries + 1) < 40
            browser.cookie_jar.clear()
            process = await find_process()
            assert await find_process() == process
            found.add(process)
        stack.daphnes[0].kill()
        survivors = set()
        for process in found:
            browser.cookie_jar.clear()
            browser.cookie_jar.update_cookies({"tenquiz_process": process}, URL(stack.url))
            survivors.add(await find_process())
        assert len(survivors) == 1

        # With nobody left to answer, a request waits.
        stack.daphnes[1].kill()
        for process in stack.daphnes:
            process.launch()
        assert (await read(browser, "/"))[0] == 200
    for process in stack.daphnes:
        process.wait_until_ready()
