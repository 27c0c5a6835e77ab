"""Storing the scores and labels that came with imported dialogues, each of them once."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter
from uuid import UUID

from evaluation.assessments import LabelRecord, ScoreRecord
from evaluation.models import Label, Score
from tutors.models import Experiment

_BATCH = 1000
_PLACE = ("dialogue_id", "stage", "indicator", "version", "scorer")
_locate = attrgetter(*_PLACE)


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
        unmatched = Counter(map(_identify, known[key]))
        for label in labels:
            if unmatched[text := _identify(label)]:
                unmatched[text] -= 1
            else:
                known[key].append(label)
                new.append(Label(dialogue_id=key, **label.model_dump(exclude_none=True)))
    return len(Label.objects.bulk_create(new, batch_size=_BATCH))


def _identify(label: LabelRecord) -> str:
    return label.model_dump_json(exclude={"created_at"})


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
        failures = judged.filter(null_reason="judge_failed").values_list("id", *_PLACE)
        failed = {tuple(place): key for key, *place in failures}
        rows = self._waiting.execute("SELECT dialogue, score FROM scores ORDER BY place, rowid")
        while batch := rows.fetchmany(_BATCH):
            scores = [_as_score(UUID(bytes=key), text) for key, text in batch]
            # As in a run of the judge, a failure gives way to the verdict of a second try.
            places = (_locate(s) for s in scores if s.null_reason != "judge_failed")
            if mended := [failed.pop(place) for place in places if place in failed]:
                before -= Score.objects.filter(id__in=mended).delete()[0]
            Score.objects.bulk_create(scores, ignore_conflicts=True)
        return judged.count() - before


def _as_score(key: UUID, text: str) -> Score:
    fields = ScoreRecord.model_validate_json(text).model_dump(exclude={"order"}, exclude_none=True)
    return Score(dialogue_id=key, method=Score.Method.JUDGE, **fields)
