"""What every kind of key has to provide."""

from collections.abc import Hashable
from typing import Literal, Protocol, TypeVar

from content.answers._commitment import Commitment
from content.answers._plain import make_plain
from content.spec import Key, QuestionSpec

Verdict = Literal["correct", "incorrect", "no_answer", "ambiguous"]
Span = tuple[int, int]
V = TypeVar("V", bound=Hashable)

MAX_CHARACTERS = 20_000


class UnreadableKeyError(ValueError):
    """The key is not of a form that its kind can check."""


class Marker(Protocol[V]):
    """Every method takes plain text. `find` never looks at which value is right."""

    def find(self, text: str) -> Commitment[V] | None: ...

    def judge(self, commitment: Commitment[V]) -> Verdict: ...

    def find_mentions(self, text: str) -> list[Span]: ...


def spell(typed: str) -> str:
    """Typed text with its LaTeX, Markdown and full-width signs spelled plainly."""
    return make_plain(typed[:MAX_CHARACTERS]).text.strip()


def spell_question(key: Key) -> str:
    return spell(key.text) if isinstance(key, QuestionSpec) else ""


def judge_each(marks: list[bool]) -> Verdict:
    """Several different values offered for one answer are a hedge, unless all are right."""
    if all(marks):
        return "correct"
    return "incorrect" if len(marks) == 1 else "ambiguous"
