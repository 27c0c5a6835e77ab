"""The production processes, for tests and benchmarks.

    with running_stack(tmp_path, tutors=[backend], TENQUIZ_LEASE_SECONDS=2) as stack:
        stack.url                    # HTTPS; trust it with stack.tls, or ignore_https_errors
        stack.daphnes[0].kill()      # or .stop(), .start(), .restart(), .pid, .url, .log
        stack.postgres.restart()     # likewise .redis, .worker, .beat and .proxy
        stack.export()

Options are those of `deploy.stack.Stack`, and names in capitals are settings. With
`proxy=False`, every `stack.daphnes[n].url` serves plain HTTP. A killed process stays dead.
"""

import json
import shutil
import ssl
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from deploy.stack import Stack
from tests.support.programs import IS_WARM, LOAD_STARTER, ROOT, run_tenquiz
from tests.support.services import skipping_if_missing
from tests.support.shared import make_once
from tests.support.warm import WarmProcess

_PREPARE = f"from django.core.management import call_command as c; c('migrate'); {LOAD_STARTER}"


def _spawn_warm(process, command):
    process.log.parent.mkdir(parents=True, exist_ok=True)
    with process.log.open("a") as log:
        process._child = WarmProcess(command, env=process.env, cwd=ROOT, stdout=log, stderr=log)


class RunningStack(Stack):
    def _build_ours(self, name, command):
        """The launcher's own test starts each of these in a fresh interpreter."""
        process = super()._build_ours(name, command)
        if IS_WARM:
            process._spawn = partial(_spawn_warm, process)
        return process

    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.certificate)

    def run(self, *arguments):
        return run_tenquiz(self.home, *arguments, **self.env).stdout

    def export(self):
        return [json.loads(line) for line in self.run("export_dialogues").splitlines()]

    def read_logs(self):
        return "".join(log.read_text() for log in sorted(self.folder.glob("logs/*.log")))


def _prepare_database(folder):
    stack = Stack(folder, proxy=False, celery=False, durable=False)
    try:
        stack.postgres.start()
        run_tenquiz(stack.home, "shell", "-c", _PREPARE, **stack.env)
    finally:
        stack.stop()


@contextmanager
def running_stack(folder, *, durable=False, **options):
    settings = {name: str(options.pop(name)) for name in list(options) if name.isupper()}
    with skipping_if_missing():
        stack = RunningStack(Path(folder), settings=settings, durable=durable, **options)
    if not stack.postgres.data.exists():
        shutil.copytree(make_once("stack", _prepare_database) / "postgres", stack.postgres.data)
    try:
        stack.start(migrate=False)
        yield stack
    finally:
        stack.stop()
