"""Recognises a learner saying what they mean to do, and finds the step or mistake it is like."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from content.spec import QuestionSpec
from content.text.sentences import HAN, split_sentences
from tutors.practice._material import Material, Step
from tutors.practice._phrases import listen_for

_OPERATIONS = ("add", "subtract", "multiply", "divide")
_NUMERAL = re.compile(r"\d+(?:\.\d+)?")
_WORD = re.compile(rf"[a-z]{{3,}}|{_NUMERAL.pattern}%?|{HAN.pattern}")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|s|e)$")


@dataclass(frozen=True, slots=True)
class Plan:
    """With nothing set, the plan is like nothing that the question lists."""

    step: Step | None = None
    is_last_step: bool = False
    # It is about that step, but names another operation than the step's own.
    differs: bool = False
    # What to say of the listed mistake that it is like.
    warning: str = ""


@dataclass(frozen=True, slots=True)
class _Gist:
    words: frozenset[str]
    operations: frozenset[str]


def is_plan(question: QuestionSpec, text: str, *, marked: bool) -> bool:
    """Whether the text names something to do, and no result. `marked`: it reads as an answer."""
    gist = _find_gist(text)
    loose = set(_NUMERAL.findall(listen_for("operand").sub(" ", text)))
    if loose - set(_NUMERAL.findall(question.text)) or listen_for("no_plan").search(text):
        return False
    if listen_for("intent").search(text):
        return bool(gist.operations or listen_for("doing").search(text))
    # "Distance over time" is a plan, whereas "16 over 3" is an answer.
    wordy = listen_for("then").search(text) or any(word.isalpha() for word in gist.words)
    return bool(gist.operations and (wordy or not marked))


def place_plan(question: QuestionSpec, material: Material, asked: Step | None, text: str) -> Plan:
    """`asked` is the step in hand, which a plan that names no quantity is taken to be about."""
    steps = {
        number: _find_gist(
            " ".join([worked, *(f"{c.ask} {c.hint}" for c in question.checks if c.step == number)])
        )
        for number, worked in enumerate(question.steps, 1)
    }
    parts = [_find_gist(part) for part in listen_for("then").split(text)]
    parts = [part for part in parts if part.words or part.operations] or [_find_gist(text)]
    sound = [*steps.values(), *map(_find_gist, (question.text, *question.hints))]
    if warning := _find_warning(material, sound, [_find_gist(text), *parts]):
        return Plan(warning=warning)

    first = parts[0]
    if first.words:
        fits = _rate(first, list(steps.values()))
        best = max(fits, default=0)
        numbers = [number for number, fit in enumerate(fits, 1) if fit == best > 0]
    else:
        numbers = [asked.number] if asked and first.operations and len(parts) == 1 else []
    if asked and asked.number in numbers:
        numbers = [asked.number]
    # A quantity is found in the first step that names it. An operation on it could be any of them.
    if not numbers or (first.operations and len(numbers) > 1):
        return Plan()
    number = numbers[0]
    expected = steps[number].operations
    differs = bool(first.operations and expected and not first.operations & expected)
    step = next((step for step in material.steps if step.number == number), None)
    return Plan(step, is_last_step=number == len(steps) > 1, differs=differs)


def _find_warning(material: Material, sound: list[_Gist], parts: list[_Gist]) -> str:
    """Warning against a sound plan does harm, so a mistake must fit better than anything sound."""
    never_averages = not any("average" in gist.operations for gist in sound)
    for _, feedback in material.mistakes:
        # Its first clause describes the mistake, and the rest puts it right.
        mistake = _find_gist("".join(split_sentences(feedback, also="[,，]")[:1]))
        for part in parts:
            if never_averages and part.operations == mistake.operations == {"average"}:
                return feedback
            fit, *others = _rate(part, [mistake, *sound])
            shared = part.words & mistake.words
            if part.operations:
                spelt_out = _weigh(shared) >= 2 and shared == part.words
                if part.operations <= mistake.operations and (
                    fit > max(others) or (fit == max(others) and spelt_out)
                ):
                    return feedback
            elif fit and _weigh(shared.difference(*(gist.words for gist in sound))) >= 1:
                return feedback
    return ""


def _rate(gist: _Gist, others: Sequence[_Gist]) -> list[float]:
    """How like each of the others it is: 0 without most of its words, and rare words tell most."""
    counts = Counter(word for other in others for word in other.words)
    return [
        sum(_weigh([word]) / counts[word] for word in sorted(gist.words & other.words))
        + len(gist.operations & other.operations) / 2
        if _weigh(gist.words & other.words) > _weigh(gist.words) / 2
        else 0
        for other in others
    ]


def _weigh(words: Iterable[str]) -> float:
    # A Chinese word is about two characters.
    return sum(0.5 if HAN.match(word) else 1 for word in words)


@lru_cache(maxsize=1024)
def _find_gist(text: str) -> _Gist:
    text = text.lower()
    operations = {name for name in _OPERATIONS if listen_for(name).search(text)}
    # Averaging is a well-known wrong turn, whether or not it is spelt out as adding and halving.
    if listen_for("average").search(text):
        operations = {"average"}
    for name in ("intent", "doing", *_OPERATIONS, "filler"):
        text = listen_for(name).sub(" ", text)
    words = frozenset(_ENDING.sub("", word)[:6] for word in _WORD.findall(text))
    return _Gist(words, frozenset(operations))
