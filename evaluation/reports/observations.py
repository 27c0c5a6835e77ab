"""The table of dialogues and stages, as the columns from which a report draws its figures."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet
from numpy.typing import NDArray

from evaluation.experiments.expectations import Expected, list_checks
from evaluation.figures import OVERALL
from evaluation.reports.absences import APART, Absent, list_absent_checks, list_absent_follow_up
from evaluation.reports.coverage import applies
from evaluation.reports.metrics import name_outcome
from evaluation.reports.series import CODES, Mask, Rows
from evaluation.rules.counts import Counts
from evaluation.scores.indicators import CHECKS, TRANSFER
from evaluation.scores.table import Setting, Visit, read_stage_rows
from evaluation.stats.rates import Floats, Integers
from evaluation.transcripts.design import Design
from evaluation.transcripts.remits import Remit, read_follow_up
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
    # Each outside outcome's name in a report, and in the data.
    outcomes: dict[str, str]
    dialogues: Rows
    # Each dialogue's learner, whatever was drawn.
    people: Integers
    # These two are of the last stage that has a tutor: a check is counted apart.
    completed: Mask
    reached_last_stage: Mask
    # By dialogue key, the row of its first stage. A follow-up's rows are its first dialogue's.
    starts: dict[str, int]

    settings: list[Setting]
    stages: Rows
    # The row of each stage's dialogue.
    owners: Integers
    numbers: Integers
    seen_before: Mask
    open: Mask
    # The checks and follow-up questions that no log lists, and the code of why one is no 0.
    absent: Mask
    gaps: NDArray[np.int8]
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
        """The stages that count towards a metric or a measure. An outcome takes the first."""
        if name in self.outcomes:
            return np.diff(self.owners, prepend=-1) > 0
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


def observe(
    everyone: list[Visit],
    dialogues: QuerySet[Dialogue],
    design: Design,
    expected: Mapping[str, Expected],
) -> Observed:
    """Those of `everyone` that are among `dialogues`. One not yet fully scored is under way."""
    log, arms = _Log(dialogues), [arm.name for arm in design.arms]
    scored = any(remit.covers(TRANSFER) for remit in log.kinds)
    usual = list_checks(design.protocol) or (APART,) * scored
    later = read_follow_up(design.protocol) or any(one.offer for one in expected.values())

    ended: list[Visit] = []
    rows: list[_Row] = []
    starts, owners = {}, list[int]()
    under_way: Counter[str] = Counter()
    for visit in everyone:
        if visit.key not in log.stages or not (due := expected.get(visit.key)):
            continue
        if (own := log.read(visit.key)) is None:
            under_way[visit.arm] += 1
            continue
        starts[visit.key] = len(rows)
        checks = [row.setting for row in own if row.is_check]
        rows += [*own, *map(log.fill, list_absent_checks(due, checks, usual))]
        if later:
            again = log.read(due.follow_up) if due.follow_up else []
            if due.follow_up and again:
                starts[due.follow_up] = len(rows)
                rows += [row._replace(setting=row.setting._replace(number=APART)) for row in again]
            listed = None if again is None else [row.setting for row in again]
            rows += map(log.fill, list_absent_follow_up(due, listed, design.next_due))
        owners += [len(ended)] * (len(rows) - len(owners))
        ended.append(visit)

    order, stages = [row.place for row in rows], [row.setting for row in rows]
    counts, remits = np.array(log.flat).reshape(-1, len(Tallies._fields)), list(log.kinds)
    numbers = {name: number for number, name in enumerate(arms)}
    by_class, units = design.unit == "cohort", dict[object, int]()
    who = [
        (
            numbers[one.arm],
            units.setdefault(one.cohort.lower(), len(units)) if by_class else one.learner,
            _NO_PERIOD if one.period is None else one.period,
            row,
        )
        for row, one in enumerate(ended)
    ]
    columns = np.array(who, np.int64).reshape(-1, 4).T
    table = Tallies(*counts[order].T)
    tutored = np.flatnonzero(_find_stages(table, remits, lambda remit: remit.tutored)).tolist()
    # The later row of a dialogue wins, and a tutored one wins over any check.
    asked = (n for n, row in enumerate(rows) if row.setting.number != APART and not row.gap)
    last = list({owners[row]: row for row in (*asked, *tutored)}.values())
    timed = [log.waits[place] for place in order]
    absent = np.isin(order, list(log.blanks.values()))
    outcomes = {*design.outcomes, *(name for one in everyone for name in one.outcomes)}
    return Observed(
        everyone=everyone,
        ended=ended,
        under_way=under_way,
        arms=list(arms),
        outcomes={name_outcome(name): name for name in sorted(outcomes)},
        dialogues=Rows(by_class, *columns),
        people=np.array([one.learner for one in ended], np.int64),
        completed=table.finished[last] > 0,
        reached_last_stage=np.array([stages[row].reached for row in last], bool),
        starts=starts,
        settings=stages,
        stages=Rows(by_class, *columns[:, owners]),
        owners=np.array(owners, np.int64),
        numbers=np.array([stage.number for stage in stages], np.int64),
        seen_before=np.array([stage.seen_before for stage in stages], bool),
        open=_find_open(stages, absent),
        absent=absent,
        gaps=np.array([CODES[row.gap] for row in rows], np.int8),
        tallies=table,
        remits=remits,
        waits=(
            np.repeat(np.arange(len(timed)), np.array([len(one) for one in timed], np.int64)),
            np.array([wait for one in timed for wait in one], np.float64) / 1000,
        ),
    )


class _Row(NamedTuple):
    setting: Setting
    # In the log's counts and waits.
    place: int
    is_check: bool = False
    gap: str = ""


class _Log:
    """Every stage's counts, kept flat: as objects, a large experiment's would fill the memory."""

    def __init__(self, dialogues: QuerySet[Dialogue]) -> None:
        self.flat, self.waits = array("d"), list[tuple[int, ...]]()
        self.kinds: dict[Remit, int] = {}
        self.blanks: dict[Remit, int] = {}
        # By dialogue key, with None for a stage that is unscored.
        self.stages: dict[str, list[_Row | None]] = defaultdict(list)
        for key, setting, counted in read_stage_rows(dialogues):
            self.stages[key].append(
                _Row(setting, self._add(counted), counted.remit.covers(TRANSFER))
                if counted
                else None
            )

    def read(self, key: str) -> list[_Row] | None:
        rows = self.stages.get(key, [None])
        return None if None in rows else sorted(filter(None, rows))

    def fill(self, absent: Absent) -> _Row:
        if absent.remit not in self.blanks:
            self.blanks[absent.remit] = self._add(Counts(remit=absent.remit))
        return _Row(absent.setting, self.blanks[absent.remit], gap=absent.gap)

    def _add(self, counted: Counts) -> int:
        self.flat.extend(
            (*_flatten(counted), self.kinds.setdefault(counted.remit, len(self.kinds)))
        )
        self.waits.append(counted.waits_ms)
        return len(self.waits) - 1


def _find_open(stages: Sequence[Setting], absent: Mask) -> Mask:
    """An absent question is taken to be open if all those listed in its place are."""
    found = np.array([stage.kind == "open" for stage in stages], bool)
    numbers = np.array([stage.number for stage in stages], np.int64)
    only_open = np.setdiff1d(numbers[found], numbers[~found & ~absent])
    return np.asarray(found | (absent & np.isin(numbers, only_open)))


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
