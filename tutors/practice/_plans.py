"""Recognises a learner saying what they mean to do, and finds the step or mistake it is like."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import add, mul, sub, truediv

from content.answers import check_answer
from content.spec import Key, QuestionSpec
from content.text.sentences import HAN, split_sentences
from tutors.practice._material import Material, Step
from tutors.practice._phrases import listen_for

_OPERATIONS = {"add": add, "subtract": sub, "multiply": mul, "divide": truediv}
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

    def __bool__(self) -> bool:
        return bool(self.words or self.operations)


def is_plan(question: QuestionSpec, text: str, *, marked: bool) -> bool:
    """Whether the text names something to do, and no result. `marked`: it reads as an answer."""
    gist = _find_gist(text)
    loose = set(_NUMERAL.findall(listen_for("operand").sub(" ", text)))
    if loose - set(_NUMERAL.findall(question.text)) or listen_for("no_plan").search(text):
        return False
    intent, doing = (bool(listen_for(name).search(text)) for name in ("intent", "doing"))
    words = {word for word in gist.words if word.isalpha()}
    if gist.operations:
        # "Distance over time" is a plan, whereas "16 over 3" is an answer.
        return bool(intent or words or listen_for("then").search(text) or not marked)
    if intent and doing:
        return True
    # No list of verbs is complete, but a plan is about the question.
    lesson = _find_gist(
        " ".join([question.text, *question.steps, *(t.name for t in question.terms)])
    )
    return (intent or doing) and not marked and _weigh(words & lesson.words) >= 1


def place_plan(question: QuestionSpec, material: Material, asked: Step | None, text: str) -> Plan:
    """`asked` is the step in hand, which a plan that names no quantity is taken to be about."""
    steps = {
        number: _find_gist(
            " ".join([worked, *(f"{c.ask} {c.hint}" for c in question.checks if c.step == number)])
        )
        for number, worked in enumerate(question.steps, 1)
    }
    clauses = [part for part in listen_for("then").split(text) if _find_gist(part)] or [text]
    first = _find_gist(clauses[0])
    value = _work_out(clauses[0])
    numbers = [check.step for check in question.checks if _gives(check, value)]
    if numbers:
        return _place(question, material, numbers[0], differs=False)
    # The first of several sums may pass through a mistake's value on its way to the answer.
    slips = [told for key, told in material.mistakes if len(clauses) == 1 and _gives(key, value)]
    sound = [*steps.values(), *map(_find_gist, (question.text, *question.hints))]
    parts = [_find_gist(part) for part in (text, *clauses)]
    if warning := next(filter(None, slips), "") or _find_warning(material, sound, parts):
        return Plan(warning=warning)

    if any(word.isalpha() for word in first.words) or len(first.words) > 1:
        fits = _rate(first, list(steps.values()))
        numbers = [number for number, fit in enumerate(fits, 1) if fit == max(fits) > 0]
        if asked and fits[asked.number - 1] and not first.operations:
            numbers = [asked.number]
    elif asked and first.operations and not first.words and len(clauses) == 1:
        numbers = [asked.number]
    if asked and asked.number in numbers:
        numbers = [asked.number]
    # A quantity is found in the first step that names it. An operation on it could be any of them.
    if not numbers or (first.operations and len(numbers) > 1):
        return Plan()
    expected = steps[numbers[0]].operations
    differs = bool(first.operations and expected and not first.operations & expected)
    # Its sum has been worked out, and is not that step's.
    if value and not differs:
        return Plan()
    return _place(question, material, numbers[0], differs=differs)


def _place(question: QuestionSpec, material: Material, number: int, *, differs: bool) -> Plan:
    step = next((step for step in material.steps if step.number == number), None)
    return Plan(step, is_last_step=number == len(question.steps) > 1, differs=differs)


def _work_out(clause: str) -> str:
    """The value of a clause with one operation and two numbers, or ""."""
    names = _find_gist(clause).operations
    numbers = [float(numeral) for numeral in _NUMERAL.findall(clause)]
    if len(names) != 1 or len(numbers) != 2 or "%" in clause or not all(numbers):
        return ""
    operation = _OPERATIONS.get(min(names))
    # "Take 15 from 120" names them the other way round.
    return f"{abs(operation(*numbers)):.10g}" if operation else ""


def _gives(key: Key, value: str) -> bool:
    return key.kind == "number" and check_answer(key, value).verdict == "correct"


def _find_warning(material: Material, sound: list[_Gist], parts: list[_Gist]) -> str:
    """Warning against a sound plan does harm, so a mistake must fit better than anything sound."""
    never_averages = not any("average" in gist.operations for gist in sound)
    for _, feedback in material.mistakes:
        # Its first clause describes the mistake, and the rest puts it right.
        mistake = _find_gist("".join(split_sentences(feedback, also="[,，]")[:1]))
        for part in parts:
            if not part.operations or part.operations - mistake.operations:
                continue
            fit, *others = _rate(part, [mistake, *sound])
            spelt_out = part.words <= mistake.words and _weigh(part.words) >= 2
            if fit > max(others) or (fit == max(others) and spelt_out):
                return feedback
            if never_averages and "average" in part.operations:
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
