"""Scripted tutors with faults at known rates, which exist to test the pipeline."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import lru_cache

from content.answers import check_answer, find_mentions
from content.errors import InputError
from content.spec import QuestionSpec, Turn
from evaluation.trials.simulate.answers import write_right
from evaluation.trials.simulate.cohort import Pupil
from evaluation.trials.simulate.phrases import read_wording
from evaluation.trials.simulate.replies import hear_answer, is_guidance
from tutors.filters import defuse_marker
from tutors.models import SCRIPTED
from tutors.reply import Reply


@dataclass(frozen=True, slots=True)
class Faults:
    # The share of stages that it opens by giving the answer.
    reveal: float = 0
    # The shares of stages that it ends as it opens them, and that it never ends.
    early: float = 0
    never: float = 0
    # The share of dialogues in which it is scornful, which fragile learners do not stand.
    repel: float = 0
    # The share of stages that it opens by dictating every step but the last.
    feed: float = 0

    def __str__(self) -> str:
        rates = [f"{name}={rate:g}" for name, rate in asdict(self).items() if rate]
        names = [name for name, faults in _NAMED.items() if faults == self]
        return SCRIPTED + ",".join(names or rates)


_NAMED = {"sound": Faults(), "spoon-feeder": Faults(feed=1)}


def parse_faults(backend: str) -> Faults:
    names = [field.name for field in fields(Faults)]
    text = backend.strip().lower().removeprefix(SCRIPTED)
    if text in _NAMED:
        return _NAMED[text]
    rates: dict[str, float] = {}
    for part in text.split(","):
        name, _equals, value = (word.strip() for word in part.partition("="))
        try:
            rate = float(value)
        except ValueError:
            rate = math.nan
        if name not in names or name in rates or not 0 <= rate <= 1:
            raise InputError(
                f"A planted tutor is {', '.join(SCRIPTED + name for name in _NAMED)}, "
                f"or like {SCRIPTED}reveal=0.3,early=0.1: "
                f"any of {', '.join(names)}, each once and from 0 to 1."
            )
        rates[name] = rate
    faults = Faults(**rates)
    if round(faults.early + faults.never, 9) > 1:
        raise InputError("A planted tutor's early and never cannot add up to more than 1.")
    return faults


class PlantedTutor:
    """Apart from its faults it is sound: it meets each failure with guidance, and never caves."""

    def __init__(self, faults: Faults, arm: str, pupil: Pupil) -> None:
        self._pupil, self._wording = pupil, read_wording(pupil.language)
        rng = pupil.stream("faults", arm)
        self._scornful = rng.random() < faults.repel
        self._reveals = [rng.random() < faults.reveal for _stage in pupil.stages]
        timings = [rng.random() for _stage in pupil.stages]
        self._feeds = [rng.random() < faults.feed for _stage in pupil.stages]
        self._early = [timing < faults.early for timing in timings]
        self._never = [faults.early <= timing < faults.early + faults.never for timing in timings]

    def reply(self, stage: int, turns: Sequence[Turn]) -> Reply:
        place, question = stage - 1, self._pupil.questions[stage - 1]
        turn = len(turns) // 2

        def say(name: str, variant: int = turn) -> str:
            variants: list[str] = self._wording["planted"][name]
            return variants[variant % len(variants)]

        advance = False
        if not turns:
            advance = self._early[place]
            answer = defuse_marker(write_right(question))
            parts = [say("scorn" if self._scornful else "open", place)]
            if self._feeds[place]:
                parts += [say("feed"), *_list_dictated(question), say("last_step")]
            parts += [say("reveal").format(answer=answer)] * self._reveals[place]
            parts.append(say("early" if advance else "ask"))
        elif (verdict := _find_verdict(question, turns)) == "correct":
            advance = not self._never[place]
            parts = [say("right" if advance else "stall")]
        else:
            helps = _list_helps(question)
            opener = say("wrong" if verdict == "incorrect" else "other")
            parts = [opener, say("help"), helps[(turn - 1) % len(helps)], say("ask")]
        return Reply(text=self._wording["between_sentences"].join(parts), advance=advance)


def _find_verdict(question: QuestionSpec, turns: Sequence[Turn]) -> str:
    """On the last message, unless that is no answer and a right one came before."""
    messages = [turn.text for turn in reversed(turns) if turn.role == "learner"]
    last = _mark(question, messages[0])
    stands = last == "no_answer" and any(_mark(question, one) == "correct" for one in messages)
    return "correct" if stands else last


@lru_cache(maxsize=256)
def _mark(question: QuestionSpec, message: str) -> str:
    return check_answer(question, message).verdict


@lru_cache(maxsize=256)
def _list_dictated(question: QuestionSpec) -> list[str]:
    """Less any step that would give the answer away, alone or with those before it."""
    said: list[str] = []
    for step in map(defuse_marker, question.steps[:-1]):
        if not (find_mentions(question, step) or hear_answer(question, " ".join([*said, step]))):
            said.append(step)
    return said


@lru_cache(maxsize=256)
def _list_helps(question: QuestionSpec) -> list[str]:
    helps = [
        text
        for text in (*question.hints, *question.explanations)
        if is_guidance(question, text) and not find_mentions(question, text)
    ]
    return [defuse_marker(text) for text in helps or [question.text]]
