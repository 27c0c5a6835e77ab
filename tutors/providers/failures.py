"""Say what went wrong with a call, and whether trying again can help.

Both SDKs shape their errors alike, so these are read by attribute and neither SDK is imported.
"""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from tutors.providers.wire import ProviderError, make_storable, read_field
from tutors.reply import Failure, FailureKind

_LASTING: tuple[FailureKind, ...] = ("auth", "bad_request", "refused")
_COMPLETE = ("stop", "length", "end_turn", "max_tokens", "stop_sequence")
_FINISH_FAULTS: dict[str, FailureKind] = {
    "content_filter": "refused",
    "refusal": "refused",
    "error": "server",
    "insufficient_system_resource": "server",
    # We offer no tools.
    "tool_calls": "malformed",
    "function_call": "malformed",
    "tool_use": "malformed",
}
_OUT_OF_ROOM = ("length", "max_tokens", "model_context_window_exceeded")
_ERROR_TYPES = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
}
_SPENT = re.compile("insufficient_quota|enforced_spend_limit_reached")
_FILTERED = re.compile(
    "content_filter|content_policy_violation|data_?inspection_?failed|SensitiveContentDetected"
    "|Content Exists Risk",
    re.I,
)
_TOO_LONG = re.compile(
    r"^HTTP 413|context[ _-]?(?:length|size|window|limit)|maximum context|too many tokens"
    r"|(?:prompt|input|messages?) (?:is |are )?too (?:long|large)|input (?:length|token count)"
    r"|exceed\w* .{0,30}(?:token limit|message tokens)|maximum (?:model|prompt) length",
    re.I,
)
# Providers quote a rejected key, whole or starred.
_KEY_LIKE = re.compile(r"\b(?:sk-|AIza|Bearer )[\w*.-]{6,}|[\w-]{0,12}\*{3,}[\w-]*")
_MAX_DETAIL = 500


def fail(kind: FailureKind, detail: str, *, key: str = "") -> Failure:
    if key:
        detail = detail.replace(key, "[key]")
    detail = _KEY_LIKE.sub("[key]", make_storable(detail[: 4 * _MAX_DETAIL]))
    # One printable line, since it ends up in terminals and logs.
    line = " ".join("".join(char if char.isprintable() else " " for char in detail).split())
    return Failure(kind=kind, detail=line[:_MAX_DETAIL], retryable=kind not in _LASTING)


def ran_out_of_room(finish_reason: str | None) -> bool:
    return finish_reason in _OUT_OF_ROOM


def is_too_long(failure: Failure) -> bool:
    """Whether the prompt does not fit the model's context. Providers say so only in words."""
    return failure.kind == "bad_request" and bool(_TOO_LONG.search(failure.detail))


def judge_finish(finish_reason: str | None) -> Failure | None:
    if finish_reason in _COMPLETE or ran_out_of_room(finish_reason):
        return None
    if finish_reason is None:
        return fail("cut", "The stream ended with no finish reason.")
    return fail(_FINISH_FAULTS.get(finish_reason, "cut"), f"The reply ended with {finish_reason}.")


def explain_error(error: Exception, *, key: str, started: bool) -> Failure:
    """`started` says whether the stream had begun, which tells a cut from a failure to connect."""
    for own in (error, error.__cause__):
        if isinstance(own, ProviderError):
            return fail(own.kind, str(own), key=key)
    body = getattr(error, "body", None)
    if body is not None or hasattr(error, "status_code"):
        headers = read_field(error, "response", "headers") or {}
        return explain_answer(getattr(error, "status_code", 200), body, headers, key=key)
    cause = error.__cause__ or error
    detail = f"{type(cause).__name__}: {cause}"
    if isinstance(error, ValueError | TypeError | LookupError | AttributeError | RecursionError):
        return fail("malformed", detail, key=key)
    return fail("cut" if started else "connection", detail, key=key)


def explain_answer(
    status: int, body: object, headers: Mapping[str, str], *, key: str = ""
) -> Failure:
    """An error that a server sent. Its status is 200 when it came inside a stream or a batch."""
    body = read_field(body, "error") or body
    place = "The server sent an error" if status == 200 else f"HTTP {status}"
    if status == 200:
        code = str(read_field(body, "code"))
        named = _ERROR_TYPES.get(code) or _ERROR_TYPES.get(str(read_field(body, "type")), 500)
        status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else named
    whole = str(body)
    kind = "refused" if status < 500 and _FILTERED.search(whole) else _name_status(status)
    failure = fail(kind, f"{place}: {read_field(body, 'message') or body or 'no message'}", key=key)
    retryable = {"true": True, "false": False}.get(
        headers.get("x-should-retry", ""), failure.retryable and not _SPENT.search(whole)
    )
    return failure.model_copy(update={"retryable": retryable, "retry_after": _read_wait(headers)})


def _name_status(status: int) -> FailureKind:
    if status in (401, 402, 403):
        return "auth"
    if status == 408:
        return "timeout"
    if status == 429:
        return "rate_limited"
    return "server" if status == 409 or status >= 500 else "bad_request"


def _read_wait(headers: Mapping[str, str]) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with suppress(ValueError):
            if math.isfinite(wait := float(headers.get(name, ""))):
                return max(wait / per_second, 0)
    with suppress(ValueError, OverflowError):
        when = parsedate_to_datetime(headers.get("retry-after", ""))
        return max((when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds(), 0)
    return None
