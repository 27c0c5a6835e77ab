"""Background work. Celery is used where there is Redis."""

import re
from typing import Any

from content.home import Home
from quizapp.site.settings.environment import TENQUIZ_HOME, env, read_limit
from quizapp.site.settings.services import REDIS_TIMEOUTS, REDIS_URL

_ALLOWANCE = "TENQUIZ_JUDGE_DOLLARS_A_DAY"
# Unset, only the judge of `serve --judge` is called in the background.
TENQUIZ_JUDGE_DOLLARS_A_DAY = read_limit(_ALLOWANCE, 5.0) if env.str(_ALLOWANCE, "") else None

_url = REDIS_URL
if REDIS_URL.startswith("unix:"):
    # Celery spells a socket's address in its own way.
    _url = re.sub(r"(?<=[?&])db=", "virtual_host=", REDIS_URL.replace("unix", "redis+socket", 1))

JOB_SECONDS = 720
CELERY: dict[str, Any] = {
    "broker_url": _url,
    "broker_connection_max_retries": None,
    "broker_connection_retry_on_startup": True,
    "broker_transport_options": {
        # Longer than any task, or one that is still running would be delivered again.
        "visibility_timeout": JOB_SECONDS + 60,
        "socket_connect_timeout": 5,
        "socket_timeout": 15,
        "socket_keepalive": True,
    },
    "result_backend": _url,
    "result_expires": 120,
    **{f"redis_{name}": seconds for name, seconds in REDIS_TIMEOUTS.items()},
    # Celery has no default for this, and would refuse the address.
    "redis_backend_use_ssl": _url.startswith("rediss:") and {"ssl_cert_reqs": "required"},
    "accept_content": ["json"],
    "task_time_limit": JOB_SECONDS,
    "task_acks_late": True,
    "task_reject_on_worker_lost": True,
    "worker_prefetch_multiplier": 1,
    # A verdict on its way is paid for, so a task outlives the connection that brought it.
    "worker_cancel_long_running_tasks_on_connection_loss": False,
    "worker_enable_prefetch_count_reduction": False,
    "worker_proc_alive_timeout": 60,
    "beat_schedule_filename": str(Home(TENQUIZ_HOME).beat_schedule),
}
