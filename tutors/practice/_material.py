"""The parts of a question that a tutor may show before the learner has the answer."""

from dataclasses import dataclass
from functools import lru_cache

from content.answers import check_answer, find_mentions
from content.spec import Key, QuestionSpec, StepCheck
from tutors.filters import defuse_marker


@dataclass(frozen=True, slots=True)
class Step:
    """A step short of the answer. Without a check it can be shown but not asked."""

    number: int
    text: str
    check: StepCheck | None = None
    ask: str = ""
    hint: str = ""


@dataclass(frozen=True, slots=True)
class Material:
    steps: tuple[Step, ...]
    last_ask: str
    last_hint: str
    hints: tuple[str, ...]
    explanations: tuple[str, ...]
    mistakes: tuple[tuple[Key, str], ...]
    # One key for each wrong option of a question that has a single right one.
    wrong_options: tuple[Key, ...]
    # Every worked step, for once the learner is right.
    solution: tuple[str, ...]


@lru_cache(maxsize=256)
def prepare_material(question: QuestionSpec) -> Material:
    screen = _Screen(question)
    checks = {check.step: check for check in question.checks}
    last = checks.get(len(question.steps))
    if last is not None and not _has_final_key(question, last):
        last = None
    steps = [
        _prepare_step(question, screen, number, checks.get(number))
        for number in range(1, len(question.steps) + (0 if last else 1))
    ]
    return Material(
        steps=tuple(step for step in steps if step.text),
        last_ask=screen.admit(last.ask) if last else "",
        last_hint=screen.admit(last.hint) if last else "",
        hints=tuple(filter(None, map(screen.admit, question.hints))),
        explanations=tuple(filter(None, map(screen.admit, question.explanations))),
        mistakes=tuple(
            (_rekey(question, mistake.answer), screen.admit(mistake.feedback))
            for mistake in question.mistakes
            if _can_rekey(question, mistake.answer)
        ),
        wrong_options=screen.wrong_options,
        solution=tuple(map(defuse_marker, question.steps)),
    )


@lru_cache(maxsize=256)
def admit_meaning(question: QuestionSpec, meaning: str) -> str:
    """A term's meaning, or "" if it has the answer. Few are asked for, so each waits till then."""
    return _Screen(question).admit(meaning)


class _Screen:
    """Holds back an author's text that would give the answer away."""

    def __init__(self, question: QuestionSpec) -> None:
        self._key: Key = question
        if question.kind == "open" and question.answer.strip():
            self._key = Key(kind="text", answer=question.answer)
        single = question.kind == "choice" and len(question.right_letters) == 1
        self.wrong_options = tuple(
            _rekey(question, letter)
            for letter, _ in question.lettered_options
            if single and letter not in question.right_letters
        )
        self._named: set[Key] = set()

    def admit(self, text: str) -> str:
        """The text, or "" if it has the answer or would complete a list of the wrong options."""
        named = self._named | {key for key in self.wrong_options if find_mentions(key, text)}
        if find_mentions(self._key, text) or (named and len(named) == len(self.wrong_options)):
            return ""
        self._named = named
        return defuse_marker(text).strip()


def _prepare_step(
    question: QuestionSpec, screen: _Screen, number: int, check: StepCheck | None
) -> Step:
    # Only with a number can we be sure that a closing step does not put the answer in other words.
    if number == len(question.steps) and question.kind != "number":
        return Step(number, "")
    text = screen.admit(question.steps[number - 1])
    if check is None or not _can_ask(question, check) or not (ask := screen.admit(check.ask)):
        return Step(number, text)
    options = [screen.admit(f"{letter}. {option}") for letter, option in check.lettered_options]
    if not all(options):
        return Step(number, text)
    ask = "\n\n".join([ask, *options])
    return Step(
        number, text or screen.admit(check.full_answer), check, ask, screen.admit(check.hint)
    )


def _can_ask(question: QuestionSpec, check: StepCheck) -> bool:
    """Whether an answer to this check can be marked, and told apart from a final answer."""
    both_lettered = check.kind == question.kind == "choice"
    return check.kind != "open" and not both_lettered and not _has_final_key(question, check)


def _has_final_key(question: QuestionSpec, check: StepCheck) -> bool:
    return check_answer(question, check.answer).verdict == "correct"


def _can_rekey(question: QuestionSpec, answer: str) -> bool:
    if question.kind != "choice":
        return bool(answer.strip())
    letters = _rekey(question, answer).right_letters
    return bool(letters) and letters <= dict(question.lettered_options).keys()


def _rekey(question: QuestionSpec, answer: str) -> Key:
    """The question's key with another answer, for recognising one particular wrong one."""
    key = Key.model_validate(question.model_dump(include=set(Key.model_fields)))
    # Asked for a percentage, people often leave the sign off.
    accept = (answer.removesuffix("%"),) if answer.endswith("%") else ()
    return key.model_copy(update={"answer": answer, "accept": accept})
