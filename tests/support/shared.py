"""What is slow to make is made once a run, by whichever worker needs it first."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from filelock import FileLock

# Workers inherit these from the process that starts them.
if "TEST_RUN_FOLDER" not in os.environ:
    os.environ["TEST_RUN_FOLDER"] = tempfile.mkdtemp(prefix="tenquiz-run-")
    os.environ["TEST_RUN_OWNER"] = str(os.getpid())
    atexit.register(shutil.rmtree, os.environ["TEST_RUN_FOLDER"], ignore_errors=True)
FOLDER, OWNER = Path(os.environ["TEST_RUN_FOLDER"]), int(os.environ["TEST_RUN_OWNER"])


def make_once(name, fill):
    """The folder that `fill` was given. Copy what is in it, and change nothing there."""
    folder, done = FOLDER / name, FOLDER / f"{name}.done"
    with FileLock(FOLDER / f"{name}.lock"):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            done.touch()
    return folder
