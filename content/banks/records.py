"""What every reader yields: a question with its place in the bank, or a problem."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, ValidationError

from content.errors import describe_invalid
from content.spec import Language, QuestionSpec


class BankQuestion(QuestionSpec):
    """Whatever the file does not say is left at its default."""

    language: Language | None = None
    # Levels of the bank's own filing, broadest first, joined by " / ".
    category: str = Field(default="", max_length=300)
    difficulty: int | None = Field(default=None, ge=1, le=5)
    level: Literal["", "basic", "advanced"] = ""
    source: str = Field(default="", max_length=300)
    licence: str = Field(default="", max_length=300)


@dataclass(frozen=True, slots=True)
class Found:
    # As a person would look for it: "row 7", "line 12", "question 3 (Capitals)".
    where: str
    question: BankQuestion
    # The bytes of `question.figure`.
    figure: bytes | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """A question that was not imported, and why."""

    where: str
    message: str


def build_record(where: str, figure_bytes: bytes | None = None, **fields: Any) -> Found | Problem:
    try:
        return Found(where, BankQuestion.model_validate(fields), figure_bytes)
    except ValidationError as error:
        return Problem(where, describe_invalid(error))
