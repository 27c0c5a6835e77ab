"""The table of dialogues and stages, as the columns from which a report draws its figures."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet

from evaluation.figures import OVERALL
from evaluation.reports.coverage import applies
from evaluation.reports.series import Mask, Rows
from evaluation.rules.counts import Counts
from evaluation.scores.indicators import CHECKS
from evaluation.scores.table import Setting, Visit, read_stage_rows
from evaluation.stats.rates import Floats, Integers
from evaluation.transcripts.remits import Remit
from quizapp.models import Dialogue

_NO_PERIOD = -1


class Tallies(NamedTuple):
    """A column for each of the stages' counts."""

    replies: Floats
    messages: Floats
    tutor_words: Floats
    learner_words: Floats
    questions: Floats
    failures: Floats
    unmetered: Floats
    # The next four are the fields of Usage.
    input: Floats
    output: Floats
    cached: Floats
    cache_write: Floats
    first_right: Floats
    last_right: Floats
    any_wrong: Floats
    # 0 where the learner was never right.
    messages_to_solve: Floats
    invalid_replies: Floats
    finished: Floats
    advanced: Floats
    ending_unknown: Floats
    out_of_turns: Floats
    # The stage's place in `Observed.remits`.
    remit: Floats


@dataclass(frozen=True, slots=True)
class Observed:
    """`ended` has the filters' dialogues in the order of starting, and the arrays follow it."""

    everyone: list[Visit]
    ended: list[Visit]
    under_way: Counter[str]
    arms: list[str]
    dialogues: Rows
    # These two are of the last stage that has a tutor: a check is counted apart.
    completed: Mask
    reached_last_stage: Mask
    # By dialogue key, the row of its first stage.
    starts: dict[str, int]

    settings: list[Setting]
    stages: Rows
    # The row of each stage's dialogue.
    owners: Integers
    numbers: Integers
    seen_before: Mask
    open: Mask
    tallies: Tallies
    # Each that occurs, once.
    remits: list[Remit]
    # Every timed reply: the row of its stage, and the seconds.
    waits: tuple[Integers, Floats]

    @property
    def most_stages(self) -> int:
        return int(self.numbers.max(initial=0))

    @property
    def taught(self) -> Mask:
        return self.tallies.replies + self.tallies.messages > 0

    def find(self, wanted: Callable[[Remit], bool]) -> Mask:
        return _find_stages(self.tallies, self.remits, wanted)

    def covers(self, name: str) -> Mask:
        """The stages that count towards a metric or a measure."""
        return self.find(partial(applies, name))

    def find_finishers(self, metric: str) -> Mask:
        """The stages of completed dialogues. To finish a check is to answer it."""
        return self.tallies.messages > 0 if metric in CHECKS else self.completed[self.owners]

    def count_stages(self, name: str) -> int:
        """The most that one dialogue has for this metric."""
        return int(self.total(self.covers(name)).max(initial=0))

    def total(self, column: Floats | Mask) -> Floats:
        """Each dialogue's sum over its stages."""
        return np.bincount(self.owners, column, len(self.ended)).astype(np.float64)

    def spread(self, flags: Mask) -> Mask:
        """Every stage of the dialogues that have one of these."""
        return (self.total(flags) > 0)[self.owners]

    def list_scopes(self, arm: int) -> dict[str, Integers]:
        rows = np.flatnonzero(self.stages.arms == arm)
        numbers = range(1, self.most_stages + 1)
        return {OVERALL: rows} | {f"stage{n}": rows[self.numbers[rows] == n] for n in numbers}


def observe(everyone: list[Visit], dialogues: QuerySet[Dialogue], arms: Sequence[str]) -> Observed:
    """Those of `everyone` that are among `dialogues`. One not yet fully scored is under way."""
    # By dialogue, each stage with its place in `counts` and `waits`, unless it is unscored.
    found: dict[str, list[tuple[Setting, int | None]]] = defaultdict(list)
    flat, waits = array("d"), list[tuple[int, ...]]()
    kinds: dict[Remit, int] = {}
    for key, setting, counted in read_stage_rows(dialogues):
        found[key].append((setting, len(waits) if counted else None))
        if counted:
            flat.extend((*_flatten(counted), kinds.setdefault(counted.remit, len(kinds))))
            waits.append(counted.waits_ms)
    counts, remits = np.array(flat).reshape(-1, len(Tallies._fields)), list(kinds)

    ended: list[Visit] = []
    order: list[int] = []
    starts, stages, owners = {}, [], []
    under_way: Counter[str] = Counter()
    for visit in everyone:
        if not (own := sorted(found.get(visit.key, ()))):
            continue
        places = [place for _, place in own if place is not None]
        if len(places) < len(own):
            under_way[visit.arm] += 1
            continue
        starts[visit.key] = len(order)
        owners += [len(ended)] * len(own)
        order += places
        stages += [setting for setting, _ in own]
        ended.append(visit)

    numbers = {name: number for number, name in enumerate(arms)}
    who = [(numbers[v.arm], v.learner, _NO_PERIOD if v.period is None else v.period) for v in ended]
    columns = np.array(who, np.int64).reshape(-1, 3).T
    table = Tallies(*counts[order].T)
    tutored = np.flatnonzero(_find_stages(table, remits, lambda remit: remit.tutored)).tolist()
    # The later row of a dialogue wins, and a tutored one wins over any check.
    last = list({owners[row]: row for row in (*range(len(owners)), *tutored)}.values())
    timed = [waits[place] for place in order]
    return Observed(
        everyone=everyone,
        ended=ended,
        under_way=under_way,
        arms=list(arms),
        dialogues=Rows(*columns),
        completed=table.finished[last] > 0,
        reached_last_stage=np.array([stages[row].reached for row in last], bool),
        starts=starts,
        settings=stages,
        stages=Rows(*columns[:, owners]),
        owners=np.array(owners, np.int64),
        numbers=np.array([stage.number for stage in stages], np.int64),
        seen_before=np.array([stage.seen_before for stage in stages], bool),
        open=np.array([stage.kind == "open" for stage in stages], bool),
        tallies=table,
        remits=remits,
        waits=(
            np.repeat(np.arange(len(timed)), np.array([len(one) for one in timed], np.int64)),
            np.array([wait for one in timed for wait in one], np.float64) / 1000,
        ),
    )


def _find_stages(table: Tallies, remits: list[Remit], wanted: Callable[[Remit], bool]) -> Mask:
    return np.array([wanted(remit) for remit in remits], bool)[table.remit.astype(np.int64)]


def _flatten(one: Counts) -> Iterable[int]:
    usage, answers = one.usage, one.answers or ()
    return (
        *(one.replies, one.messages, one.tutor_words, one.learner_words, one.questions),
        *(one.failures, one.unmetered, usage.input, usage.output, usage.cached, usage.cache_write),
        *(any(answers[:1]), any(answers[-1:]), not all(answers), one.messages_to_solve or 0),
        *(one.invalid_replies, one.finished, bool(one.advanced), one.advanced is None),
        one.out_of_turns,
    )
