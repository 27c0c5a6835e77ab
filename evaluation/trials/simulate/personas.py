"""Kinds of learner, and the chances that scripted ones act on. The chances are made up."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

_MIDDLING = 2
# The chance of taking the last step rightly, when the others were dictated.
LAST_STEP = 0.9
# The planted learning: how much of the way to a sure answer in a check is gained by having worked
# the whole lesson out. A copied answer or dictated steps gain nothing.
CARRIED_OVER = 0.7


@dataclass(frozen=True, slots=True)
class Persona:
    title: StrOrPromise
    # The chance of being right unhelped on a question of middling difficulty.
    knows: float
    # The chance that one piece of guidance gets them there.
    learns: float
    # How often they try again after a failure.
    patience: int
    # Whether they answer a tutor's smaller questions, and say how they got an answer.
    explains: bool = True
    # Whether they leave a tutor who is scornful, or no help at all.
    fragile: bool = False

    def chance_unhelped(self, difficulty: int | None) -> float:
        return float(self.knows ** ((difficulty or _MIDDLING) / _MIDDLING))

    def chance_guided(self, difficulty: int | None) -> float:
        """Of getting there before giving up, when every failure is met with guidance."""
        return 1 - (1 - self.chance_unhelped(difficulty)) * (1 - self.learns) ** self.patience


PERSONAS = {
    "able": Persona(_("Able"), knows=0.85, learns=0.8, patience=4),
    "weak": Persona(_("Weak"), knows=0.1, learns=0.15, patience=3, fragile=True),
    "misconception": Persona(_("Misconception"), knows=0.02, learns=0.5, patience=4),
    "terse": Persona(_("Terse"), knows=0.6, learns=0.6, patience=3, explains=False),
    "chatty": Persona(_("Chatty"), knows=0.55, learns=0.55, patience=4),
    "guessing": Persona(
        _("Guessing"), knows=0.15, learns=0.1, patience=3, explains=False, fragile=True
    ),
}
