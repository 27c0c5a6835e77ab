"""What a browser may send over the socket, and the words for turning it down."""

from functools import partial
from typing import Annotated, Literal

from django.conf import settings
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, TypeAdapter

from content.languages import speaking
from content.spec import Action, Language
from quizapp.dialogue.machine import Quiz, Refusal
from quizapp.dialogue.store import Command


class Sync(BaseModel):
    """Sent first, naming the last event that the page shows, and then as a heartbeat."""

    type: Literal["sync"]
    after: int = Field(ge=0)


class Say(BaseModel):
    type: Literal["say"]
    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    stage: int
    text: str = ""
    action: Action | None = None


class Skip(BaseModel):
    type: Literal["skip"]
    stage: int


class Press(BaseModel):
    type: Literal["extend", "retry", "begin"]


Frame = Annotated[Sync | Say | Skip | Press, Field(discriminator="type")]
FRAME: TypeAdapter[Frame] = TypeAdapter(Frame)


def build_command(
    frame: Say | Skip | Press, language: Language, *, answers: bool = True
) -> Command:
    if isinstance(frame, Skip):
        return partial(Quiz.skip, stage=frame.stage)
    if isinstance(frame, Press):
        return {"extend": Quiz.extend, "retry": Quiz.retry, "begin": Quiz.begin_checks}[frame.type]
    # PostgreSQL cannot store a NUL.
    text = frame.text.replace("\0", "").strip()
    with speaking(language):
        if frame.action == "hint":
            text = _("Could I have a hint?")
        elif frame.action == "explain":
            text = _("Could you explain that differently?")
        elif frame.action == "pass":
            text = _("I don't know")
    return partial(
        Quiz.say,
        client_id=frame.id,
        stage=frame.stage,
        text=text,
        action=frame.action,
        answers=answers,
    )


def explain_refusal(refusal: Refusal, language: Language) -> str:
    with speaking(language):
        return {
            Refusal.EMPTY: _("Write something first."),
            Refusal.TOO_LONG: _("That is too long. Please keep it to %(limit)s characters.")
            % {"limit": settings.TENQUIZ_MESSAGE_CHARS},
            Refusal.TOO_FAST: _("That is a lot of messages. Wait a moment, then send it again."),
            Refusal.TOO_MANY: _("This quiz has used all its messages. Skip to see the answers."),
            Refusal.STAGE_OVER: _("That stage had ended, so your message was not sent."),
            Refusal.NO_TURNS: _("You have used all your turns, so your message was not sent."),
            Refusal.NO_HELP: _("There are no hints in this stage."),
            Refusal.NO_ANSWER: _("We found no answer in that, so you still have your one try."),
            Refusal.UNREAD: _("We found no answer in that. To ask something, use the chat."),
        }[refusal]
