"""A learner played by a model. It sees what a person would, and so never a key."""

import re
from collections.abc import Sequence

from content.spec import Turn
from evaluation.trials.questions import pose
from evaluation.trials.recorder import Recorder
from evaluation.trials.simulate.answers import list_mistakes
from evaluation.trials.simulate.cohort import Pupil
from evaluation.trials.simulate.learners import Exit
from evaluation.trials.simulate.phrases import read_wording
from tutors.backends import Backend
from tutors.providers import Message
from tutors.reply import Failure

# Alone in the reply, since a weak model may repeat its instructions.
_EXIT = re.compile(r"\W*\[\[\s*(SKIP|LEAVE)\s*\]\]\W*", re.I)
# In a stage with no turn budget. Two models can thank each other for ever.
_MOST_MESSAGES = 12
_TRIES = 2


class ModelLearner:
    def __init__(self, pupil: Pupil, backend: Backend, recorder: Recorder) -> None:
        self._pupil, self._protocol = pupil, pupil.protocol
        self._backend, self._recorder = backend, recorder

    async def move(self, stages: Sequence[Sequence[Turn]]) -> str | Exit:
        """Raises Outage, which leaves no dialogue: the learner's failure is not the arm's."""
        sent = sum(turn.role == "learner" for turn in stages[-1])
        if sent >= (self._protocol.stages[len(stages) - 1].turns or _MOST_MESSAGES):
            return Exit.SKIP
        request = self._write_system(len(stages)), self._write_messages(stages)
        for _try in range(_TRIES):
            reply = await self._recorder.ask("learner", self._backend, *request)
            if way_out := _EXIT.fullmatch(reply.text):
                return Exit[way_out[1].upper()]
            if text := reply.text.strip():
                return text
        silence = Failure(kind="empty", detail="The model that plays the learner said nothing.")
        raise self._recorder.give_up(self._backend, silence)

    def _write_system(self, stage: int) -> str:
        pupil = self._pupil
        words = read_wording(pupil.writes_in(stage))["acting"]
        persona = [words["personas"][pupil.persona]]
        if pupil.persona == "misconception" and self._protocol.stages[stage - 1].tutor:
            mistakes = list_mistakes(pupil.questions[stage - 1])
            persona += [words["mistake"].format(answer=answer) for answer in mistakes[:1]]
        return str(words["system"].format(persona="\n".join(persona), language=words["language"]))

    def _write_messages(self, stages: Sequence[Sequence[Turn]]) -> list[Message]:
        """Earlier stages stay in view, so that the lesson can show in a check."""
        language = self._pupil.language
        words = read_wording(language)["acting"]
        messages: list[Message] = []
        shown: list[str] = []
        for number, turns in enumerate(stages):
            plan = self._protocol.stages[number]
            if not turns and number + 1 < len(stages):
                continue
            shown += [words["question"], pose(self._pupil.questions[number], language)]
            shown += [plan.introduction.get(language, ""), "" if plan.tutor else words["check"]]
            for turn in turns:
                if turn.role == "tutor":
                    shown.append(words["tutor"] + turn.text)
                else:
                    messages += [_join(shown), Message("assistant", turn.text)]
                    shown = []
        return [*messages, _join(shown)]


def _join(shown: Sequence[str]) -> Message:
    return Message("user", "\n\n".join(filter(None, shown)))
