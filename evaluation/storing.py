"""Storing the scores and labels that came with imported dialogues, each of them once."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from uuid import UUID

from evaluation.assessments import LabelRecord, ScoreRecord
from evaluation.models import Label, Score
from tutors.models import Experiment

_BATCH = 1000


def load_labels(keys: Sequence[UUID]) -> dict[UUID, list[LabelRecord]]:
    """Each dialogue's labels, oldest first."""
    found: dict[UUID, list[LabelRecord]] = defaultdict(list)
    labels = Label.objects.filter(dialogue__in=keys).order_by("id")
    for row in labels.values("dialogue", *LabelRecord.model_fields):
        found[row["dialogue"]].append(LabelRecord.model_validate(row))
    return found


def store_labels(arrived: Sequence[tuple[UUID, Sequence[LabelRecord]]]) -> int:
    """Add those that are missing. A labeller who went back to an answer gave it twice."""
    known = load_labels([key for key, labels in arrived if labels])
    new = []
    for key, labels in arrived:
        unmatched = Counter(label.model_dump_json() for label in known[key])
        for label in labels:
            if unmatched[text := label.model_dump_json()]:
                unmatched[text] -= 1
            else:
                known[key].append(label)
                new.append(Label(dialogue_id=key, **label.model_dump(mode="json")))
    return len(Label.objects.bulk_create(new, batch_size=_BATCH))


class ScoreQueue:
    """Scores wait on disk, to be stored in the order they were made however the file is sorted."""

    def __init__(self) -> None:
        # With no name, a temporary file.
        self._waiting = sqlite3.connect("")
        self._waiting.execute("CREATE TABLE scores (place, dialogue, score)")

    def close(self) -> None:
        self._waiting.close()

    def add(self, key: UUID, scores: Sequence[ScoreRecord]) -> None:
        rows = ((score.order, key.bytes, score.model_dump_json()) for score in scores)
        self._waiting.executemany("INSERT INTO scores VALUES (?, ?, ?)", rows)

    def store(self, experiment: Experiment) -> int:
        judged = Score.objects.filter(dialogue__experiment=experiment, method=Score.Method.JUDGE)
        before = judged.count()
        rows = self._waiting.execute("SELECT dialogue, score FROM scores ORDER BY place, rowid")
        while batch := rows.fetchmany(_BATCH):
            scores = [_as_score(UUID(bytes=key), text) for key, text in batch]
            Score.objects.bulk_create(scores, ignore_conflicts=True)
        return judged.count() - before


def _as_score(key: UUID, text: str) -> Score:
    fields = ScoreRecord.model_validate_json(text).model_dump(exclude={"order"}, exclude_none=True)
    return Score(dialogue_id=key, method=Score.Method.JUDGE, **fields)
