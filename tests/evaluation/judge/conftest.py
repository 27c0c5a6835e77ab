import pytest

from evaluation.calls import pacing
from tests.support.judge import answer
from tests.support.provider import FakeProvider


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(pacing, "FIRST_PAUSE", 0.001)
    with FakeProvider(answer) as provider:
        yield provider
