"""One Daphne process, run in place."""

import asyncio
import gc
from collections.abc import Callable

# Importing this installs Twisted's asyncio reactor, so only `serve` does.
from daphne.server import Server, twisted_loop

from content.errors import InputError
from quizapp.site.asgi import application, start_sweeping

# A class presses Start together.
_BACKLOG = 1024


def run(address: str, port: int, on_ready: Callable[[], None]) -> None:
    asyncio.run_coroutine_threadsafe(start_sweeping(), twisted_loop)
    interface = address.replace(":", r"\:")
    endpoint = f"tcp:port={port}:interface={interface}:backlog={_BACKLOG}"
    server = Server(application, endpoints=[endpoint], ready_callable=on_ready)
    # A full collection stops every chat, so it is spared all that was loaded to start with.
    gc.freeze()
    server.run()
    if server.abort_start:
        raise InputError(f"Cannot listen on {address} port {port}.")
