"""Processes, services and the provider fail while learners chat."""

import asyncio
import os
import signal
from asyncio import gather, to_thread
from itertools import product

import psycopg

from quizapp.dialogue.uptime import SHORTEST_OUTAGE
from tests.faults.conftest import Learner, eventually, query
from tests.support.programs import run_tenquiz
from tests.support.provider import Script

OUTAGE_SECONDS = SHORTEST_OUTAGE.total_seconds() + 1


def count_logged(stack, words):
    return [daphne.log.read_text().count(words) for daphne in stack.daphnes]


async def open_second_tab(learner, server):
    tab = Learner(learner.stack, server)
    await tab.session.close()
    tab.session, tab.id = learner.session, learner.id
    await tab.until(phase="learner")
    return tab


async def test_provider_faults_are_retried_on_the_same_arm(tutor, join):
    faults = {
        "timeout": Script(first_delay=600),
        "cut": Script("Half of this never arrives.", cut=True),
        "malformed": Script(body=[b"data: {\xff\x00 not JSON\n\n"]),
        "rate_limited": Script(status=429, headers={"retry-after": "1"}),
        "server": Script(status=529),
    }

    async def meet(kind, server):
        learner = await join(server)
        tutor.plans[kind] = [faults[kind]]
        await learner.chat(kind)
        await learner.carries_on()
        assert learner.read_failures() == [kind]
        assert "Half" not in learner.log

    await gather(*(meet(kind, number % 2) for number, kind in enumerate(faults)))


async def test_learner_moves_to_another_process_mid_reply(stack, tutor, join):
    learner, gate = await join(), tutor.hold("moving")
    await learner.say("moving")
    sent = list(learner.outbox)
    await learner.until(type="draft")
    await learner.move_to(stack.daphnes[1])
    await learner.until(phase="replying")
    await learner.send(**sent[0])
    gate.set()
    await learner.until(phase="learner")
    await learner.carries_on()
    assert learner.read_failures() == []


async def test_chat_goes_on_without_redis_and_notices_return_with_it(stack, tutor, join):
    learner, gate = await join(), tutor.hold("no redis")
    await learner.say("no redis")
    await learner.until(type="draft")
    await to_thread(stack.redis.stop)
    newcomer, mover = await gather(join(), join())
    await newcomer.chat("still here")

    held = tutor.hold("unannounced")
    await mover.say("unannounced")
    await mover.until(type="draft")
    await mover.move_to(stack.daphnes[1])
    await mover.until(phase="replying")
    gate.set()
    held.set()
    await gather(learner.until(phase="learner"), mover.until(phase="learner"))

    tab = await open_second_tab(learner, stack.daphnes[1])
    await to_thread(stack.redis.start)
    await eventually(lambda: all(count_logged(stack, "Redis is answering again")))
    await gather(*(one.carries_on() for one in (learner, newcomer, mover)))
    await tab.until(last=learner.state["last"])
    assert (learner.drops, newcomer.drops, tab.drops) == (0, 0, 0)
    assert max(count_logged(stack, "Redis")) <= 4


async def test_database_outage_loses_no_message_reply_or_time(stack, tutor, join):
    reader, writer, hurried = await gather(join(0), join(1), join(1))
    gate = tutor.hold("no database")
    await reader.say("no database")
    await reader.until(type="draft")
    # Leaves one learner a time that will run out while the database is away.
    left = "extract(epoch FROM now() - at) + 4"
    replied = f"SELECT {left} FROM quizapp_event WHERE dialogue_id = %s AND kind = 'reply'"
    shorten = f"jsonb_set(protocol, '{{seconds}}', to_jsonb(({replied})))"
    update = f"UPDATE quizapp_dialogue SET protocol = {shorten} WHERE id = %s"
    query(stack, update, hurried.id, hurried.id)
    await to_thread(stack.postgres.stop)

    gate.set()
    await gather(writer.say("into the void"), hurried.say("just in time"))
    turns = gather(*(one.until(phase="learner") for one in (reader, writer, hurried)))
    await eventually(lambda: writer.drops)
    await to_thread(stack.postgres.start)
    await turns
    await gather(*(one.carries_on() for one in (reader, writer, hurried)))

    assert reader.read("reply")[1]["text"] == "Held back, the reply to no database."
    assert reader.read_failures() == []
    assert hurried.read("time_returned")[0]["seconds"] > OUTAGE_SECONDS
    assert hurried.log.count("given back") == 1
    assert hurried.state["canExtend"]
    assert max(count_logged(stack, "The database")) <= 4


async def test_frozen_servers_are_not_the_models_timeout(stack, tutor, join):
    learner, thinker = await gather(join(), join())
    tutor.plans["frozen"] = [Script(first_delay=600)]
    await learner.say("frozen")
    await eventually(lambda: not tutor.plans["frozen"])
    try:
        for daphne in stack.daphnes:
            os.kill(daphne.pid, signal.SIGSTOP)
        await asyncio.sleep(OUTAGE_SECONDS)
    finally:
        for daphne in stack.daphnes:
            os.kill(daphne.pid, signal.SIGCONT)
    await learner.until(phase="learner")
    await gather(learner.carries_on(), thinker.carries_on())
    assert learner.read_failures() == ["interrupted"]
    assert "given back" in thinker.log


async def test_dialogue_whose_worker_is_killed_is_scored_once(stack, join):
    learner, bystander = await gather(join(), join())
    await learner.carries_on()
    with psycopg.connect(stack.postgres.url) as blocker:
        # Holds the worker after it has written the scores, and before it commits.
        blocker.execute("LOCK evaluation_tally IN SHARE MODE")
        for stage in (1, 2):
            await learner.send(type="skip", stage=stage)
        await learner.send(type="begin")
        for stage in (3, 4, 5):
            await learner.send(type="skip", stage=stage)
        await learner.until(phase="ended")
        held = (
            "SELECT 1 FROM pg_locks WHERE relation = 'evaluation_tally'::regclass AND NOT granted"
        )
        await eventually(lambda: query(stack, held))
        stack.worker.kill()
    scores = "SELECT stage, indicator FROM evaluation_score WHERE dialogue_id = %s"
    assert query(stack, scores, learner.id) == []
    await bystander.carries_on()
    await to_thread(stack.worker.start)
    scored = await eventually(lambda: query(stack, scores, learner.id))
    indicators = {indicator for _, indicator in scored}
    checks = [(stage, "transfer_correct") for stage in (3, 4, 5)]
    lesson = product((1, 2), indicators - {"transfer_correct"})
    assert sorted(scored) == sorted([*lesson, *checks])


async def test_reply_of_a_killed_process_is_written_by_another(stack, tutor, join):
    learner, bystander = await gather(join(0), join(1))
    tutor.hold("killed")
    await learner.say("killed")
    await learner.until(type="draft")
    stack.daphnes[0].kill()
    await learner.move_to(stack.daphnes[1])
    await learner.until(phase="learner")
    await gather(learner.carries_on(), bystander.carries_on())
    assert learner.read_failures() == ["interrupted"]
    assert (bystander.drops, bystander.read("time_returned")) == (0, [])
    assert count_logged(stack, "Traceback") == [0, 0]


def test_database_that_was_never_migrated_says_so(stack):
    with psycopg.connect(stack.postgres.url, autocommit=True) as database:
        database.execute("CREATE DATABASE blank")
    env = stack.env | {"DATABASE_URL": f"{stack.postgres.url.rpartition('/')[0]}/blank"}
    assert "migrate" in run_tenquiz(stack.home, "report", check=False, **env).stderr
