"""A scripted judge for `FakeProvider`. It knows the form of a verdict, and nothing of teaching."""

import json
import re

from tests.support.provider import Script


def read_request(body):
    """The labels asked for, and the stage, in either protocol."""
    messages = body["messages"]
    system = body["system"][0]["text"] if "system" in body else messages[0]["content"]
    user = next(message["content"] for message in messages if message["role"] == "user")
    return re.findall(r"^## (\w+)$", system, re.M), json.loads(user)


def write_verdict(body, yes=()):
    """Says "no" to all but `yes`, for which it quotes the first turn, and `thinking_on_track`."""
    labels, stage = read_request(body)
    first = stage["turns"][0]
    evidence = [{"turn": 1, "quote": first.get("reasoning", first["text"])[:20]}]
    answers = {
        True: {"reason": "The first turn shows it.", "evidence": evidence, "value": "yes"},
        False: {"reason": "No turn shows it.", "evidence": [], "value": "no"},
    }
    return json.dumps({name: answers[name in (*yes, "thinking_on_track")] for name in labels})


def answer(body, yes=(), **fields):
    return Script(**{"text": write_verdict(body, yes), "chunk_size": 500} | fields)
