"""A Python program as a process of its own, forked from one that has the libraries loaded already.

It has its own id, session, environment and settings, and starts seconds sooner. A test of what a
fresh interpreter does or loads names a `program` instead.
"""

import multiprocessing
import os
import runpy
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Client, Connection
from pathlib import Path

from tests.support.shared import OWNER, make_once


class WarmProcess:
    """As much of Popen as the tests use. Its output is appended to two files."""

    def __init__(self, command, *, env, cwd, stdout, stderr):
        self._command, self._code = command, None
        self._watcher = Client(str(make_once("warm", _start_parent) / "socket"))
        script = command[1:] if command[0] == sys.executable else command
        self._watcher.send((script, env, str(cwd), stdout.name, stderr.name))
        self.pid = self._watcher.recv()

    def poll(self, timeout=0):
        if self._code is None and self._watcher.poll(timeout):
            self._code = self._watcher.recv()
            self._watcher.close()
        return self._code

    def wait(self, timeout=None):
        if self.poll(timeout) is None:
            raise subprocess.TimeoutExpired(self._command, timeout)
        return self._code

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _start_parent(folder):
    # Without settings, a library that read one as it loaded would fail at once.
    env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    root = Path(__file__).resolve().parents[2]
    command = [sys.executable, "-m", __name__, folder / "socket"]
    with (folder / "log").open("w") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        subprocess.run(command, env=env, cwd=root, **streams)
    assert (folder / "socket").exists(), (folder / "log").read_text()


def _serve(listener):
    """Until the run ends, fork a watcher for each program that is asked for."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    listener.settimeout(1)
    with suppress(ProcessLookupError):
        while True:
            try:
                client = listener.accept()[0]
            except TimeoutError:
                os.kill(OWNER, 0)
                continue
            with Connection(client.detach()) as test:
                if not os.fork():
                    try:
                        listener.close()
                        _watch(test)
                    finally:
                        os._exit(0)


def _watch(test):
    """Tell the test the program's id and exit code, and end the program if the test goes first."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    program = multiprocessing.get_context("fork").Process(target=_become, args=(test, *test.recv()))
    program.start()

    def end_with_test():
        test.poll(None)
        program.kill()

    threading.Thread(target=end_with_test, daemon=True).start()
    program.join()
    test.send(program.exitcode)


def _become(test, arguments, env, cwd, *outputs):
    os.setsid()
    with test:
        test.send(os.getpid())
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    for number, path in enumerate(outputs, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), number)
    sys.argv = arguments
    runpy.run_path(arguments[0], run_name="__main__")


if __name__ == "__main__":
    import_module("tests.support.libraries")
    with socket.create_server(sys.argv[1], family=socket.AF_UNIX) as listener:
        if not os.fork():
            _serve(listener)
    os._exit(0)
