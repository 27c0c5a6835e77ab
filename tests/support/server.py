"""A real `tenquiz serve` process on a loopback port."""

import json
import re
import subprocess
import time
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from content.home import Home
from tests.support.programs import find_database, run_tenquiz, start_tenquiz


@dataclass
class Server:
    url: str
    banner: str
    home: Path
    env: dict
    process: subprocess.Popen

    @property
    def port(self):
        return int(self.url.rsplit(":", 1)[1].strip("/"))

    def run(self, *arguments):
        return run_tenquiz(self.home, *arguments, **self.env).stdout

    def export(self):
        return [json.loads(line) for line in self.run("export_dialogues").splitlines()]


@contextmanager
def serving(home, *arguments, port=0, jobs=False, **options):
    """Without `jobs`, its runner waits behind our lock, as a second server's does."""
    home, env = Path(home), {name: value for name, value in options.items() if name.isupper()}
    if "DATABASE_URL" not in env:
        find_database(home, starter=True)
    with (
        nullcontext() if jobs else FileLock(Home(home).runner_lock),
        start_tenquiz(home, "serve", f"--port={port}", *arguments, **options) as (process, read),
    ):
        while "Ctrl+C" not in (banner := read()[0]):
            assert process.poll() is None, read()[1]
            time.sleep(0.02)
        yield Server(re.search(r"http://\S+", banner)[0], banner, home, env, process)
        process.terminate()
        process.wait(10)
        assert "Traceback" not in read()[1], read()[1]
