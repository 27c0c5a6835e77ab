"""The one message of a check: whether it is handed in, and how it is marked."""

import re
import uuid
from collections.abc import Callable, Sequence
from datetime import datetime

from django.conf import settings
from django.utils.translation import gettext as _

from content.answers import check_answer
from content.commitments import Commitment
from content.languages import speaking
from content.spec import Action, Language, QuestionSpec, Turn
from quizapp.dialogue.machine import Quiz
from quizapp.models import Stage
from tutors.distress import find_distress

# A message is turned down by how it reads under these keys, never under the question's own, or a
# refusal would be a hint and a free try. Only the key tells a word or a formula from talk, so
# the other kinds of question take any message.
_STAND_IN_KEYS = {"number": ("0",), "choice": ("A", "A,B")}
_LETTERS = re.compile(r"[A-Za-z](?:[\s,，、]*[A-Za-z])*")
_DONT_KNOW = re.compile(
    r"(?:(?:i )?(?:really )?(?:do ?n[o'’]?t know|dunno|have no idea)|idk|no idea|not sure"
    r"|我?(?:真的?)?(?:不知道|不会|不懂))\W*",
    re.IGNORECASE,
)


def read_submission(question: QuestionSpec, turn: Turn) -> Commitment | None:
    """A check's one message is final, even where a chat would take it for a step on the way."""
    if turn.action:
        return None
    reading = check_answer(question, turn.text, field=True)
    if reading.verdict == "no_answer":
        return None
    return Commitment(1, reading.answer or turn.text, reading.verdict == "correct")


def hand_in(answers: Sequence[str | None], language: Language) -> Callable[[Quiz, datetime], None]:
    """Starts a quiz whose first stages were answered in a form. None is "I don't know"."""
    with speaking(language):
        unknown = _("I don't know")

    def command(quiz: Quiz, now: datetime) -> None:
        quiz.start(now)
        for stage, text in enumerate(answers, 1):
            action: Action | None = None if text else "pass"
            quiz.say(
                now, client_id=f"form-{stage}", stage=stage, text=text or unknown, action=action
            )

    return command


def holds_answer(question: QuestionSpec, text: str) -> bool:
    """A hedge holds one: turning it down would tell the learner that it includes the key."""
    # It is refused for its length, so it is not worth reading.
    if len(text) > settings.TENQUIZ_MESSAGE_CHARS:
        return True
    # Turned down, a cry for help would bring no help text, and staff would never see it.
    if find_distress(text) or question.kind not in _STAND_IN_KEYS:
        return True
    return bool(_DONT_KNOW.fullmatch(text.strip())) or any(
        read_submission(stand_in, Turn("learner", text)) for stand_in in _list_stand_ins(question)
    )


def describe_entry(question: QuestionSpec, text: str) -> str:
    """What was taken for the answer, if that can be said without the key."""
    turn, stand_ins = Turn("learner", text), _list_stand_ins(question)
    if question.kind == "choice":
        options = question.lettered_options
        letters = re.findall("[A-Z]", text.upper()) if _LETTERS.fullmatch(text) else []
        keys = [",".join(letters)] * bool(letters) + [letter for letter, _text in options]
        known = (key for key in keys if set(key) <= {",", *dict(options)})
        picked = (stand_ins[0].model_copy(update={"answer": key}) for key in known)
        right = (one for one in picked if (found := read_submission(one, turn)) and found.correct)
        return next((one.full_answer for one in right), "")
    return next((found.answer for one in stand_ins if (found := read_submission(one, turn))), "")


def _list_stand_ins(question: QuestionSpec) -> list[QuestionSpec]:
    shown = question.model_dump(include={"kind", "text", "options"})
    return [QuestionSpec(**shown, answer=key) for key in _STAND_IN_KEYS.get(question.kind, ())]


def answers_stage(dialogue_id: uuid.UUID, number: int, text: str) -> bool:
    stage = Stage.objects.filter(dialogue_id=dialogue_id, number=number).first()
    return stage is None or holds_answer(stage.spec, text)
