from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from quizapp.models import Dialogue, Event, Learner, Stage
from tests.evaluation.support import QUESTION, as_lines, run
from tutors.models import Experiment
from tutors.protocols import LESSON_PROTOCOL, load_protocol


@pytest.fixture
def load(db, tmp_path):
    """Import dialogues, or a file's text or bytes."""

    def load(content, *flags, name="x"):
        content = as_lines(content) if isinstance(content, list) else content
        path = tmp_path / "dialogues.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run("import_dialogues", path, "--experiment", name, *flags)

    return load


@pytest.fixture
def live(db):
    """A running experiment, with rows and events as the chat stores them."""
    protocol = load_protocol(LESSON_PROTOCOL).model_dump(mode="json")
    start = timezone.now() - timedelta(days=1)
    clock = (start + timedelta(seconds=tick) for tick in count())
    experiment = Experiment.objects.create(
        name="live",
        status="running",
        unit="learner",
        planned_size=40,
        primary_metric="user_correct",
        protocol=protocol,
    )
    backends = {
        "model": "openai:m@http://user:secret@127.0.0.1:1/v1",
        "guided": "practice:guided",
        "idle": "openai:n",
    }
    arms = {
        name: experiment.arms.create(name=name, backend=backend)
        for name, backend in backends.items()
    }
    experiment.periods.create(
        number=1, shares={"model": 0.5, "guided": 0.5}, opened_at=start, closed_at=start
    )
    experiment.periods.create(number=2, shares={"model": 0.25, "guided": 0.5, "idle": 0.25})

    def add(arm, log, seen_before=False, **fields):
        ending = next((data["reason"] for kind, _, data, *_ in log if kind == "ended"), "")
        usual = {"origin": "live", "period": 1, "probability": 0.5, "language": "en"}
        dialogue = Dialogue.objects.create(
            experiment=experiment,
            arm=arms[arm],
            protocol=protocol,
            started_at=next(clock),
            ended=bool(ending),
            ending=ending,
            **usual | {"learner": Learner.objects.create()} | fields,
        )
        for number, lead in enumerate(["tutor", "learner"], 1):
            Stage.objects.create(
                dialogue=dialogue,
                number=number,
                lead=lead,
                question=QUESTION,
                seen_before=seen_before and number == 1,
            )
        for number, (kind, stage, data, *client_id) in enumerate(log, 1):
            Event.objects.create(
                dialogue=dialogue,
                number=number,
                kind=kind,
                stage=stage,
                at=next(clock),
                data=data,
                client_id="".join(client_id),
            )
        return dialogue

    return add
