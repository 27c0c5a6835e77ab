"""PostgreSQL, Redis and the proxy, each on loopback with its data in a given folder."""

import http.client
import os
import shutil
import signal
import ssl
import time
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import redis

from content.errors import InputError
from deploy.processes import LOOPBACK, Process, claim_port, find_program

CADDYFILE = Path(__file__).with_name("Caddyfile")
# By default the log quotes statements and the rows that broke a constraint, and so chat text.
POSTGRES_OPTIONS = ["-c", "log_error_verbosity=terse", "-c", "log_min_error_statement=panic"]
REDIS_OPTIONS = ["--save", "", "--appendonly", "yes"]


class Postgres(Process):
    def __init__(
        self, folder: Path, port: int = 0, connections: int = 100, durable: bool = True
    ) -> None:
        port = claim_port(port)
        self._initdb = find_program("initdb", "postgresql")
        self.data = folder / "postgres"
        command = [find_program("postgres", "postgresql"), *POSTGRES_OPTIONS]
        command += ["-h", LOOPBACK, "-p", str(port), "-k", "", "-N", str(connections)]
        super().__init__(
            "postgres",
            command if durable else [*command, "-F"],
            folder / "logs/postgres.log",
            url=f"postgresql://quiz@{LOOPBACK}:{port}/postgres",
            is_ready=self._accepts,
            # SIGTERM would wait for every client to leave.
            stop_signal=signal.SIGINT,
        )
        self._durable = durable

    def launch(self) -> None:
        if not (self.data / "PG_VERSION").exists():
            self.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            setup = [self._initdb, "-U", "quiz", "-A", "trust", "-E", "UTF8", "--no-locale"]
            self._spawn_on_data(setup if self._durable else [*setup, "--no-sync"])
            self.finish()
        self._spawn_on_data(self.command)

    def start(self) -> None:
        # After a kill, it refuses to start until the old server's children have noticed.
        for _try in range(10):
            self.launch()
            with suppress(InputError):
                return self.wait_until_ready()
            self.kill()
            time.sleep(0.2)
        return super().start()

    def _spawn_on_data(self, command: list[str]) -> None:
        if os.geteuid() != 0:
            self._spawn([*command, "-D", str(self.data)])
            return
        # It refuses to run as root. Handing over the open folder spares us from opening the
        # folders above it, such as /root, to another user.
        if self.data.owner() != "nobody":
            for path in (self.data, *self.data.rglob("*")):
                shutil.chown(path, "nobody")
        handle = os.open(self.data, os.O_RDONLY)
        try:
            self._spawn(
                [*command, "-D", f"/proc/self/fd/{handle}"],
                pass_fds=[handle],
                cwd="/",
                user="nobody",
                group=65534,
                extra_groups=[],
            )
        finally:
            os.close(handle)

    def _accepts(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False


def build_redis(folder: Path, port: int = 0) -> Process:
    port, data = claim_port(port), folder / "redis"
    command = [find_program("redis-server", "redis-server"), *REDIS_OPTIONS]
    command += ["--bind", LOOPBACK, "--port", str(port), "--dir", str(data)]
    data.mkdir(parents=True, exist_ok=True)
    url = f"redis://{LOOPBACK}:{port}/0"

    def answers() -> bool:
        with suppress(redis.RedisError), redis.Redis.from_url(url, socket_timeout=2) as client:
            return bool(client.ping())
        return False

    return Process("redis", command, folder / "logs/redis.log", url, is_ready=answers)


def find_certificate(folder: Path) -> Path:
    """The proxy's own authority, which nothing trusts unless it is told to."""
    return folder / "proxy/caddy/pki/authorities/local/root.crt"


def build_proxy(folder: Path, port: int, upstreams: list[int]) -> Process:
    # For a loopback address Caddy signs its own certificate, and asks no outside authority.
    url = f"https://{LOOPBACK}:{port}"
    env = {
        **dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder / "proxy")),
        "TENQUIZ_URL": url,
        "PROXY_BIND": LOOPBACK,
        "PROXY_HTTP_PORT": str(claim_port()),
        "PROXY_UPSTREAMS": " ".join(f"{LOOPBACK}:{upstream}" for upstream in upstreams),
    }

    def answers() -> bool:
        with suppress(OSError):
            trust = ssl.create_default_context(cafile=find_certificate(folder))
            return is_alive(http.client.HTTPSConnection(LOOPBACK, port, timeout=2, context=trust))
        return False

    command = [find_program("caddy", "caddy"), "run", "--config", str(CADDYFILE)]
    return Process("proxy", command, folder / "logs/proxy.log", f"{url}/", env, answers)


def is_alive(connection: http.client.HTTPConnection) -> bool:
    with suppress(OSError, http.client.HTTPException), closing(connection):
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False
