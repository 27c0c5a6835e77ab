"""An experiment's dialogues and scores as JSON lines, a chunk in memory at a time."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from evaluation.experiments import load_design
from evaluation.formats.jsonl import Exported, write_jsonl
from evaluation.in_force import choose_in_force
from evaluation.logs import find_dialogues, list_in_order, load_transcripts, split_into_chunks
from evaluation.models import Score
from evaluation.words import write_json
from tutors.models import Experiment


def export_dialogues(experiment: Experiment) -> Iterator[str]:
    keys = list_in_order(find_dialogues(experiment))
    # Read second, so that it knows the period of every dialogue listed.
    design = load_design(experiment)
    for chunk in split_into_chunks(keys):
        for transcript in load_transcripts(chunk).values():
            yield write_jsonl(transcript, Exported(design=design))


def export_scores(experiment: Experiment) -> Iterator[str]:
    for chunk in split_into_chunks(list_in_order(find_dialogues(experiment))):
        scores: dict[UUID, list[Score]] = defaultdict(list)
        for score in Score.objects.filter(dialogue__in=chunk):
            scores[score.dialogue_id].append(score)
        for key, transcript in load_transcripts(chunk).items():
            for score in choose_in_force(transcript, scores[key]):
                yield write_json(
                    {
                        "dialogue": transcript.id,
                        "stage": score.stage,
                        "indicator": score.indicator,
                        "value": score.value,
                        "null_reason": score.null_reason or None,
                        "label": score.label or None,
                        "method": score.method,
                        "version": score.version,
                        "scorer": score.scorer or None,
                        "turns": score.turns,
                        "reason": score.reason,
                    }
                )
