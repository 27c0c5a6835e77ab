from tests.evaluation.judge.conftest import server

__all__ = ["server"]
