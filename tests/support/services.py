"""Throwaway PostgreSQL and Redis servers on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
import redis


def _find(program):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
    found = shutil.which(program) or (debian and debian[-1])
    if not found:
        pytest.skip(f"{program} is not installed.")
    return str(found)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def _running(command, is_up, errors, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet, **options) as process:
        try:
            for _ in range(300):
                try:
                    is_up()
                    break
                except errors:
                    assert process.poll() is None, f"{command[0]} did not start"
                    time.sleep(0.1)
            yield
        finally:
            process.terminate()


@contextmanager
def postgres_url():
    initdb, postgres = _find("initdb"), _find("postgres")
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)
        setup = [initdb, "-D", folder, "-U", "quiz", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(
            [*setup, "--no-locale"], user=user, cwd=folder, check=True, capture_output=True
        )
        port = _free_port()
        url = f"postgresql://quiz@127.0.0.1:{port}/postgres"
        command = [postgres, "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder, "-F"]
        connect = lambda: psycopg.connect(url).close()  # noqa: E731
        with _running(command, connect, psycopg.OperationalError, user=user, cwd=folder):
            yield url


@contextmanager
def redis_url():
    program, port = _find("redis-server"), _free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = [program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with redis.from_url(url) as client, _running(command, client.ping, redis.ConnectionError):
        yield url
