"""A plan's figures for the admin. Another process works them out, so this one loads no scipy."""

import json
import logging
import subprocess
import sys
from functools import lru_cache
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from django.utils.translation import gettext as _

from content.errors import InputError

logger = logging.getLogger(__name__)

_SECONDS = 60
# Learners share these cores.
_SLOTS = BoundedSemaphore(2)


def work_out_apart(request: dict[str, Any]) -> dict[str, Any]:
    try:
        return dict(json.loads(_run(json.dumps(request))))
    except (subprocess.SubprocessError, OSError) as error:
        logger.warning("A plan failed: %s", getattr(error, "stderr", None) or error)
        raise InputError(_("The plan could not be worked out. Try `experiment plan`.")) from None


@lru_cache(maxsize=64)
def _run(request: str) -> bytes:
    with _SLOTS:
        return subprocess.run(
            [sys.executable, "-m", "evaluation.stats.designs"],
            # Where our packages are, so that no other folder stands in for one of them.
            cwd=Path(__file__).parents[2],
            input=request.encode(),
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout
