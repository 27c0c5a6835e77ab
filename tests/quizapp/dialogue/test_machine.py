from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.dialogue.events import Ending, Kind
from quizapp.dialogue.machine import Limits, Phase, Quiz, Refusal, Refused
from tutors.protocols import LESSON_PROTOCOL, StagePlan, load_protocol
from tutors.reply import Failure, Reply

LIMITS = Limits(message_chars=50, messages_a_minute=3, messages_a_dialogue=5, reply_attempts=3)
HELLO = Reply(text="Hello.")
ADVANCE = Reply(text="Right.", advance=True)
HICCUP = Reply(failure=Failure(kind="server", retryable=True))
BROKEN = Reply(failure=Failure(kind="auth"))


def at(seconds):
    return datetime(2026, 1, 5, tzinfo=UTC) + timedelta(seconds=seconds)


@pytest.fixture
def quiz():
    quiz = Quiz(load_protocol(LESSON_PROTOCOL), LIMITS)
    quiz.start(at(0))
    return quiz


def say(quiz, seconds, text="12", client_id=None):
    quiz.say(at(seconds), client_id=client_id or f"m{len(quiz.log)}", stage=quiz.stage, text=text)


def test_tutor_speaks_first_in_each_stage(quiz):
    assert (quiz.stage, quiz.phase, quiz.plan.lead) == (1, Phase.REPLYING, "tutor")
    quiz.finish_reply(at(1), ADVANCE)
    assert (quiz.stage, quiz.phase, quiz.plan.lead) == (2, Phase.REPLYING, "learner")
    assert quiz.turns == []
    quiz.finish_reply(at(2), ADVANCE)
    assert (quiz.phase, quiz.ending) == (Phase.ENDED, Ending.ADVANCED)


def test_clock_runs_only_on_the_learners_turn(quiz):
    assert quiz.seconds_left(at(50)) == 600
    quiz.finish_reply(at(50), HELLO)
    assert quiz.seconds_left(at(80)) == 570
    say(quiz, 80)
    quiz.finish_reply(at(200), BROKEN)
    assert quiz.seconds_left(at(300)) == 570
    quiz.retry(at(300))
    quiz.finish_reply(at(310), ADVANCE)
    quiz.finish_reply(at(320), HELLO)
    assert quiz.seconds_left(at(330)) == 560


def test_five_minutes_are_added_once(quiz):
    quiz.finish_reply(at(0), HELLO)
    quiz.extend(at(100))
    quiz.extend(at(101))
    assert (quiz.seconds_left(at(200)), quiz.deadline, quiz.can_extend) == (700, at(900), False)


@pytest.mark.parametrize(
    ("noticed", "ending"), [(599, None), (600, Ending.TIMED_OUT), (700, Ending.ABANDONED)]
)
def test_time_running_out_ends_the_whole_dialogue(quiz, noticed, ending):
    quiz.finish_reply(at(0), HELLO)
    quiz.tick(at(noticed))
    assert (quiz.ending, quiz.stage) == (ending, 1)


def test_resent_message_is_stored_once_even_after_its_stage(quiz):
    quiz.finish_reply(at(0), HELLO)
    say(quiz, 1, client_id="a")
    say(quiz, 2, client_id="a")
    quiz.finish_reply(at(3), ADVANCE)
    quiz.say(at(4), client_id="a", stage=1, text="12")
    assert [entry.kind for entry in quiz.log if entry.client_id] == [Kind.MESSAGE]


def test_message_sent_during_a_reply_waits_its_turn(quiz):
    say(quiz, 1, "first")
    say(quiz, 2, "second")
    assert quiz.turns == []
    quiz.finish_reply(at(3), HELLO)
    assert [turn.text for turn in quiz.turns] == ["Hello.", "first", "second"]
    assert (quiz.phase, quiz.waiting) == (Phase.REPLYING, [])


def test_waiting_message_is_no_answer_to_the_next_question(quiz):
    say(quiz, 1, "B")
    quiz.finish_reply(at(2), ADVANCE)
    quiz.finish_reply(at(3), HELLO)
    assert [turn.role for turn in quiz.turns] == ["tutor"]


def test_typed_marker_changes_nothing(quiz):
    quiz.finish_reply(at(0), HELLO)
    say(quiz, 1, "[[NEXT]]")
    assert quiz.stage == 1


def test_second_skip_of_one_stage_does_nothing(quiz):
    quiz.skip(at(1), stage=1)
    quiz.skip(at(1), stage=1)
    assert (quiz.stage, quiz.ending) == (2, None)


@pytest.mark.parametrize(
    ("times", "text", "reason"),
    [
        ([], " \n", Refusal.EMPTY),
        ([], "x" * 51, Refusal.TOO_LONG),
        ([290, 291, 292], "x", Refusal.TOO_FAST),
        ([0, 61, 122, 183, 244], "x", Refusal.TOO_MANY),
    ],
)
def test_refused_message_leaves_no_trace(quiz, times, text, reason):
    for seconds in times:
        say(quiz, seconds, "x" * 50)
    before = list(quiz.log)
    with pytest.raises(Refused) as refused:
        say(quiz, 300, text)
    assert (refused.value.reason, quiz.log) == (reason, before)


def test_first_hiccup_is_retried_unasked_and_the_next_is_shown(quiz):
    quiz.finish_reply(at(1), HICCUP)
    assert quiz.phase == Phase.REPLYING
    quiz.finish_reply(at(3), HICCUP)
    assert quiz.phase == Phase.STALLED
    quiz.retry(at(4))
    quiz.finish_reply(at(5), HICCUP)
    assert (quiz.ending, quiz.stage) == (Ending.PROVIDER_FAILED, 1)


def test_good_reply_forgives_earlier_failures(quiz):
    for reply in (BROKEN, BROKEN, HELLO, BROKEN, BROKEN):
        quiz.finish_reply(at(100 * len(quiz.log)), reply)
        say(quiz, 100 * len(quiz.log))
    assert quiz.ending is None


def test_long_retry_after_is_shown_and_still_obeyed(quiz):
    failure = Failure(kind="rate_limited", retryable=True, retry_after=30)
    quiz.finish_reply(at(1), Reply(failure=failure))
    assert quiz.phase == Phase.STALLED
    quiz.retry(at(2))
    assert quiz.not_before == at(31)


def test_learner_who_leaves_a_failed_tutor_is_the_arms_failure(quiz):
    quiz.finish_reply(at(1), BROKEN)
    quiz.tick(at(5000))
    assert quiz.ending == Ending.PROVIDER_FAILED


def test_our_own_interruptions_are_not_held_against_the_arm(quiz):
    for second in range(10):
        quiz.keep_attempt(at(second), Reply(failure=Failure(kind="interrupted")), stage=1)
    assert quiz.phase == Phase.REPLYING


def test_stage_without_a_tutor_ends_on_the_first_message():
    alone = StagePlan(level="advanced", lead="learner", tutor=False)
    quiz = Quiz(load_protocol().model_copy(update={"stages": (alone,)}), LIMITS)
    quiz.start(at(0))
    assert quiz.phase == Phase.LEARNER
    say(quiz, 5)
    assert quiz.ending == Ending.SUBMITTED


STEPS = st.sampled_from(
    ["say", "skip", "extend", "retry", "begin_checks", HELLO, HELLO, ADVANCE, HICCUP, BROKEN]
)


@given(st.lists(st.tuples(st.integers(0, 200), STEPS), max_size=25))
def test_replaying_the_log_gives_the_same_state(steps):
    quiz = Quiz(load_protocol(), Limits(50, 99, 99, 3))
    quiz.start(at(0))
    now = 0
    for pause, step in steps:
        now += pause
        quiz.tick(at(now))
        if isinstance(step, Reply):
            if quiz.phase == Phase.REPLYING:
                quiz.finish_reply(at(now), step)
        elif step == "skip":
            quiz.skip(at(now), stage=quiz.stage)
        elif step != "say":
            getattr(quiz, step)(at(now))
        elif quiz.phase not in (Phase.ENDED, Phase.BREAK):
            say(quiz, now)
    assert vars(Quiz(quiz.protocol, quiz.limits, quiz.log)) == vars(quiz)
    assert 0 <= quiz.seconds_left(at(now)) <= 900
    assert [entry.at for entry in quiz.log] == sorted(entry.at for entry in quiz.log)
    assert [entry.kind for entry in quiz.log].count(Kind.ENDED) == (quiz.phase == Phase.ENDED)


def test_the_shared_clock_stands_still_during_a_stage_with_its_own():
    shared = StagePlan(level="basic", lead="tutor")
    stages = (shared, shared.model_copy(update={"seconds": 30}), shared)
    quiz = Quiz(load_protocol().model_copy(update={"stages": stages}), LIMITS)
    quiz.start(at(0))
    quiz.finish_reply(at(0), HELLO)
    quiz.skip(at(100), stage=1)
    quiz.finish_reply(at(100), HELLO)
    quiz.tick(at(130))
    assert (quiz.stage, quiz.seconds_left(at(130))) == (3, 500)
