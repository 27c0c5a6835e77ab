"""The one exception whose message is written for the person who gave the input."""

from pydantic import ValidationError


class InputError(Exception):
    """Input that we refuse. Commands print the message; pages show it."""


def describe_invalid(error: ValidationError) -> str:
    """Name each bad field in one line, counting list items from 1 as people do."""
    problems = []
    items = error.errors(include_url=False)
    # A list whose only item is bad is also reported as too short, which would mislead.
    parents = {item["loc"][:depth] for item in items for depth in range(len(item["loc"]))}
    for item in [item for item in items if item["loc"] not in parents][:3]:
        place = ".".join(str(part + 1) if isinstance(part, int) else part for part in item["loc"])
        message = item["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {message}" if place else message)
    return "; ".join(problems)
