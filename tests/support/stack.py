"""The production processes, for tests and benchmarks.

    with running_stack(tmp_path, tutors=[backend], TENQUIZ_LEASE_SECONDS=2) as stack:
        stack.url                    # HTTPS; trust it with stack.tls, or ignore_https_errors
        stack.daphnes[0].kill()      # or .stop(), .start(), .restart(), .pid, .url, .log
        stack.postgres.restart()     # likewise .redis, .worker, .beat and .proxy
        stack.export()

Options are those of `deploy.stack.Stack`, and names in capitals are settings. With
`proxy=False`, every `stack.daphnes[n].url` serves plain HTTP. A killed process stays dead.
"""

import atexit
import json
import shutil
import ssl
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from deploy.stack import Stack
from tests.support.programs import run_tenquiz
from tests.support.services import skipping_if_missing

_PREPARE = """
from django.core.management import call_command
from content.starter import load_starter
call_command("migrate")
load_starter()
"""


class RunningStack(Stack):
    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.certificate)

    def run(self, *arguments):
        return run_tenquiz(self.home, *arguments, **self.env).stdout

    def export(self):
        return [json.loads(line) for line in self.run("export_dialogues").splitlines()]

    def read_logs(self):
        return "".join(log.read_text() for log in sorted(self.folder.glob("logs/*.log")))


@cache
def _prepare_database():
    """Made once and copied, which spares every later stack several seconds."""
    folder = tempfile.mkdtemp(prefix="tenquiz-migrated-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    stack = Stack(Path(folder), proxy=False, celery=False, durable=False)
    try:
        stack.postgres.start()
        run_tenquiz(stack.home, "shell", "-c", _PREPARE, **stack.env)
    finally:
        stack.stop()
    return stack.postgres.data


@contextmanager
def running_stack(folder, *, durable=False, **options):
    settings = {name: str(options.pop(name)) for name in list(options) if name.isupper()}
    with skipping_if_missing():
        stack = RunningStack(Path(folder), settings=settings, durable=durable, **options)
    if not stack.postgres.data.exists():
        shutil.copytree(_prepare_database(), stack.postgres.data)
    try:
        stack.start(migrate=False)
        yield stack
    finally:
        stack.stop()
