"""Keeps a request on one thread."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

_View = Callable[[HttpRequest], HttpResponse]


def keep_to_one_thread(get_response: _View) -> _View:
    """Listed last and only synchronous, it makes the whole chain so.

    Otherwise each hook of each middleware is a trip from the event loop to a thread and back.
    """
    return lambda request: get_response(request)
