"""One stage of tutoring. Nothing is stored: each reply replays the learner's turns so far."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from zlib import crc32

from content.commitments import Commitment, find_commitments
from content.spec import Key, Language, Lead, QuestionSpec, Turn
from tutors.practice._material import Step, admit_meaning, prepare_material
from tutors.practice._phrases import Voice
from tutors.practice._plans import Plan
from tutors.practice._terms import Asking, find_naming
from tutors.practice._turns import Heard, hear
from tutors.reply import MARKER

_MOST_REPLIES_WHILE_RIGHT = 3


def write_reply(
    style: str, question: QuestionSpec, turns: Sequence[Turn], *, lead: Lead, language: Language
) -> str:
    """The tutor's next turn in Markdown, ending with the marker when the stage is over."""
    lesson = _Lesson(style, question, lead, language)
    paragraphs = lesson.open()
    committed = {found.turn: found for found in find_commitments(question, turns)}
    for role, run in groupby(enumerate(turns, 1), key=lambda numbered: numbered[1].role):
        if role == "learner":
            paragraphs = lesson.reply([(turn, committed.get(number)) for number, turn in run])
    return "\n\n".join(filter(None, paragraphs))


class _Lesson:
    """Each method that speaks returns paragraphs, and notes what the learner has now seen."""

    def __init__(self, style: str, question: QuestionSpec, lead: Lead, language: Language) -> None:
        self._question = question
        self._material = prepare_material(question)
        voice = Voice(language, crc32(question.text.encode(errors="replace")))
        self._say = voice.say
        self._tips = voice.list_tips()
        self._style = style
        self._lead = lead
        self._walks = style == "guided" and lead == "tutor"
        self._asked: Step | None = None
        self._done: set[Step] = set()
        self._earned: set[Step] = set()
        self._told: set[str] = set()
        self._ruled_out: set[Key] = set()
        self._right = False
        self._replies_while_right = 0
        self._wants_reasoning = False
        self._asked_reasoning = False
        self._stalled = False
        self._reminders = 0
        self._undefined = 0

    def open(self) -> list[str]:
        if self._question.kind == "open":
            return [self._say("open_unmarked")]
        if self._lead == "learner":
            return [self._say(f"open_{self._style}_learner_leads")]
        if self._walks and (step := self._find_next_step()):
            return [self._say("open_guided"), *self._begin_step(step)]
        if idea := self._take(self._material.explanations):
            return [self._say("open_idea", idea), self._say("open_try")]
        return [self._say("open_plain")]

    def reply(self, turns: Sequence[tuple[Turn, Commitment | None]]) -> list[str]:
        """Answer everything that the learner sent since the last reply."""
        batch = [hear(self._question, self._material, self._asked, *said) for said in turns]
        for heard in batch:
            self._track_answer(heard)
        # A remark sent just after an attempt does not hide the attempt.
        heard = next(
            (h for h in reversed(batch) if h.meaning not in ("ready", "unread", "term")), batch[-1]
        )
        self._replies_while_right += self._right
        if any(h.distressed for h in batch):
            if self._replies_while_right >= _MOST_REPLIES_WHILE_RIGHT:
                return [self._say("care"), MARKER]
            return [self._say("care"), self._say("no_rush")]
        asides = [self._say(name) for name in dict.fromkeys(a for h in batch for a in h.asides)]
        askings = [asking for h in batch for asking in h.askings]
        # A learner who is telling how they got there uses the terms without asking about them.
        asides += self._define([a for a in askings if a.is_sure or not self._asked_reasoning])
        paragraphs = self._conclude(heard) if self._right else self._respond(heard)
        self._stalled = heard.meaning in ("unread", "hedged", "ready") and not heard.asides
        return [*asides, *paragraphs]

    def _track_answer(self, heard: Heard) -> None:
        if heard.meaning == "right":
            self._right = True
            self._asked = None
            all_earned = bool(self._earned) and len(self._earned) == len(self._material.steps)
            self._wants_reasoning = self._style == "coach" and heard.bare and not all_earned
        elif heard.firm:
            self._right = False
            self._replies_while_right = 0

    def _conclude(self, heard: Heard) -> list[str]:
        has_time = self._replies_while_right < _MOST_REPLIES_WHILE_RIGHT
        if self._wants_reasoning and not self._asked_reasoning and has_time:
            self._asked_reasoning = True
            return [self._say("right", self._say("ask_reasoning"))]
        solution = self._material.solution
        if self._asked_reasoning and self._replies_while_right > 1:
            explained = (
                heard.meaning in ("unread", "hedged", "wrong", "step_right", "plan")
                or (heard.meaning == "right" and not heard.bare)
                or not all(asking.is_sure for asking in heard.askings)
            )
            opener = "reasoning_unread" if explained else "reasoning_declined"
            shown = [self._say(opener, self._say("compare") if solution else ""), *solution]
        else:
            # Recap from the first step that the learner has not been through.
            seen = {step.number for step in self._done}
            start = next(n for n in range(1, len(solution) + 2) if n not in seen)
            rest = solution[start - 1 :]
            opener = self._say("right", self._say("compare") if len(rest) > 1 else "")
            shown = [opener, *rest]
        if self._walks and (idea := self._take(self._material.explanations[:1])):
            shown.append(self._say("takeaway", idea))
        return [*shown, MARKER]

    def _respond(self, heard: Heard) -> list[str]:
        match heard.meaning:
            case "step_right" if heard.step:
                return self._credit_step(heard.step)
            case "wrong":
                return self._correct(heard)
            case "plan" if heard.plan:
                return self._take_up(heard.plan)
            case "term" if not self._asked:
                return [self._say("after_term")]
            case "step_wrong":
                return self._help("step_wrong")
            case "hint":
                return self._help()
            case "stuck" | "tell":
                return self._help(heard.meaning)
            case "explain":
                if idea := self._take(self._material.explanations):
                    return [self._say("explain", idea), self._prompt()]
                return self._help("no_explanation")
            case "unread" if self._question.kind == "open":
                return [self._say("unmarked")]
            # Asking yet again would go round in circles.
            case "unread" | "hedged" if self._stalled:
                return self._help(heard.meaning)
            case "ready" if self._stalled and not heard.asides:
                return self._help()
            case "unread":
                key = self._asked.check if self._asked and self._asked.check else self._question
                unread = self._say("unread", self._say(f"form_{key.kind}"))
                return [unread, self._prompt() if self._asked else ""]
            case "hedged" | "skip":
                return [self._say(heard.meaning), self._prompt()]
            case _:
                return [self._prompt()]

    def _define(self, askings: Sequence[Asking]) -> list[str]:
        """Say what words mean, using up none of the help that the learner can ask for."""
        meanings = dict.fromkeys(meaning for asking in askings for meaning in asking.meanings)
        shown = [text for meaning in meanings if (text := admit_meaning(self._question, meaning))]
        if shown or not askings:
            return shown
        ideas = self._material.explanations
        if idea := find_naming(askings[0].subject, ideas):
            return [self._say("term_named", idea)]
        if not ideas:
            return [self._say("term_unknown_alone")]
        ideas = tuple(idea for idea in ideas if idea not in self._told) or ideas
        self._undefined += 1
        return [self._say("term_unknown", ideas[(self._undefined - 1) % len(ideas)])]

    def _take_up(self, plan: Plan) -> list[str]:
        step = plan.step
        if plan.warning:
            return [self._say("plan_warning", plan.warning), self._prompt()]
        if plan.is_last_step and not plan.differs:
            return [self._say("plan_last"), self._ask_for_result()]
        if not (step and step.check) or step in self._done:
            return [self._say("plan_unplaced"), self._ask_for_result()]
        if plan.differs:
            hint = self._say("hint", step.hint) if self._take([step.hint]) else ""
            return [self._say("plan_differs", hint), *self._begin_step(step)]
        opener = "plan_asked" if step is self._asked else "plan_step"
        return [self._say(opener), *self._begin_step(step)]

    def _ask_for_result(self) -> str:
        return self._prompt() if self._asked else self._say("plan_result")

    def _credit_step(self, step: Step) -> list[str]:
        if step in self._done:
            return self._help("step_again")
        opener = "step_right" if step is self._asked else "step_unasked"
        self._earned.add(step)
        return [self._say(opener, step.text), *self._finish_step(step)]

    def _correct(self, heard: Heard) -> list[str]:
        if heard.wrong_option:
            ruled_out = self._ruled_out | {heard.wrong_option}
            # Rejecting the last wrong option would hand over the right one.
            if len(ruled_out) == len(self._material.wrong_options):
                return self._help("no_elimination")
            self._ruled_out = ruled_out
        if feedback := self._take([heard.feedback]):
            return [self._say("wrong", feedback), self._prompt()]
        return self._help("wrong")

    def _help(self, opener: str = "") -> list[str]:
        """Give the weakest help that the learner has not had yet."""
        first, *rest = self._choose_help()
        return [self._say(opener, first) if opener else first, *rest]

    def _choose_help(self) -> list[str]:
        material = self._material
        if step := self._asked:
            if hint := self._take([step.hint]):
                return [self._say("hint", hint), self._prompt()]
            return [self._say("show_step", step.text), *self._finish_step(step)]

        step = self._find_next_step()
        if step is None and self._done:
            # The early hints would now only point at ground already covered.
            hints = [material.last_hint, *material.hints[-1:]]
        elif step is None or self._style == "coach":
            hints = [*material.hints, *([] if step else [material.last_hint])]
        else:
            hints = [] if self._walks else list(material.hints[:1])
        if hint := self._take(hints):
            return [self._say("hint", hint), self._prompt()]
        if step := step or next((s for s in material.steps if s not in self._done), None):
            if step.check:
                return [self._say("drop_to_step"), *self._begin_step(step)]
            return self._begin_step(step)
        if idea := self._take(material.explanations):
            return [self._say("explain", idea), self._prompt()]
        if not (material.steps or material.hints) and (tip := self._take(self._tips)):
            return [tip, self._prompt()]
        return self._offer_skip()

    def _offer_skip(self) -> list[str]:
        material = self._material
        worth_repeating = [material.last_hint, *material.hints[::-1]]
        worth_repeating += [step.text for step in material.steps[::-1]]
        reminders = list(filter(None, worth_repeating)) or self._tips
        reminder = reminders[self._reminders % len(reminders)]
        self._reminders += 1
        return [self._say("remind", reminder), self._say("offer_skip")]

    def _find_next_step(self) -> Step | None:
        reached = max((step.number for step in self._done), default=0)
        return next((step for step in self._material.steps if step.number > reached), None)

    def _begin_step(self, step: Step) -> list[str]:
        if step.check:
            self._asked = step
            return [step.ask]
        self._done.add(step)
        return [self._say("plain_step", step.text), self._say("carry_on")]

    def _finish_step(self, step: Step) -> list[str]:
        self._done.add(step)
        self._asked = None
        if not self._walks:
            return [self._say("carry_on")]
        if following := self._find_next_step():
            return self._begin_step(following)
        return [self._material.last_ask or self._say("carry_on")]

    def _prompt(self) -> str:
        """Hand the turn back, saying which question is open."""
        if self._asked:
            return self._say("ask_again", self._asked.ask)
        return self._say("your_move" if self._lead == "learner" else "try_again")

    def _take(self, texts: Iterable[str]) -> str:
        """The first text that the learner has not been told, or "" once they have had them all."""
        text = next((text for text in texts if text and text not in self._told), "")
        self._told.add(text)
        return text
