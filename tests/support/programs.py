"""Running the real `tenquiz` program as its users do."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TENQUIZ = [sys.executable, str(ROOT / "manage.py")]


def environment(home, **extra):
    return {**os.environ, "TENQUIZ_HOME": str(home), **extra}


def run_tenquiz(home, *arguments, check=True, program=TENQUIZ, **env):
    result = subprocess.run(
        [*program, *map(str, arguments)],
        env=environment(home, **env),
        cwd=Path(home).parent,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert "Traceback" not in result.stderr, result.stderr
    if check:
        assert result.returncode == 0, result.stderr
    return result
