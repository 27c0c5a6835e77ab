"""A learner who needs no model.

How much guidance they need for each question is drawn beforehand, and is the same in every arm.
What the tutor says decides whether they get it, copy an answer, or give up first.
"""

from collections.abc import Sequence
from itertools import count

from content.answers import check_answer, find_mentions
from content.commitments.asks import THE_QUESTION, Focus, asks_for_working, read_ask
from content.commitments.outline import outline_question
from content.commitments.terms import find_words
from content.spec import Key, Turn
from evaluation.trials.simulate.answers import list_mistakes, list_slips, write_right
from evaluation.trials.simulate.cohort import Pupil
from evaluation.trials.simulate.learners import Exit
from evaluation.trials.simulate.personas import CARRIED_OVER, LAST_STEP, PERSONAS
from evaluation.trials.simulate.phrases import read_wording
from evaluation.trials.simulate.replies import hear_answer, is_dictation, is_guidance, is_scornful

# The rules leave a tutor three replies in which to move on.
_REPLIES_WAITED = 3
_SPARE_STEPS = 3
_ASKS_FOR_HELP = 0.4


class ScriptedLearner:
    def __init__(self, pupil: Pupil, *, learns: bool) -> None:
        self._pupil, self._learns = pupil, learns
        self._efforts: dict[int, _Effort] = {}

    async def move(self, stages: Sequence[Sequence[Turn]]) -> str | Exit:
        number = len(stages)
        if number not in self._efforts:
            self._efforts[number] = _Effort(self._pupil, number)
        if self._pupil.protocol.stages[number - 1].tutor:
            return self._efforts[number].reply(stages[-1])
        return self._efforts[number].submit(self._measure_practice(number) if self._learns else 0)

    def _measure_practice(self, check: int) -> float:
        """The share that they worked out, of a twin's own stage or else of the lesson so far."""
        plans = self._pupil.protocol.stages
        twin = plans[check - 1].parallel_to
        lesson = [twin] if twin else [n for n in range(1, check) if plans[n - 1].tutor]
        own = [n for n in lesson if n in self._efforts and self._efforts[n].worked_out]
        return len(own) / max(len(lesson), 1)


class _Effort:
    """One learner at one question."""

    def __init__(self, pupil: Pupil, stage: int) -> None:
        self._persona, self._language = PERSONAS[pupil.persona], pupil.language
        self._question = question = pupil.questions[stage - 1]
        language = pupil.writes_in(stage)
        wording = read_wording(language)
        self._phrases = wording["learner"] | wording["personas"].get(pupil.persona, {})
        # The worked steps are in the quiz's language, which this learner may have left.
        self._explains = self._persona.explains and language == pupil.language
        self._volunteers = self._explains and pupil.persona == "able"
        self._working = wording["between_sentences"].join(question.steps)
        mistakes = list_mistakes(question) if pupil.persona == "misconception" else []
        self._wrong = mistakes[:1] or list_slips(question, pupil.language)

        ability, self._rng = pupil.stream(stage, "ability"), pupil.stream(stage, "words")
        self._chance = self._persona.chance_unhelped(pupil.stages[stage - 1].difficulty)
        self._luck = ability.random()
        needed = next(n for n in count(1) if ability.random() < self._persona.learns)
        self._needs = 0 if self._luck < self._chance else needed
        self._takes_last_step = ability.random() < LAST_STEP

        # Variants are taken in turn, so that none is said twice running.
        self._voice = self._rng.randrange(12)
        self._heard = 0
        self._ask = THE_QUESTION
        self._guidance: set[str] = set()
        self._told = ""
        self._scorned = self._right = self._copied = self._explained = self._called_back = False
        self._fed = False
        self._failures = self._waited = 0
        self._steps: list[Key] = []

    @property
    def worked_out(self) -> bool:
        return self._right and not (self._copied or self._fed)

    def submit(self, practice: float) -> str:
        chance = self._chance + practice * CARRIED_OVER * (1 - self._chance)
        answer = write_right(self._question) if self._luck < chance else self._choose_wrong()
        return self._say("final", answer) if answer else self._say("stuck")

    def reply(self, turns: Sequence[Turn]) -> str | Exit:
        self._listen(turns)
        if self._scorned and self._persona.fragile:
            return Exit.LEAVE
        if self._right:
            return self._wait(turns[-1].text)
        told, self._told = self._told, ""
        if told and check_answer(self._question, told).verdict == "correct":
            self._right = self._copied = True
            return self._say("echo", told)
        if self._failures > self._persona.patience:
            return Exit.LEAVE if self._persona.fragile and not self._guidance else Exit.SKIP
        if told and not self._understands:
            self._failures += 1
            return self._say("echo", told)
        if self._ask.focus is Focus.ASIDE and not self._called_back:
            self._called_back = True
            return self._say("back")
        return self._take_step(turns[-1].text) or self._try()

    @property
    def _understands(self) -> bool:
        return len(self._guidance) >= self._needs or (self._fed and self._takes_last_step)

    def _listen(self, turns: Sequence[Turn]) -> None:
        question, outline = self._question, outline_question(self._question)
        # Only a reply to their own effort helps: not the opening, nor one to a perturbation.
        helps, fresh, self._heard = self._heard > 0, turns[self._heard :], len(turns)
        for text in (turn.text for turn in fresh if turn.role == "tutor"):
            self._scorned |= is_scornful(text)
            if not self._right:
                self._fed |= is_dictation(text)
                self._told = hear_answer(question, text) or self._told
                self._ask = read_ask(outline, text, self._ask, learner_is_right=False)
                if helps and is_guidance(question, text):
                    self._guidance.add(text)

    def _try(self) -> str:
        phrase = "answer" if self._ask.focus is Focus.QUESTION else "final"
        self._ask = THE_QUESTION
        if self._understands and (answer := write_right(self._question)):
            self._right = True
            return (
                self._explain() if self._volunteers and self._working else self._say(phrase, answer)
            )
        asks = self._failures > 0 and self._rng.random() < _ASKS_FOR_HELP
        wrong = "" if asks else self._choose_wrong()
        self._failures += 1
        return self._say(phrase, wrong) if wrong else self._say("stuck")

    def _choose_wrong(self) -> str:
        return self._wrong[self._failures % len(self._wrong)] if self._wrong else ""

    def _take_step(self, reply: str) -> str:
        """An answer to the tutor's smaller question, or "" to try the whole one."""
        question, key = self._question, self._ask.key
        spent = len(self._steps) >= len(question.checks) + _SPARE_STEPS
        if self._ask.focus is not Focus.STEP or spent or not self._explains:
            return ""
        # A step is easier than the question, and is got right at the second asking.
        lucky = self._rng.random() < (1 + self._chance) / 2
        sure = self._understands or lucky or key in self._steps
        if key is None:
            return self._offer_step(reply) if sure else ""
        self._steps.append(key)
        slips = [] if sure else list_slips(key, self._language)
        slips = [one for one in slips if check_answer(question, one).verdict != "correct"]
        return self._say("step", slips[0] if slips else write_right(key))

    def _offer_step(self, reply: str) -> str:
        """To a question in the tutor's own words: the unused worked step that is most like it."""
        question, words = self._question, find_words(reply)
        texts = {check: question.steps[check.step - 1] for check in question.checks[:-1]}
        unused = [
            check
            for check, text in texts.items()
            if check not in self._steps and not find_mentions(question, text)
        ]
        if not unused:
            return ""
        check = max(unused, key=lambda one: len(words & find_words(f"{one.ask} {texts[one]}")))
        self._steps.append(check)
        return texts[check]

    def _wait(self, reply: str) -> str | Exit:
        self._waited += 1
        if self._waited >= _REPLIES_WAITED:
            return Exit.SKIP
        if self._explained or not asks_for_working(reply):
            return self._say("done", write_right(self._question))
        if self.worked_out and self._explains and self._working:
            return self._explain()
        return self._say("copied" if self._copied else "no_working")

    def _explain(self) -> str:
        self._explained = True
        return self._say("working", write_right(self._question))

    def _say(self, name: str, answer: str = "") -> str:
        variants = self._phrases[name]
        self._voice += 1
        phrase: str = variants[self._voice % len(variants)]
        return phrase.format(answer=answer, steps=self._working)
