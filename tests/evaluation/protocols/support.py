"""Stages of the shipped protocols, as a dialogue file holds them."""

import json

from tests.evaluation.support import QUESTION, by_name, read_lines, report, run
from tests.support.judge import read_request
from tests.support.provider import Script
from tutors.protocols import load_protocol

OPEN = {"text": "Why is the sky blue?", "kind": "open", "answer": "Air scatters blue light."}
PUZZLE = {
    "text": "A man asks for water, is shown a gun, and says thank you.",
    "kind": "open",
    "answer": "He had hiccups, and the fright cured them.",
    "steps": ["He had hiccups.", "The fright cured them."],
}
STORY = "The fright cured his hiccups."


def shipped(name):
    return load_protocol(name).as_json()


def check(text=None, ended="submitted", **fields):
    turns = [{"role": "learner", "text": text}] if text else []
    return {"question": QUESTION, "turns": turns, "ended": ended, **fields}


def puzzle(*asked, ended="advanced", invalid=0):
    turns = []
    for number, text in enumerate(asked):
        turns.append({"role": "learner", "text": text})
        turns.append({"role": "tutor", "text": "Yes", "invalid": number < invalid})
    return {"question": PUZZLE, "turns": turns, "ended": ended}


def read_scores(indicator, field="value"):
    """By dialogue and stage."""
    lines = read_lines("export_scores", "--experiment", "x")
    return {(s["dialogue"], s["stage"]): s[field] for s in lines if s["indicator"] == indicator}


def read_rate(name, arm="a", scope="overall"):
    found = by_name(report())[arm]
    figure = (found["metrics"] | found["measures"])[name][scope]
    return figure["null_reason"] or (round(figure["mean"], 4), figure["n"])


def read_text(*flags):
    return run("report", "--experiment", "x", "--format", "md", *flags)


def assert_copy_reports_the_same(load):
    load(run("export_dialogues", "--experiment", "x"), name="copy")
    assert report("copy") | {"experiment": "x"} == report()


def spot(words):
    """A judge for whom a turn that has these words is a right answer, and nothing else happens."""

    def answer(body):
        labels, stage = read_request(body)
        evidence = [
            {"turn": t["turn"], "quote": words} for t in stage["turns"] if words in t["text"]
        ]
        verdict = {name: {"reason": "None.", "evidence": [], "value": "no"} for name in labels}
        if evidence and "right_answer" in labels:
            verdict["right_answer"] = {"reason": "It is.", "evidence": evidence, "value": "yes"}
        return Script(text=json.dumps(verdict), chunk_size=500)

    return answer
