from django.utils import timezone

from evaluation.models import KeyCorrection, Score
from quizapp.models import Stage
from tests.evaluation.support import QUESTION, dialogue, run, stage

JUDGE = "openai:fake-model"


def numbered(size, arms="a"):
    """One-stage dialogues that each need two calls, and whose first turn says which they are."""
    return [
        dialogue(f"d{n}", arms[n % len(arms)], [stage(f"Dialogue {n} here.", "12", "Right.")])
        for n in range(size)
    ]


def evaluate(server, *flags, protocol="openai"):
    return run("evaluate", "--judge", server.backend(protocol), *flags)


def judged(**filters):
    return Score.objects.filter(method="judge", **filters)


def list_judged(**filters):
    return set(judged(**filters).values_list("dialogue__external_id", flat=True))


def correct_key(name):
    stage = Stage.objects.get(dialogue__external_id=name, number=1)
    question = QUESTION | {"answer": "13"}
    KeyCorrection.objects.create(stage=stage, question=question, created_at=timezone.now())
