"""Database calls, background tasks and notices, as the chat's event loop needs them."""

import asyncio
import contextvars
import logging
import uuid
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer

_P = ParamSpec("_P")
_T = TypeVar("_T")

_log = logging.getLogger(__name__)
# Left to the default, every socket shares one thread and waits for the others' queries.
_executor = ThreadPoolExecutor(max_workers=8, thread_name_prefix="chat-db")
# The loop holds tasks only weakly.
_tasks: set[asyncio.Task[None]] = set()


def in_thread(function: Callable[_P, _T]) -> Callable[_P, Awaitable[_T]]:
    wrapped: Callable[_P, Awaitable[_T]]
    wrapped = database_sync_to_async(function, thread_sensitive=False, executor=_executor)
    return wrapped


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Run work that owes nothing to the request or socket that asked for it."""
    task = asyncio.create_task(work, context=contextvars.Context())
    _tasks.add(task)
    task.add_done_callback(_forget)
    return task


def name_group(dialogue_id: uuid.UUID) -> str:
    return f"dialogue.{dialogue_id.hex}"


async def announce(dialogue_id: uuid.UUID) -> None:
    """Tell every process's sockets that something new is stored."""
    try:
        await get_channel_layer().group_send(name_group(dialogue_id), {"type": "stored"})
    except Exception:
        # Browsers ask again every few seconds, so a lost notice only delays them.
        _log.exception("Could not announce dialogue %s", dialogue_id)


def _forget(task: asyncio.Task[None]) -> None:
    _tasks.discard(task)
    if not task.cancelled() and (error := task.exception()):
        _log.error("A background task failed", exc_info=error)
