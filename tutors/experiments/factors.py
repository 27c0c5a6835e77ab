"""Factors: a backend, a prompt or a model's option, whose every combination is an arm."""

import json
import math
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import product
from typing import Any

from django.utils.translation import gettext as _

from content.errors import InputError
from tutors.backends import parse_backend
from tutors.models import MOST_FACTORS, Arm, Prompt
from tutors.options import Options

# An export holds 100 arms, and edits add versions.
MOST_COMBINATIONS = 64
_KNOWN = ("backend", "prompt", *Options.model_fields)


def number_name(name: str, taken: Collection[str]) -> str:
    """`name` if it is free, else `name-2`, `name-3`…"""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}-{number}"
    return candidate


def cross_factors(table: Mapping[str, Any], find_prompt: Callable[[str], Prompt]) -> list[Arm]:
    """Unsaved arms. What is given one value is the same in all, and no factor."""
    settings = {name: _list_settings(name, given, find_prompt) for name, given in table.items()}
    varied = [name for name in _KNOWN if len(settings.get(name, ())) > 1]
    if "backend" not in settings:
        raise InputError(_("The factors need a `backend`, even if all arms have the same one."))
    if not 1 <= len(varied) <= MOST_FACTORS:
        raise InputError(_("Give from 1 to %d factors two or more levels.") % MOST_FACTORS)
    if (size := math.prod(map(len, settings.values()))) > MOST_COMBINATIONS:
        raise InputError(
            _("These factors make %(size)d arms, and at most %(most)d are allowed.")
            % {"size": size, "most": MOST_COMBINATIONS}
        )
    arms: list[Arm] = []
    for values in product(*settings.values()):
        options = dict(zip(settings, values, strict=True))
        backend, prompt = options.pop("backend"), options.pop("prompt", None)
        parse_backend(backend, options)
        arm = Arm(backend=backend, prompt=prompt, options=options)
        arm.factors = {name: _find_level(name, arm, arms) for name in varied}
        parts = (
            level if name in ("backend", "prompt") else f"{name}={level}"
            for name, level in arm.factors.items()
        )
        arm.name = number_name("/".join(parts)[:190], [one.name for one in arms])
        arms.append(arm)
    return arms


def settle_levels(arm: Arm, old: Arm | None, others: Sequence[Arm]) -> dict[str, str]:
    """An edited or added arm's. A level changes only with its own setting, and never by a move."""
    names = sorted({name for other in others for name in other.factors})
    if "prompt" in names and arm.scripted:
        return {}
    levels = {name: _find_level(name, arm, others) for name in names}
    # The same model at another address, unless that address is what tells two levels apart.
    if old and "backend" in old.factors and _describe("backend", old) == _describe("backend", arm):
        known = {other.backend for other in others if other.factors}
        levels |= {} if arm.backend in known else {"backend": old.factors["backend"]}
    return levels


def _list_settings(name: str, given: Any, find_prompt: Callable[[str], Prompt]) -> list[Any]:
    if name not in _KNOWN:
        raise InputError(
            _("%(name)r cannot be a factor; choose from %(known)s.")
            % {"name": name[:40], "known": ", ".join(_KNOWN)}
        )
    values = given if isinstance(given, list) else [given]
    if not 1 <= len(values) <= MOST_COMBINATIONS:
        raise InputError(
            _("Give %(name)s from 1 to %(most)d levels.")
            % {"name": name, "most": MOST_COMBINATIONS}
        )
    if name in ("backend", "prompt"):
        if not all(isinstance(one, str) and len(one) <= 500 for one in values):
            raise InputError(_("Each level of %s must be a short text in quotes.") % name)
        read = find_prompt if name == "prompt" else lambda text: str(parse_backend(text))
        values = [read(one.strip()) for one in values]
    if any(values.count(one) > 1 for one in values):
        raise InputError(_("The factor %s has the same level twice.") % name)
    return values


def _read(name: str, arm: Arm) -> Any:
    if name == "backend":
        return str(parse_backend(arm.backend))
    return arm.prompt if name == "prompt" else arm.options.get(name)


def _find_level(name: str, arm: Arm, others: Sequence[Arm]) -> str:
    """That of an arm with the same setting, or else a new one."""
    levelled, own = [other for other in others if name in other.factors], _read(name, arm)
    for other in levelled:
        if _read(name, other) == own:
            return str(other.factors[name])
    return number_name(_describe(name, arm)[:190], {other.factors[name] for other in levelled})


def _describe(name: str, arm: Arm) -> str:
    """Reports and exports show it, so it holds no address and nothing about a key."""
    value = _read(name, arm)
    if name == "backend":
        return parse_backend(value).name
    if isinstance(value, Prompt):
        return value.name
    if name == "key_env" or isinstance(value, dict | list):
        return "variant"
    if value is None:
        return "default"
    return value if isinstance(value, str) else json.dumps(value)
