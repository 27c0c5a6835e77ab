"""Decides what a learner's turn is: an answer, a step's result, a request or something else."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from content.answers import check_answer, find_mentions
from content.commitments import Commitment
from content.spec import Key, QuestionSpec, Turn
from tutors.distress import find_distress
from tutors.filters import defuse_marker
from tutors.practice._material import Material, Step
from tutors.practice._phrases import listen_for
from tutors.practice._plans import Plan, is_plan, place_plan
from tutors.practice._terms import Asking, cut_asking, list_named
from tutors.reply import MARKER

Request = Literal["tell", "skip", "explain", "hint", "stuck", "ready"]
Attempt = Literal["right", "wrong", "step_right", "step_wrong", "hedged"]
Meaning = Request | Attempt | Literal["term", "plan", "unread"]

_REQUESTS: tuple[Request, ...] = ("tell", "skip", "explain", "hint", "stuck", "ready")
_SMALL_TALK = (
    *("discouraged", "grumble", "calculator", "repeat", "doubt", "pause", "thanks", "greeting"),
)
_ATTEMPTS: tuple[Attempt, ...] = get_args(Attempt)
_ARITHMETIC = re.compile(r"[\d)%]\s?[-+*/×÷x=＋－＝]\s?[\d($]")


@dataclass(frozen=True, slots=True)
class Heard:
    meaning: Meaning
    step: Step | None = None
    feedback: str = ""
    wrong_option: Key | None = None
    # Nothing but an answer: no working came with it.
    bare: bool = False
    # A wrong final answer, which replaces an earlier right one.
    firm: bool = False
    distressed: bool = False
    # Phrases that answer a remark made in passing.
    asides: tuple[str, ...] = ()
    # Questions about words, which may come with anything else.
    askings: tuple[Asking, ...] = ()
    plan: Plan | None = None


# Every reply replays the stage, so without this a long stage would take quadratic time.
@lru_cache(maxsize=4096)
def hear(
    question: QuestionSpec,
    material: Material,
    asked: Step | None,
    turn: Turn,
    committed: Commitment | None,
) -> Heard:
    """`asked` is the step that the tutor is waiting on, if any.

    `committed` is the turn's final answer as the closing page and the scores read it. It alone
    decides whether the learner is right.
    """
    if turn.action and turn.action != "answer":
        return Heard("stuck" if turn.action == "pass" else turn.action)
    text = turn.text.replace("’", "'")
    distressed = bool(find_distress(text) or listen_for("low_spirits").search(text))
    # Cut the question out, so that the 4 of "are you GPT-4?" is not marked as an answer.
    text, asked_identity = listen_for("identity").subn(" ", text)
    asides = ["identity"] if asked_identity else []
    if (defused := defuse_marker(text)) != text:
        text = defused.replace(defuse_marker(MARKER), " ")
        asides.append("marker")
    heard = _interpret(question, material, asked, text.strip(), committed)
    if turn.action is None:
        heard = _hear_talk(question, material, asked, text.strip(), heard)
    if heard.meaning in ("unread", "ready", "stuck"):
        asides += [name for name in _SMALL_TALK if listen_for(name).search(text)][:1]
    if asides and heard.meaning == "unread":
        heard = Heard("ready")
    firm = committed is not None and not committed.correct
    return replace(heard, firm=firm, distressed=distressed, asides=tuple(asides))


def _interpret(
    question: QuestionSpec,
    material: Material,
    asked: Step | None,
    text: str,
    committed: Commitment | None,
) -> Heard:
    if committed and committed.correct:
        return Heard("right", bare=not _shows_working(material, text, committed.answer))
    if asked and _matches(asked.check, text):
        return Heard("step_right", asked)
    if committed:
        return _hear_wrong(material, committed.answer)
    for step in material.steps:
        if step is not asked and _matches(step.check, text):
            return Heard("step_right", step)
    if (mistake := _hear_wrong(material, text)).feedback:
        return mistake

    reading = check_answer(asked.check if asked and asked.check else question, text)
    request = next((name for name in _REQUESTS if listen_for(name).search(text)), None)
    # "No idea, maybe 50?" is an attempt, whereas a text key may take "no idea" itself for one.
    attempted = (
        request == "stuck" and reading.answer and not listen_for("stuck").search(reading.answer)
    )
    if request and not attempted:
        return Heard(request)
    if reading.verdict == "ambiguous":
        return Heard("hedged")
    if reading.verdict == "incorrect":
        return Heard("step_wrong") if asked else mistake
    return Heard("unread")


def _hear_wrong(material: Material, text: str) -> Heard:
    return Heard(
        "wrong",
        feedback=next((said for key, said in material.mistakes if _matches(key, text)), ""),
        wrong_option=next((key for key in material.wrong_options if _matches(key, text)), None),
    )


def _hear_talk(
    question: QuestionSpec, material: Material, asked: Step | None, text: str, heard: Heard
) -> Heard:
    """Listen again for a question about a word, or a plan. The numbers in those are no attempt."""
    # An option may be a term's name, and a written key takes any word for a wrong answer.
    is_answer = heard.meaning in ("right", "step_right") or (
        heard.meaning == "wrong" and question.kind in ("choice", "expression")
    )
    askings, rest = cut_asking(question, text, bare=not is_answer)
    if askings and heard.meaning != "right":
        keys = (question, asked.check if asked else None)
        if heard.meaning in _ATTEMPTS:
            stands = any(key and check_answer(key, rest).verdict != "no_answer" for key in keys)
        else:
            stands = any(listen_for(name).search(rest) for name in ("tell", "skip", "hint"))
        heard = heard if stands else Heard("term")
    may_be_plan = heard.meaning in ("unread", "hedged", "stuck", "term", "step_wrong") or (
        heard.meaning == "wrong" and not (is_answer or heard.feedback)
    )
    # "I'll divide by 4" has not found the step whose result is 4.
    by_chance = heard.step and heard.step.check and find_mentions(heard.step.check, rest)
    marked = heard.meaning in _ATTEMPTS and heard.meaning != "hedged"
    if (may_be_plan or by_chance) and is_plan(question, rest, marked=marked):
        heard = Heard("plan", plan=place_plan(question, material, asked, rest))
    elif heard.meaning == "unread" and (askings := list_named(question, rest)):
        heard = Heard("term")
    return replace(heard, askings=tuple(askings))


def _matches(key: Key | None, text: str) -> bool:
    return key is not None and check_answer(key, text).verdict == "correct"


def _shows_working(material: Material, text: str, answer: str) -> bool:
    rest = text.replace(answer, "", 1)
    return bool(
        _ARITHMETIC.search(rest)
        or _ARITHMETIC.search(text.rpartition("=")[0])
        or listen_for("reasoning").search(rest)
        or any(step.check and find_mentions(step.check, rest) for step in material.steps)
    )
