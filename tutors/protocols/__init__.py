"""A protocol says what stages a dialogue has, who leads each, and how long the learner gets."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import Field

from content.spec import Frozen, Lead


class StagePlan(Frozen):
    level: Literal["basic", "advanced"]
    lead: Lead
    # Without a tutor, the learner's first message is their submission.
    tutor: bool = True


class Protocol(Frozen):
    name: str
    version: int
    seconds: float = Field(gt=0)
    extra_seconds: float = Field(ge=0)
    stages: tuple[StagePlan, ...] = Field(min_length=1)


@cache
def load_quiz_protocol() -> Protocol:
    text = (files(__package__) / "ten-minute-quiz.toml").read_text(encoding="utf-8")
    return Protocol.model_validate(tomllib.loads(text))
