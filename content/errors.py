"""The one exception whose message is written for the person who gave the input."""

from pydantic import ValidationError


class InputError(Exception):
    """Input that we refuse. Commands print the message; pages show it."""


def describe_invalid(error: ValidationError) -> str:
    """Name each bad field in one line, counting list items from 1 as people do."""
    problems = []
    for item in error.errors(include_url=False)[:3]:
        place = ".".join(str(part + 1) if isinstance(part, int) else part for part in item["loc"])
        message = item["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {message}" if place else message)
    return "; ".join(problems)
