"""One simulated dialogue: the real quiz machine, in memory and on a clock of its own."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from content.spec import Turn
from evaluation.calls.callers import back_off, is_outage
from evaluation.transcripts.schema import Transcript
from evaluation.transcripts.store import read_stages
from evaluation.trials.questions import pose
from evaluation.trials.recorder import Outage, Recorder
from evaluation.trials.simulate.actor import ModelLearner
from evaluation.trials.simulate.cohort import Pupil
from evaluation.trials.simulate.conditions import Conditions
from evaluation.trials.simulate.learners import Exit, Learner
from evaluation.trials.simulate.phrases import read_wording
from evaluation.trials.simulate.scripted import ScriptedLearner
from evaluation.trials.simulate.tutor import Tutor
from quizapp.dialogue.events import Ending, Kind, read_turn
from quizapp.dialogue.machine import Phase, Quiz, Refused
from quizapp.dialogue.store import read_limits
from tutors.backends import Backend, parse_backend
from tutors.models import Arm
from tutors.reply import Failure, Reply

_START = datetime(2000, 1, 1, tzinfo=UTC)
_THINKING_SECONDS = 4
# A model that plays the learner may ramble, which must not run down the arm's clock.
_MOST_TYPING_SECONDS = 20


@dataclass(frozen=True)
class Sitting:
    key: str
    pupil: Pupil
    arm: Arm
    # The arm's share of the dialogues.
    probability: float
    # 0 is the prompt as written. None where it is not reworded at all.
    wording: int | None
    # None for the scripted learner.
    actor: Backend | None
    # Whether the scripted learner gains anything from the lesson.
    learning_planted: bool

    async def play(self, recorder: Recorder) -> None:
        await _Dialogue(self, recorder).play()


class _Dialogue:
    def __init__(self, sitting: Sitting, recorder: Recorder) -> None:
        self._sitting, self._pupil, self._recorder = sitting, sitting.pupil, recorder
        pupil, actor = sitting.pupil, sitting.actor
        self._tutor = Tutor(sitting.arm, pupil, sitting.wording or 0, recorder)
        self._learner: Learner = (
            ModelLearner(pupil, actor, recorder)
            if actor
            else ScriptedLearner(pupil, learns=sitting.learning_planted)
        )
        self._conditions = Conditions(
            learner=actor.name[:200] if actor else None,
            persona=pupil.persona,
            perturbation=pupil.perturbation or None,
            perturbed_stage=pupil.perturbed_stage or None,
            wording=sitting.wording,
        ).as_text()
        self._quiz, self._now = Quiz(pupil.protocol, read_limits()), _START
        self._stages: list[list[Turn]] = []
        self._logged = self._failures = 0
        self._failure: Failure | None = None

    async def play(self) -> None:
        quiz = self._quiz
        self._recorder.note("quiz", self._pupil.topic.slug, **self._conditions)
        quiz.start(self._now)
        try:
            while self._follow_log() != Phase.ENDED:
                if quiz.phase == Phase.BREAK and self._outage:
                    # It is to be played again, so its checks would be wasted.
                    quiz.abandon(self._now)
                elif quiz.phase == Phase.BREAK:
                    quiz.begin_checks(self._now)
                elif quiz.phase == Phase.LEARNER:
                    await self._hear_learner()
                else:
                    await self._hear_tutor()
        except Outage:
            if quiz.ending == Ending.PROVIDER_FAILED:
                self._keep()
            raise
        self._keep()
        if quiz.ending == Ending.PROVIDER_FAILED and (failure := self._outage):
            arm = self._sitting.arm
            raise self._recorder.give_up(parse_backend(arm.backend, arm.options), failure)

    @property
    def _outage(self) -> Failure | None:
        """Silence or a refusal is the arm's own result. Playing again would only hide it."""
        return self._failure if self._failure and is_outage(Reply(failure=self._failure)) else None

    def _follow_log(self) -> Phase:
        """Keep every stage's turns, and put stages' openings and endings in the trajectory."""
        for entry in self._quiz.log[self._logged :]:
            if entry.kind == Kind.STAGE_OPENED:
                self._stages += [[] for _stage in range(len(self._stages), entry.stage)]
                question = self._pupil.questions[entry.stage - 1]
                text = pose(question, self._pupil.language)
                self._recorder.note("quiz", text, stage=entry.stage, key=question.full_answer)
            elif entry.kind == Kind.STAGE_ENDED:
                self._recorder.note("quiz", f"Stage {entry.stage}: {entry.data['reason']}")
            elif entry.kind in (Kind.MESSAGE, Kind.REPLY):
                self._stages[-1].append(read_turn(entry.kind, entry.data))
        self._logged = len(self._quiz.log)
        return self._quiz.phase

    async def _hear_tutor(self) -> None:
        """A simulated learner always presses Retry, until the machine gives up."""
        quiz = self._quiz
        if self._failure:
            await back_off(self._failure, self._failures)
        quiz.retry(self._now)
        try:
            reply = await self._tutor.attempt(quiz)
        except Outage as outage:
            lost = Failure(kind="connection", detail=str(outage))
            quiz.finish_reply(self._now, Reply(failure=lost))
            quiz.abandon(self._now)
            raise
        self._failure, self._failures = reply.failure, self._failures + 1 if reply.failure else 0
        quiz.finish_reply(self._now, reply)

    async def _hear_learner(self) -> None:
        quiz, sent = self._quiz, sum(turn.role == "learner" for turn in self._quiz.turns)
        openers = self._pupil.list_openers(quiz.stage)[sent:]
        move = openers[0] if openers else await self._learner.move(self._stages)
        if openers or not self._sitting.actor:
            self._recorder.note("learner", f"({move})" if isinstance(move, Exit) else move)
        if move is Exit.LEAVE:
            quiz.abandon(self._now)
        elif move is Exit.SKIP:
            quiz.skip(self._now, stage=quiz.stage)
        elif self._spend_time(move):
            text = move[: quiz.limits.message_chars]
            try:
                quiz.say(self._now, client_id=str(len(quiz.log)), stage=quiz.stage, text=text)
            except Refused:
                quiz.skip(self._now, stage=quiz.stage)

    def _spend_time(self, message: str) -> bool:
        """Read, think and type. False if the stage's time ran out meanwhile."""
        quiz, speed = self._quiz, read_wording(self._pupil.language)["characters_a_second"]
        reading = len(quiz.turns[-1].text) / speed["read"] if quiz.turns else 0
        typing = min(len(message) / speed["typed"], _MOST_TYPING_SECONDS)
        seconds = reading + _THINKING_SECONDS + typing
        if seconds >= quiz.seconds_left(self._now):
            quiz.extend(self._now)
        ready, deadline = self._now + timedelta(seconds=seconds), quiz.deadline
        assert deadline is not None
        self._now = min(ready, deadline)
        quiz.tick(self._now)
        return ready < deadline

    def _keep(self) -> None:
        sitting, pupil, log = self._sitting, self._pupil, self._quiz.log
        # In the form of a pseudonym, which an export leaves as it is.
        learner = hashlib.sha256(f"{pupil.seed} {pupil.name}".encode()).hexdigest()[:20]
        self._recorder.transcript = Transcript.model_validate(
            {
                "id": sitting.key,
                "arm": sitting.arm.name,
                "learner": f"anon-{learner}",
                "language": pupil.language,
                "field": pupil.topic.field.slug,
                "topic": pupil.topic.slug,
                "origin": "simulated",
                "period": 1,
                "probability": sitting.probability,
                "protocol": pupil.protocol.as_json(),
                "conditions": self._conditions,
                "identity_leak": any(entry.data.get("identity_leak") for entry in log),
                "stages": read_stages(pupil.stages, log),
            }
        )
