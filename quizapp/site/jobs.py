"""The periodic jobs, for Celery's beat and the embedded runner alike. Each may run twice."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from evaluation.scores.backlog import find_awaited, find_unscored, is_health_stale
from quizapp.dialogue.store import find_due

# A chat process takes a reply over well within this, and can stream it.
_STUCK_AFTER = timedelta(seconds=10)


@dataclass(frozen=True)
class Job:
    # Named, not imported: some load statistics or a provider's SDK.
    function: str
    seconds: float
    # A long job is kept out of the short ones' way.
    long: bool = False
    # A cheap look, which spares starting a long job for nothing.
    is_wanted: Callable[[], object] = lambda: True

    def run(self) -> None:
        import_string(self.function)()


def find_stuck() -> list[UUID]:
    return find_due(_STUCK_AFTER)


def recover_replies() -> None:
    """Write the replies that no chat process has taken over."""
    from quizapp.chat.replies import ensure_reply
    from tutors.providers import close_clients

    async def write(stuck: list[UUID]) -> None:
        for key in stuck:
            ensure_reply(key)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        await close_clients()

    asyncio.run(write(find_stuck()))


JOBS = {
    "score": Job("evaluation.scores.backlog.score_recent", 2),
    "close": Job("quizapp.dialogue.store.close_overdue", 10),
    "recover": Job("quizapp.site.jobs.recover_replies", 10, long=True, is_wanted=find_stuck),
    "catch_up": Job(
        "evaluation.scores.backlog.score_missed",
        300,
        long=True,
        is_wanted=lambda: find_unscored().exists(),
    ),
    "judge_served": Job(
        "evaluation.judge.serving.judge_served",
        5,
        long=True,
        is_wanted=lambda: find_awaited().exists(),
    ),
    "judge": Job(
        "evaluation.judge.allowance.judge_recent",
        300,
        long=True,
        is_wanted=lambda: settings.TENQUIZ_JUDGE_DOLLARS_A_DAY,
    ),
    "retention": Job("quizapp.privacy.retention.apply_retention", 900),
    "health": Job(
        "evaluation.health.store.refresh_health", 3600, long=True, is_wanted=is_health_stale
    ),
}
