"""Who read the chat behind a figure: rules or a judge, and how much of it."""

from collections.abc import Mapping, Sequence

from evaluation.reports.coverage import RESTS_ON
from evaluation.reports.schema import Coverage, Provenance
from evaluation.scores.coverage import READINGS, Reading
from evaluation.scores.indicators import CHECKS
from evaluation.scores.store import RULES, Source


def is_rule_read(metric: str, sources: Mapping[str, Source]) -> bool:
    """A check is handed in, and a count such as dropout needs no reading."""
    parts = RESTS_ON.get(metric, [metric])
    return any(sources.get(name) == RULES for name in parts if name not in CHECKS)


def describe_coverage(
    readings: Mapping[Source, Reading],
    sources: Mapping[str, Source],
    shown: Sequence[str],
    judge: str,
) -> Coverage | None:
    """Of the judge whose reading is used, or else of the one that has read most."""
    used = {sources.get(name) for name in READINGS}
    judges = [source for source in readings if judge in ("", source.scorer)]
    if not judges:
        return None
    source = max(judges, key=lambda one: (one in used, readings[one].read.total(), one))
    found = readings[source]
    return Coverage(
        source=Provenance(**source._asdict()),
        covered=found.covers,
        used=source in used,
        read={arm: found.read[arm] for arm in shown},
        unread={arm: found.unread[arm] for arm in shown},
    )
