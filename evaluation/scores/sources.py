"""Which methods have scored an experiment, and the one that each reported rate uses."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

from content.errors import InputError
from evaluation.models import Label
from evaluation.scores.coverage import READINGS, Reading
from evaluation.scores.indicators import BASELINE, CHECKS, TRANSFER
from evaluation.scores.store import RULES, Method, Source, count_scores, read_columns
from evaluation.transcripts.store import find_dialogues
from quizapp.models import Stage
from tutors.models import Experiment

# Rules cannot give these for an open question.
KEYED = {*READINGS, "correct_with_steps", *CHECKS}


class Reach(NamedTuple):
    """How many stages a source gave a value, and how recently."""

    stages: int
    newest: int


def list_sources(experiment: Experiment) -> dict[str, dict[Source, Reach]]:
    """For each indicator, today's rules and every judge and rubric that has scored it."""
    dialogues = find_dialogues(experiment)
    rows = count_scores(dialogues, ["indicator", *Source._fields], counted=Q(value__isnull=False))
    # Rules give 0 to an open question that was never reached, which no rate may count.
    checked = Stage.objects.filter(dialogue__in=dialogues).exclude(question__kind="open").count()
    found: dict[str, dict[Source, Reach]] = defaultdict(dict)
    for indicator, method, version, scorer, stages, newest in rows:
        source = Source(method, version, scorer)
        if source == RULES and indicator in KEYED:
            stages = min(stages, checked)
        if source == RULES or method == Method.JUDGE:
            found[indicator][source] = Reach(stages, newest)
    unmarked = read_columns(dialogues, ["id"], indicator=BASELINE, null_reason="not_judged")
    if BASELINE in found and TRANSFER in found and next(unmarked, None):
        # An open baseline may have been judged before it was known for one.
        found[BASELINE] = found[TRANSFER] | found[BASELINE]
    return dict(found)


def choose_sources(
    available: Mapping[str, Mapping[Source, Reach]],
    readings: Mapping[Source, Reading],
    *,
    method: str | None = None,
    judge: str = "",
) -> dict[str, Source]:
    """One source an indicator, for all arms. `method` and `judge` override the usual choice.

    A judge that covers the experiment comes first, but a sample does not displace the rules. Of
    several judges or rubrics, the one that scored most is used, then the newest, so a small trial
    of a new rubric does not displace a full run.
    """
    judges = sorted({source.scorer for found in available.values() for source in found} - {""})
    if judge and judge not in judges:
        known = f"choose from {', '.join(map(repr, judges))}" if judges else "none has"
        raise InputError(f"No judge called {judge!r} has scored this experiment: {known}.")
    covering = {source: one.read.total() for source, one in readings.items() if one.covers}
    chosen = {}
    for indicator, found in available.items():
        judged = [s for s in found if s != RULES and method != "rule" and judge in ("", s.scorer)]
        whole = [(covering[s], found[s].newest, s) for s in judged if s in covering]
        best = max(judged, key=found.__getitem__, default=None)
        by_rule = found.get(RULES)
        needed = by_rule.stages + 1 if by_rule and indicator in READINGS else 1
        if whole and indicator not in CHECKS:
            chosen[indicator] = max(whole)[-1]
        elif best and (not by_rule or method == "judge" or found[best].stages >= needed):
            chosen[indicator] = best
        elif by_rule:
            chosen[indicator] = RULES
    return chosen


def keep_latest(labels: QuerySet[Label] | Iterable[Label]) -> Iterator[Label]:
    """Each labeller's last word on each stage and indicator, oldest first."""
    latest: dict[tuple[Any, ...], Label] = {}
    for one in sorted(labels, key=lambda label: label.pk):
        place = one.dialogue_id, one.stage, one.indicator, one.only_turn, one.labeller, one.made_by
        latest.pop(place, None)
        latest[place] = one
    return iter(latest.values())
