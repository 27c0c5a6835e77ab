"""The processes of compose.yaml, started in order and stopped in reverse."""

import os
import sys
from collections.abc import Mapping, Sequence
from http.client import HTTPConnection
from pathlib import Path

from deploy.processes import LOOPBACK, Process, claim_port
from deploy.services import Postgres, build_proxy, build_redis, find_certificate, is_alive

_CELERY = ["celery", "-A", "quizapp.site.celery"]
MIGRATE = ["tenquiz", "migrate", "--no-input"]
WORKER = [*_CELERY, "worker", "--concurrency", "2"]
BEAT = [*_CELERY, "beat"]


class Stack:
    """A port of 0 is a free one. Without the proxy, each Daphne process serves plain HTTP."""

    def __init__(
        self,
        folder: Path,
        *,
        daphnes: int = 2,
        proxy: bool = True,
        celery: bool = True,
        tutors: Sequence[str] = (),
        settings: Mapping[str, str] | None = None,
        port: int = 0,
        postgres_port: int = 0,
        redis_port: int = 0,
        durable: bool = True,
    ) -> None:
        self.folder = folder = folder.resolve()
        self.home = folder / "home"
        self.certificate = find_certificate(folder)
        ports = [claim_port() for _number in range(daphnes)]
        self.proxy = build_proxy(folder, claim_port(port), ports) if proxy else None
        self.postgres = Postgres(folder, postgres_port, 20 * daphnes + 120, durable)
        self.redis = build_redis(folder, redis_port)
        self.env = {
            "DJANGO_SETTINGS_MODULE": "quizapp.site.settings",
            "TENQUIZ_HOME": str(self.home),
            "DATABASE_URL": self.postgres.url,
            "REDIS_URL": self.redis.url,
            "TENQUIZ_URL": self.proxy.url if self.proxy else "",
            "TENQUIZ_PROXY": LOOPBACK if self.proxy else "",
            **(settings or {}),
        }
        self.migration = self._build_ours("migrate", MIGRATE)
        self.daphnes = [self._build_daphne(n, port, tutors) for n, port in enumerate(ports, 1)]
        self.worker = self._build_ours("worker", WORKER) if celery else None
        self.beat = self._build_ours("beat", BEAT) if celery else None
        self._ours = [*self.daphnes, *filter(None, [self.worker, self.beat])]
        self.processes = [self.postgres, self.redis, *self._ours, *filter(None, [self.proxy])]

    @property
    def url(self) -> str:
        return (self.proxy or self.daphnes[0]).url

    def start(self, *, migrate: bool = True) -> None:
        self.redis.start()
        self.postgres.start()
        if migrate:
            self.migration.launch()
            self.migration.finish()
        for process in self._ours:
            process.launch()
        for process in self._ours:
            process.wait_until_ready()
        if self.proxy:
            self.proxy.start()

    def stop(self) -> None:
        clients = [self.migration, *self.processes[2:]]
        for group in (clients, [self.redis, self.postgres]):
            for process in group:
                process.ask_to_stop()
            for process in group:
                process.wait_until_stopped()

    def _build_ours(self, name: str, command: list[str]) -> Process:
        program = str(Path(sys.executable).with_name(command[0]))
        log = self.folder / f"logs/{name}.log"
        return Process(name, [program, *command[1:]], log, env={**os.environ, **self.env})

    def _build_daphne(self, number: int, port: int, tutors: Sequence[str]) -> Process:
        command = ["tenquiz", "serve", "--host", LOOPBACK, "--port", str(port)]
        process = self._build_ours(f"web{number}", [*command, *(f"--tutor={t}" for t in tutors)])
        process.url = f"http://{LOOPBACK}:{port}/"
        process.is_ready = lambda: is_alive(HTTPConnection(LOOPBACK, port, timeout=2))
        return process
