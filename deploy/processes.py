"""A program that can be started, stopped, killed and started again."""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from content.errors import InputError
from quizapp.site.addresses import try_address

LOOPBACK = "127.0.0.1"
_START_SECONDS = 120
_STOP_SECONDS = 20
_handed_out: set[int] = set()


class MissingProgram(InputError):
    pass


def find_program(name: str, package: str) -> str:
    # Debian keeps PostgreSQL's server programs off the PATH.
    debian = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    found = shutil.which(name) or max(debian, key=lambda p: float(p.parts[-3]), default=None)
    if not found:
        raise MissingProgram(f"{name} is not installed: on Debian, run `apt install {package}`.")
    return str(found)


def claim_port(wanted: int = 0) -> int:
    """Port 0 comes back as a free one, and never as the same one twice."""
    while True:
        _address, port = try_address(LOOPBACK, wanted)
        if wanted or port not in _handed_out:
            _handed_out.add(port)
            return port


@dataclass
class Process:
    name: str
    command: list[str]
    log: Path
    url: str = ""
    env: dict[str, str] | None = None
    is_ready: Callable[[], bool] = lambda: True
    stop_signal: signal.Signals = signal.SIGTERM
    _child: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def pid(self) -> int:
        assert self._child, f"{self.name} was never started"
        return self._child.pid

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def launch(self) -> None:
        self._spawn(self.command)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not self.is_ready():
            if not self.running or time.monotonic() > deadline:
                raise self._explain("did not start")
            time.sleep(0.05)

    def finish(self) -> None:
        """Wait for a program that ends by itself."""
        assert self._child
        if self._child.wait():
            raise self._explain("failed")

    def ask_to_stop(self) -> None:
        if self._child:
            self._child.send_signal(self.stop_signal)

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_until_stopped()

    def wait_until_stopped(self) -> None:
        if self._child:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_STOP_SECONDS)
            self.kill()

    def kill(self) -> None:
        """SIGKILL, for its children too."""
        if self._child and self.running:
            os.killpg(self.pid, signal.SIGKILL)
            self._child.wait()

    def restart(self) -> None:
        self.stop()
        self.start()

    def _spawn(self, command: list[str], **options: Any) -> None:
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            # In a session of its own, so that Ctrl+C reaches only us, and we choose the order.
            self._child = subprocess.Popen(
                command,
                env=self.env,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

    def _explain(self, what: str) -> InputError:
        last = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
        return InputError(f"{self.name} {what}, and {self.log} ends with: {last}")
