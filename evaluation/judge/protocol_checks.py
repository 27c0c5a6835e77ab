"""Refusing a protocol that could not be scored as its author meant."""

from difflib import get_close_matches

from content.errors import InputError
from evaluation.judge.rubrics import ANSWERS, find_folder, load_rubrics
from evaluation.scores.indicators import INDICATORS, RETENTION, TRANSFER
from evaluation.transcripts.remits import list_asked
from tutors.protocols import Protocol

_CURES = {
    TRANSFER: "add a stage with `tutor = false` after the lesson",
    RETENTION: "add a `[follow_up]` table",
}


def check_scoring(protocol: Protocol) -> None:
    remits = list_asked(protocol.as_json())
    for number, (stage, remit) in enumerate(zip(protocol.stages, remits, strict=False), 1):
        for name in stage.indicators or ():
            if name not in INDICATORS:
                _check_own(name, number)
            if not remit.covers(name):
                whom = "a tutor" if stage.tutor else f"no tutor and gives {remit.mark}"
                raise InputError(f"Stage {number} has {whom}, so {name} cannot be scored on it.")
    if not any(remit.covers(protocol.primary_metric) for remit in remits):
        cure = _CURES.get(protocol.primary_metric, "add it to a stage's `indicators`")
        raise InputError(
            f"No stage of {protocol.name} is scored on the primary metric, "
            f"{protocol.primary_metric}: {cure}, or set another `primary_metric`."
        )


def _check_own(name: str, number: int) -> None:
    labels = {one.name for rubric in load_rubrics().values() for one in rubric.criteria}
    known = labels.difference(ANSWERS).union(INDICATORS)
    if name not in known:
        close = get_close_matches(name[:64].lower(), sorted(known), n=1)
        cure = f"Did you mean {close[0]}?" if close else f"Put its rubric in {find_folder()} first."
        raise InputError(f"Stage {number} names an unknown indicator, {name[:64]!r}. {cure}")
