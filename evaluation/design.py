"""How an experiment was run: all that its report needs besides the dialogues."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from evaluation.transcripts import Count, Name, Record, Time

MOST_ARMS = 100


class ArmRecord(Record):
    name: Name
    backend: str = Field(default="", max_length=500)
    weight: float = Field(default=1, ge=0)


class PeriodRecord(Record):
    number: Count
    shares: dict[Name, Annotated[float, Field(ge=0, le=1)]]
    opened_at: Time | None = None
    closed_at: Time | None = None


class Design(Record):
    status: Literal["draft", "running", "paused", "stopped"]
    primary_metric: str
    unit: Literal["dialogue", "learner"]
    randomised: bool
    declared_finished: bool = False
    planned_size: Count | None = Field(default=None, ge=1)
    protocol: dict[str, Any] = {}
    arms: tuple[ArmRecord, ...] = Field(max_length=MOST_ARMS)
    periods: tuple[PeriodRecord, ...] = ()

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        if len({arm.name for arm in self.arms}) < len(self.arms):
            raise ValueError("two arms share a name")
        if len({period.number for period in self.periods}) < len(self.periods):
            raise ValueError("two periods share a number")
        return self


def without_address(backend: str) -> str:
    """A backend's address is the operator's own business, and may hold a password."""
    return re.sub(r"@https?://.*", "", backend)
