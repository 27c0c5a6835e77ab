"""What came from outside the lessons: covariates from before the draw, and outcomes from after."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from evaluation.reports.indicators import Scores
from evaluation.reports.observations import Observed
from evaluation.reports.series import Series
from evaluation.transcripts.design import Design
from tutors.metrics import BASELINE

Known = dict[str, float | str]
# No declared name begins with a space.
TOPIC, BEFORE = " topic", " baseline"


def read_outcomes(seen: Observed, design: Design) -> dict[str, Series]:
    """Each stands on its dialogue's first row. A person's own counts once, if they met one arm."""
    met = defaultdict(set)
    for visit in seen.everyone:
        met[visit.learner].add(visit.arm)
    mixed = np.array([len(met[one.learner]) > 1 for one in seen.ended], bool)
    found = {}
    for name, given in seen.outcomes.items():
        values = np.array([one.outcomes.get(given, np.nan) for one in seen.ended], np.float64)
        missing, personal = np.isnan(values), given in design.per_person
        again = np.full(len(values), personal)
        order = np.argsort(missing, kind="stable")
        again[order[np.unique(seen.people[order], return_index=True)[1]]] = False
        series = seen.stages.series(np.nan_to_num(values)[seen.owners]).without(
            beside=~seen.covers(name) | again[seen.owners],
            several_arms=(mixed & personal)[seen.owners],
            no_outcome=missing[seen.owners],
        )
        found[name] = replace(series, is_rate=set(series.sample.values.tolist()) <= {0, 1})
    return found


def list_known(seen: Observed, design: Design, scores: Scores) -> list[Known]:
    """For each dialogue. A study that began unadjusted stays so."""
    if not (design.adjusted or design.covariates):
        return []
    known: list[Known] = [
        {name: one.covariates[name] for name in design.covariates if name in one.covariates}
        | {TOPIC: one.topic}
        for one in seen.ended
    ]
    before = scores[BASELINE]
    right, asked = seen.total(before.values * before.measured), seen.total(before.measured)
    marks = {one.key: right[n] / asked[n] for n, one in enumerate(seen.ended) if asked[n]}
    firsts = {one.learner: one.key for one in reversed(seen.everyone)}
    for own, visit in zip(known, seen.ended, strict=True):
        # Where the arm stays with a learner, only their first baseline came before it.
        key = visit.key if design.unit == "dialogue" else firsts[visit.learner]
        if key in marks:
            own[BEFORE] = float(marks[key])
    return known


def list_varying(known: list[Known]) -> list[str]:
    """Those that can adjust anything, by the names that a report gives them."""
    names = sorted({name for own in known for name in own})
    varying = (name.strip() for name in names if len({own.get(name) for own in known}) > 1)
    return list(dict.fromkeys(varying))
