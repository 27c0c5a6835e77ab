"""Questions and turns as plain, frozen values: what checkers, tutors and scorers read."""

import re
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Language = Literal["en", "zh"]
Kind = Literal["number", "expression", "choice", "text", "open"]
Lead = Literal["tutor", "learner"]
Role = Literal["tutor", "learner"]
# `pass` is "I don't know", in a check. `answer` is text handed in through "My answer".
Action = Literal["hint", "explain", "pass", "answer"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


def drop_nulls(data: Any) -> Any:
    """For a model that reads null as a field left out."""
    if isinstance(data, dict):
        return {name: value for name, value in data.items() if value is not None}
    return data


class Key(Frozen):
    """All that is needed to mark an answer."""

    kind: Kind
    answer: str = ""
    options: tuple[str, ...] = Field(default=(), max_length=len(ascii_uppercase))
    accept: tuple[str, ...] = ()
    tolerance: float | None = Field(default=None, ge=0)
    relative_tolerance: float | None = Field(default=None, ge=0)
    unit: str = ""

    _drop_nulls = model_validator(mode="before")(drop_nulls)

    @model_validator(mode="after")
    def _check_answer(self) -> Self:
        if self.kind != "open" and not self.answer.strip():
            raise ValueError(f"a {self.kind} question needs an answer")
        if self.kind == "choice":
            if len(self.options) < 2:
                raise ValueError("a choice question needs at least two options")
            letters = ascii_uppercase[: len(self.options)]
            if not self.right_letters or not self.right_letters <= set(letters):
                raise ValueError(
                    f"the answer {self.answer!r} must be option letters from A to {letters[-1]}"
                )
        return self

    @property
    def right_letters(self) -> frozenset[str]:
        """The right options of a choice question."""
        return frozenset(re.sub(r"[\s,;，、]", "", self.answer).upper())

    @property
    def lettered_options(self) -> list[tuple[str, str]]:
        return list(zip(ascii_uppercase, self.options, strict=False))

    @property
    def full_answer(self) -> str:
        """The answer as a person would want it told: with its unit, or its options' text."""
        if self.kind == "choice":
            right = self.right_letters
            return "; ".join(f"{a}. {text}" for a, text in self.lettered_options if a in right)
        return f"{self.answer} {self.unit}".strip()


class StepCheck(Key):
    """A small question that leads to one worked step, counted from 1."""

    step: int = Field(ge=1)
    ask: str = Field(min_length=1)
    hint: str = ""


class Mistake(Frozen):
    """A wrong answer that learners often give, and what to tell them."""

    answer: str
    feedback: str


class Term(Frozen):
    """A word that a learner may ask about, and a meaning that does not give the answer away."""

    name: str = Field(min_length=1)
    aliases: tuple[str, ...] = ()
    meaning: str = Field(min_length=1)


class Figure(Frozen):
    """A picture in `content.figures`, and the words that tutors and screen readers get for it."""

    name: str = Field(pattern=r"^[0-9a-f]{64}\.(png|jpg|gif|webp)$")
    description: str = ""


class QuestionSpec(Key):
    """One question as a learner meets it, or a template that `content.draws` makes them from."""

    text: str = Field(min_length=1)
    steps: tuple[str, ...] = ()
    checks: tuple[StepCheck, ...] = ()
    hints: tuple[str, ...] = ()
    # The idea behind the question, told in different ways, none giving the answer away.
    explanations: tuple[str, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    terms: tuple[Term, ...] = ()
    # Facts that support the key. Learners do not see them before the closing page.
    evidence: str = ""
    figure: Figure | None = None
    # A template has `variables`; a question drawn from one has their values ("a = 3") in `drawn`.
    variables: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()

    @model_validator(mode="after")
    def _check_steps(self) -> Self:
        for check in self.checks:
            if check.step > len(self.steps):
                raise ValueError(f"a check names step {check.step} of {len(self.steps)}")
        return self


@dataclass(frozen=True, slots=True)
class Turn:
    """One thing said in a stage. `action` marks a learner's button press."""

    role: Role
    text: str
    action: Action | None = None

    @property
    def typed(self) -> bool:
        """Whether the words are the speaker's own, and not a button's."""
        return self.action in (None, "answer")
