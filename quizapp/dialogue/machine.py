"""The quiz as a pure state machine: no database, no network, and the time passed in.

A command checks the state and adds entries to the log. Only `_apply` changes the state, so
replaying a stored log always arrives where the commands did.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from content.spec import Action, Turn
from quizapp.dialogue.events import Ending, Entry, Kind, read_turn
from tutors.protocols import Protocol, StagePlan
from tutors.reply import NOT_THE_ARMS_FAULT, Reply

# Nobody is still waiting after this long, so no more of an outage is given back.
LONGEST_OUTAGE = timedelta(hours=1)
# An attached socket notices the end of the time at once. Later than this, nobody was there.
_GONE_AFTER = timedelta(seconds=5)
_WAIT_FOR_A_PRESS = timedelta(minutes=10)
_SECONDS_TO_RECONNECT = 5
_LONGEST_UNASKED_WAIT = timedelta(seconds=10)
_LONGEST_BACKOFF_SECONDS = 60


class Phase(StrEnum):
    REPLYING = "replying"
    LEARNER = "learner"
    STALLED = "stalled"
    # Between stages: the next check waits until the learner says that they are there.
    BREAK = "break"
    ENDED = "ended"


class Refusal(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    TOO_FAST = "too_fast"
    TOO_MANY = "too_many"
    STAGE_OVER = "stage_over"
    NO_TURNS = "no_turns"
    NO_HELP = "no_help"
    NO_ANSWER = "no_answer"
    UNREAD = "unread"


class Refused(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


class Outage(NamedTuple):
    """A time in which no learner could be served."""

    began: datetime
    ended: datetime


@dataclass(frozen=True)
class Limits:
    message_chars: int
    messages_a_minute: int
    messages_a_dialogue: int
    reply_attempts: int


class Quiz:
    def __init__(self, protocol: Protocol, limits: Limits, log: Iterable[Entry] = ()) -> None:
        self.protocol = protocol
        self.limits = limits
        self.log: list[Entry] = []
        self.stage = 0
        self.phase = Phase.ENDED
        self.ending: Ending | None = None
        self._endings: list[Ending] = []
        # The current stage's turns, and the messages that wait for the reply in progress.
        self.turns: list[Turn] = []
        self.waiting: list[Entry] = []
        # Changes whenever the reply that is owed does, so a late reply can be recognised.
        self.request = 0
        self.not_before: datetime | None = None
        self.extended = False
        self._since: datetime
        # On the running clock, and on the protocol's when a stage last left it.
        self._left = self._shared_left = protocol.seconds
        self._failures = 0
        self._sent: dict[str, datetime] = {}
        for entry in log:
            self._apply(entry)

    @property
    def plan(self) -> StagePlan:
        return self.protocol.stages[self.stage - 1]

    @property
    def can_extend(self) -> bool:
        """Never in a check, where time that a quick lesson left unspent would favour its arm."""
        teaching = self._is_current(self.stage) and self.plan.tutor
        return teaching and not self.extended and self.protocol.extra_seconds > 0

    @property
    def checking(self) -> bool:
        """While it is true, nothing of the lesson may reach the learner."""
        return self.phase != Phase.ENDED and not self.plan.tutor

    @property
    def lesson_over(self) -> bool:
        """Only checks are left, so no more is spent on it."""
        coming = self._find_next(teach_on=False) if self.phase == Phase.BREAK else self.stage
        return not any(plan.tutor for plan in self.protocol.stages[(coming or 1) - 1 :])

    @property
    def turns_left(self) -> int | None:
        """Of the stage's budget. A message that is waiting has spent its turn already."""
        if self.plan.turns is None:
            return None
        sent = sum(turn.role == "learner" for turn in self.turns)
        return self.plan.turns - sent - len(self.waiting)

    @property
    def deadline(self) -> datetime | None:
        """When the stage ends if nothing more happens."""
        match self.phase:
            case Phase.LEARNER:
                return self._since + timedelta(seconds=self._left)
            case Phase.STALLED | Phase.BREAK:
                return self._since + _WAIT_FOR_A_PRESS
            case Phase.REPLYING:
                return self._since + LONGEST_OUTAGE
        return None

    @property
    def abandoned_at(self) -> datetime | None:
        """When to end the dialogue on behalf of a browser that has gone."""
        return self.deadline + _GONE_AFTER if self.deadline else None

    def seconds_left(self, now: datetime) -> float:
        if self.phase != Phase.LEARNER:
            return self._left
        return max(0.0, self._left - max(0.0, (now - self._since).total_seconds()))

    def start(self, now: datetime) -> None:
        if not self.log:
            self._apply(Entry(Kind.STAGE_OPENED, 1, now))

    def tick(self, now: datetime, outages: Sequence[Outage] = ()) -> None:
        """Give back what outages took, then end the stage if its time has still passed.

        Call this before any other command.
        """
        while True:
            for outage in outages:
                self._give_back(outage)
            deadline = self.deadline
            if deadline is None or now < deadline:
                return
            if self.phase == Phase.BREAK:
                self._end(deadline)
                return
            if any(began < deadline <= ended for began, ended in outages):
                ending = Ending.ABANDONED
            elif self.phase == Phase.STALLED and self._failures:
                ending = Ending.PROVIDER_FAILED
            elif self.phase == Phase.LEARNER and now < deadline + _GONE_AFTER:
                ending = Ending.TIMED_OUT
            else:
                ending = Ending.ABANDONED
            self._end_stage(deadline, ending, teach_on=ending == Ending.TIMED_OUT)

    def say(
        self,
        now: datetime,
        *,
        client_id: str,
        stage: int,
        text: str,
        action: Action | None = None,
        answers: bool = True,
    ) -> None:
        """What is handed in is final, so it is turned down if it `answers` nothing."""
        if client_id in self._sent:
            return
        self._check_message(now, stage, text)
        if action and not (self.checking if action == "pass" else self.plan.tutor_opens):
            raise Refused(Refusal.NO_HELP)
        if not answers and action == "answer":
            raise Refused(Refusal.UNREAD)
        if not (answers or action or self.plan.tutor):
            raise Refused(Refusal.NO_ANSWER)
        data = {"text": text, "action": action} if action else {"text": text}
        if self.plan.replies:
            # The question whose reply failed is still owed its own.
            self.retry(now)
        kind = Kind.QUEUED if self.phase == Phase.REPLYING else Kind.MESSAGE
        self._apply(Entry(kind, stage, now, data, client_id))
        if not self.plan.tutor:
            self._end_stage(now, Ending.SUBMITTED)

    def skip(self, now: datetime, *, stage: int) -> None:
        """Naming the stage makes a double press, or a second tab, skip only once."""
        if self._is_current(stage):
            self._end_stage(now, Ending.SKIPPED)

    def abandon(self, now: datetime) -> None:
        """The learner has gone. It ends as it would have, had we waited for its deadline."""
        if self._is_current(self.stage):
            failed = self.phase == Phase.STALLED and self._failures
            ending = Ending.PROVIDER_FAILED if failed else Ending.ABANDONED
            self._add(Kind.STAGE_ENDED, now, reason=ending.value)
        if self.phase != Phase.ENDED:
            self._end(now)

    def begin_checks(self, now: datetime) -> None:
        """A second press, or a second tab, does nothing."""
        if self.phase == Phase.BREAK and (number := self._find_next(teach_on=False)):
            self._apply(Entry(Kind.STAGE_OPENED, number, now))

    def extend(self, now: datetime) -> None:
        if self.can_extend:
            self._add(Kind.TIME_ADDED, now, seconds=self.protocol.extra_seconds)

    def retry(self, now: datetime) -> None:
        if self.phase == Phase.STALLED:
            self._add(Kind.RETRY, now)

    def finish_reply(self, now: datetime, reply: Reply) -> None:
        """Take the outcome of the reply that is owed. Its marker is obeyed, right or not."""
        if self.phase != Phase.REPLYING:
            raise ValueError("No reply is owed.")
        self._add(Kind.ATTEMPT if reply.failure else Kind.REPLY, now, **reply.as_json())
        if reply.advance and not reply.failure:
            self._end_stage(now, Ending.ADVANCED)
            return
        if reply.failure and reply.failure.kind == "budget_spent":
            self._end_stage(now, Ending.BUDGET_SPENT, teach_on=False)
            return
        if self._failures >= self.limits.reply_attempts:
            self._end_stage(now, Ending.PROVIDER_FAILED, teach_on=False)
            return
        if self.plan.is_spent(self.turns):
            self._end_stage(now, Ending.BUDGET_SPENT)
            return
        heard = list(self.waiting)
        if self.plan.replies:
            # One word cannot answer two questions.
            heard = [] if reply.failure else heard[:1]
        for entry in heard:
            self._apply(replace(entry, kind=Kind.MESSAGE, at=now))
        if heard:
            return
        # One brief hiccup is not worth the learner's attention.
        brief = self.not_before is None or self.not_before - now <= _LONGEST_UNASKED_WAIT
        first_hiccup = self._failures == 1 and reply.failure and reply.failure.retryable
        if first_hiccup and brief:
            self._add(Kind.RETRY, now, automatic=True)

    def keep_attempt(self, now: datetime, reply: Reply, *, stage: int) -> None:
        """Record a reply that we cut off or overtook. It changes nothing."""
        if reply.failure is None or reply.failure.kind not in NOT_THE_ARMS_FAULT:
            raise ValueError("Only an interrupted or superseded attempt can be set aside.")
        self._apply(Entry(Kind.ATTEMPT, stage, now, reply.as_json()))

    def _give_back(self, outage: Outage) -> None:
        deadline = self.deadline
        if deadline is None or self.phase == Phase.REPLYING:
            return
        # The entry is dated to the end of what it covers, so nothing is given twice.
        began = max(outage.began, self.log[-1].at)
        ended = min(outage.ended, outage.began + LONGEST_OUTAGE)
        seconds = (ended - began).total_seconds()
        if began < deadline and seconds >= 1:
            self._add(Kind.TIME_RETURNED, ended, seconds=round(seconds) + _SECONDS_TO_RECONNECT)

    def _is_current(self, stage: int) -> bool:
        return self.phase not in (Phase.ENDED, Phase.BREAK) and stage == self.stage

    def _check_message(self, now: datetime, stage: int, text: str) -> None:
        if not self._is_current(stage):
            raise Refused(Refusal.STAGE_OVER)
        if len(text) > self.limits.message_chars:
            raise Refused(Refusal.TOO_LONG)
        if not text.strip():
            raise Refused(Refusal.EMPTY)
        if self.turns_left == 0:
            raise Refused(Refusal.NO_TURNS)
        # A long or hurried lesson must not use up a check's one message.
        if not self.plan.tutor:
            return
        if len(self._sent) >= self.limits.messages_a_dialogue:
            raise Refused(Refusal.TOO_MANY)
        recent = sum(now - at < timedelta(minutes=1) for at in self._sent.values())
        if recent >= self.limits.messages_a_minute:
            raise Refused(Refusal.TOO_FAST)

    def _end_stage(self, at: datetime, ending: Ending, *, teach_on: bool = True) -> None:
        """Checks follow however the lesson ends, or an arm's failures would escape the measure."""
        self._add(Kind.STAGE_ENDED, at, reason=ending.value)
        number, present = self._find_next(teach_on=teach_on), ending != Ending.ABANDONED
        if number is None:
            self._end(at)
        elif self.protocol.stages[number - 1].tutor or (self.checking and present):
            self._apply(Entry(Kind.STAGE_OPENED, number, at))

    def _find_next(self, *, teach_on: bool) -> int | None:
        """The next check, unless a tutored stage with time on its clock comes before it."""
        shared = self._shared_left if self.protocol.own_seconds(self.plan) else self._left
        for number, plan in enumerate(self.protocol.stages[self.stage :], self.stage + 1):
            if not plan.tutor or (teach_on and (plan.seconds or round(shared, 3))):
                return number
        return None

    def _end(self, at: datetime) -> None:
        failed = Ending.PROVIDER_FAILED in self._endings
        reason = Ending.PROVIDER_FAILED if failed else self._endings[-1]
        self._add(Kind.ENDED, at, reason=reason.value)

    def _add(self, kind: Kind, at: datetime, **data: Any) -> None:
        self._apply(Entry(kind, self.stage, at, data))

    def _enter(self, phase: Phase, at: datetime) -> None:
        self._left = self.seconds_left(at)
        self._since = at
        self.phase = phase
        self.request += 1

    def _open_stage(self, entry: Entry) -> None:
        if self.stage and not self.protocol.own_seconds(self.plan):
            self._shared_left = self.seconds_left(entry.at)
        self.stage, self.turns, self.waiting = entry.stage, [], []
        self._enter(Phase.REPLYING if self.plan.tutor_opens else Phase.LEARNER, entry.at)
        self._left = self.protocol.own_seconds(self.plan) or self._shared_left

    def _apply(self, entry: Entry) -> None:
        self.log.append(entry)
        data = entry.data
        match entry.kind:
            case Kind.STAGE_OPENED:
                self._open_stage(entry)
            case Kind.QUEUED:
                self._sent[entry.client_id] = entry.at
                self.waiting.append(entry)
            case Kind.MESSAGE:
                self._sent.setdefault(entry.client_id, entry.at)
                self.waiting = [e for e in self.waiting if e.client_id != entry.client_id]
                self.turns.append(read_turn(entry.kind, data))
                self._enter(Phase.REPLYING, entry.at)
            case Kind.REPLY:
                self._failures, self.not_before = 0, None
                self.turns.append(read_turn(entry.kind, data))
                self._enter(Phase.LEARNER, entry.at)
            case Kind.ATTEMPT if data["failure"]["kind"] == "busy":
                self._enter(Phase.STALLED, entry.at)
            case Kind.ATTEMPT if data["failure"]["kind"] not in NOT_THE_ARMS_FAULT:
                self._failures += 1
                wait = min(data["failure"].get("retry_after", 1), _LONGEST_BACKOFF_SECONDS)
                self.not_before = entry.at + timedelta(seconds=wait)
                self._enter(Phase.STALLED, entry.at)
            case Kind.RETRY:
                self._enter(Phase.REPLYING, entry.at)
            case Kind.TIME_ADDED:
                self._left += data["seconds"]
                self.extended = True
            case Kind.TIME_RETURNED:
                self._since += timedelta(seconds=data["seconds"])
            case Kind.STAGE_ENDED:
                self._endings.append(Ending(data["reason"]))
                self.waiting = []
                self._enter(Phase.BREAK, entry.at)
            case Kind.ENDED:
                self.ending = Ending(data["reason"])
                self._enter(Phase.ENDED, entry.at)
