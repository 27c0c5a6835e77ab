"""Running the real `tenquiz` program as its users do."""

import atexit
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import uuid
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import psycopg

from tests.support.warm import WarmProcess

ROOT = Path(__file__).resolve().parents[2]
TENQUIZ = [sys.executable, str(ROOT / "manage.py")]


def create_database(server_url, template="template0"):
    name = f"db{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server_url.rpartition('/')[0]}/{name}"


@cache
def _migrate_template(server_url):
    """Made once and copied, which spares every later test some seconds."""
    home = Path(tempfile.mkdtemp(prefix="tenquiz-migrated-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    url = server_url and create_database(server_url)
    run_tenquiz(home, "migrate", DATABASE_URL=url)
    return url.rpartition("/")[2] or home / "tenquiz.sqlite3"


@cache
def _find_database(home):
    """Blank, for SQLite, unless the whole suite runs on PostgreSQL."""
    if server_url := os.environ.get("TEST_POSTGRES_URL"):
        return create_database(server_url, _migrate_template(server_url))
    if not Path(home).exists():
        Path(home).mkdir(parents=True)
        shutil.copy(_migrate_template(""), home)
    return ""


def query(home, statement):
    if url := _find_database(str(home)):
        with psycopg.connect(url) as database:
            return database.execute(statement).fetchall()
    with closing(sqlite3.connect(Path(home) / "tenquiz.sqlite3")) as database, database:
        return database.execute(statement).fetchall()


def environment(home, **extra):
    """`DATABASE_URL=""` leaves the folder empty, as a new user's is."""
    if "DATABASE_URL" not in extra:
        extra["DATABASE_URL"] = _find_database(str(home))
    return {**os.environ, "TENQUIZ_HOME": str(home), **extra}


@contextmanager
def start_tenquiz(home, *arguments, program=None, **env):
    """Yields the process, and a function that reads its output and errors so far."""
    # A benchmark measures the program as users start it.
    start = WarmProcess if not program and "PYTEST_VERSION" in os.environ else subprocess.Popen
    command, env = [*(program or TENQUIZ), *map(str, arguments)], environment(home, **env)
    with tempfile.NamedTemporaryFile("a") as out, tempfile.NamedTemporaryFile("a") as errors:
        process = start(command, env=env, cwd=Path(home).parent, stdout=out, stderr=errors)
        try:
            yield process, lambda: [Path(file.name).read_text() for file in (out, errors)]
        finally:
            process.kill()
            process.wait()


def run_tenquiz(home, *arguments, check=True, **options):
    with start_tenquiz(home, *arguments, **options) as (process, read):
        result = subprocess.CompletedProcess(arguments, process.wait(120), *read())
    assert "Traceback" not in result.stderr, result.stderr
    if check:
        assert result.returncode == 0, result.stderr
    return result
