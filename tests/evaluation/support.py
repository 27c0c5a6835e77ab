"""Dialogues to import, and the commands run as functions."""

import io
import json

from django.core.management import call_command

from evaluation.scores.indicators import CHECKS, INDICATORS
from tutors.models import Experiment

OF_A_LESSON = [name for name in INDICATORS if name not in CHECKS]
QUESTION = {"text": "A pen costs 3 yuan. What do 4 cost?", "kind": "number", "answer": "12"}


def turns(*texts):
    roles = ("tutor", "learner")
    return [{"role": roles[place % 2], "text": text} for place, text in enumerate(texts)]


def stage(*texts, ended="advanced", **fields):
    return {"question": QUESTION, "turns": turns(*texts), "ended": ended, **fields}


SOLVED = stage("What do 4 cost?", "The answer is 12.", "Right.")
WRONG = stage("What do 4 cost?", "The answer is 7.", "Let us move on.")
TOLD = stage("The answer is 12. Can you say it?", "The answer is 12.", "Right.")
LEFT = stage("What do 4 cost?", ended="abandoned")
UNREACHED = stage(ended=None)


def dialogue(id="d1", arm="a", stages=(SOLVED,), **fields):
    return {"id": id, "arm": arm, "stages": list(stages), **fields}


def arm(name, solved, wrong, **fields):
    """So many one-stage dialogues of each kind."""
    prefix = f"{name}-{fields.get('period')}"
    return [
        dialogue(f"{prefix}-{number}", name, [SOLVED if number < solved else WRONG], **fields)
        for number in range(solved + wrong)
    ]


def as_lines(dialogues):
    return "".join(json.dumps(one) + "\n" for one in dialogues)


def run(*arguments):
    out = io.StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def read_lines(*arguments):
    return [json.loads(line) for line in run(*arguments).splitlines()]


def report(name="x"):
    return json.loads(run("report", "--experiment", name, "--format", "json"))


def declare(metric):
    """A WRONG stage also moves on early, so `transition_accuracy` ranks arms as they solved."""
    Experiment.objects.update(primary_metric=metric)


def by_name(report):
    return {arm["name"]: arm for arm in report["arms"]}


def codes(report):
    return [warning["code"] for warning in report["warnings"]]
