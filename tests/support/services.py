"""Throwaway PostgreSQL and Redis servers on loopback."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from deploy.processes import MissingProgram
from deploy.services import Postgres, build_redis


@contextmanager
def skipping_if_missing():
    try:
        yield
    except MissingProgram as error:
        pytest.skip(str(error))


@contextmanager
def _running(build, **options):
    with tempfile.TemporaryDirectory(prefix="tenquiz-service-") as folder:
        with skipping_if_missing():
            process = build(Path(folder), **options)
        try:
            process.start()
            yield process.url
        finally:
            process.stop()


def postgres_url():
    return _running(Postgres, durable=False)


def redis_url():
    return _running(build_redis)
