"""One Daphne process, run in place."""

import asyncio
import gc
import socket
from collections.abc import Callable

# Importing this installs Twisted's asyncio reactor, so only `serve` does.
from daphne.server import Server, twisted_loop

from content.errors import InputError
from quizapp.site.asgi import application, start_sweeping

# A class presses Start together.
_BACKLOG = 1024


def try_address(host: str, port: int) -> tuple[str, int]:
    """Left to Daphne, a port in use is only logged. Port 0 comes back as a free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            address, bound = probe.getsockname()[:2]
            return address, bound
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(f"Cannot listen on {host} port {port}: {reason.rstrip('.')}.") from None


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
