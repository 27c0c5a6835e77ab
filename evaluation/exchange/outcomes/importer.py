"""Storing a table's values with its learners' dialogues, once the whole of it has been checked."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from django.utils import timezone

from content.bulk import short_transaction, split
from content.errors import InputError
from evaluation.exchange.arrivals import importing_alone
from evaluation.exchange.outcomes.columns import Hints, read_sheets
from evaluation.exchange.outcomes.people import Person, Roll
from evaluation.exchange.outcomes.reading import Columns, Reader, Reading
from evaluation.transcripts.schema import MOST_VALUES
from evaluation.words import count, join
from quizapp.models import DRAWN, Dialogue, Joined
from quizapp.models.cohorts import Cohort
from quizapp.transactions import lock_dialogues
from tutors.models import Experiment

Change = Literal["new", "changed", "removed", "already there", "with no value"]
_BATCH = 200
_MOST_PROBLEMS = 8


@dataclass(frozen=True)
class Result:
    roll: Roll
    reading: Reading
    changes: dict[str, Counter[Change]]
    # Those who met several arms, and were given an outcome.
    refused: list[Person]
    # The declared outcomes that nobody has yet.
    awaited: set[str]
    # The names whose joined values hide some that imported lines gave.
    hiding: list[str]


@importing_alone()
def import_outcomes(
    experiment: Experiment, path: Path, hints: Hints, *, dry_run: bool = False
) -> Result:
    """A blank cell leaves what is stored, and a word such as `absent` removes it."""
    experiment.refresh_from_db()
    roll = Roll(experiment)
    if not roll.people:
        raise InputError(
            f"No learner of {experiment.name!r} has an outside id. One comes with a cohort's link, "
            "or as an imported dialogue's `learner`."
        )
    links = Cohort.objects.exclude(id_parameter="").values_list("id_parameter", flat=True)
    joined = _load(experiment, roll, "joined__covariates", "joined__outcomes")
    own = _load(experiment, roll, "covariates", "outcomes")
    stored = {name: own.get(name, {}) | joined.get(name, {}) for name in own | joined}
    measured = stored.keys() - set(experiment.covariates)
    reading = Reader(experiment, roll, hints, stored).read(read_sheets(path, hints, set(links)))
    if reading.problems:
        head = f"{path.name} has {count(len(reading.problems), 'problem')}, so nothing was stored:"
        more = ["…"] * (len(reading.problems) > _MOST_PROBLEMS)
        raise InputError(" ".join([head, *reading.problems[:_MOST_PROBLEMS], *more]))
    _check_useful(path, roll, reading)
    outcomes = reading.columns.keys() - set(experiment.covariates)
    if len(outcomes | measured) > MOST_VALUES:
        raise InputError(f"An experiment may have {MOST_VALUES} outcomes; --skip some columns.")
    refused = {
        person
        for name in outcomes
        for person, value in reading.columns[name].items()
        if len(person.arms) > 1 and value is not None
    }
    changes = {name: _count(name, reading.columns, joined, outcomes) for name in reading.columns}
    if not dry_run:
        experiment.per_person = sorted(outcomes.union(experiment.per_person))
        experiment.save(update_fields=["per_person"])
        for people in split((one for one in roll.people if one in reading.matched), _BATCH):
            with short_transaction():
                _store(people, reading.columns, outcomes)
    awaited = set(experiment.outcomes) - outcomes - measured
    hiding = [
        name
        for name, column in reading.columns.items()
        if any(column.get(who) not in (None, one) for who, one in own.get(name, {}).items())
    ]
    in_order = [one for one in roll.people if one in refused]
    return Result(roll, reading, changes, in_order, awaited, hiding)


def _load(experiment: Experiment, roll: Roll, *fields: str) -> Columns:
    owners = {key: person for person in roll.people for key in person.dialogues}
    stored: Columns = defaultdict(dict)
    for key, *parts in experiment.dialogues.filter(DRAWN).values_list("id", *fields):
        # A dialogue with no id still shows what kind of value a name holds.
        person = owners.get(key) or Person("", "")
        for name, value in (pair for part in parts for pair in (part or {}).items()):
            stored[name][person] = value if isinstance(value, str) else float(value)
    return dict(stored)


def _check_useful(path: Path, roll: Roll, reading: Reading) -> None:
    if not reading.matched:
        theirs = f"It has {join(reading.strangers)}" if reading.strangers else "It has no rows"
        cure = " If it names classes otherwise, add --cohort-column ''." * bool(roll.cohorts)
        known = join([str(one) for one in roll.people if not one.opted_out])
        raise InputError(
            f"No row of {path.name} names a learner. {theirs}; the experiment has {known}.{cure}"
        )
    if not reading.columns and not all(one.opted_out for one in reading.matched):
        raise InputError(
            f"{path.name} has no column of numbers, and none that is a declared covariate."
        )


def _count(name: str, columns: Columns, stored: Columns, outcomes: set[str]) -> Counter[Change]:
    changes: Counter[Change] = Counter()
    for person, value in columns[name].items():
        if name in outcomes and len(person.arms) > 1:
            continue
        if (old := stored.get(name, {}).get(person)) is None:
            changes["with no value" if value is None else "new"] += 1
        elif value is None:
            changes["removed"] += 1
        else:
            changes["already there" if value == old else "changed"] += 1
    return changes


def _store(people: list[Person], columns: Columns, outcomes: set[str]) -> None:
    # A learner may have erased their dialogues, or opted out, since the table was checked.
    keys = [key for person in people for key in person.dialogues]
    there = set(lock_dialogues(Dialogue.objects.filter(pk__in=keys, excluded="")))
    rows, changed = Joined.objects.in_bulk(there), []
    for person in (one for one in people if there.issuperset(one.dialogues)):
        for key in person.dialogues:
            row = rows.get(key) or Joined(dialogue_id=key)
            before = dict(row.covariates), dict(row.outcomes)
            for name in (name for name, column in columns.items() if person in column):
                values = row.outcomes if name in outcomes else row.covariates
                value = columns[name][person]
                refused = name in outcomes and len(person.arms) > 1
                if value is None or refused:
                    values.pop(name, None)
                else:
                    values[name] = value
            if (row.covariates, row.outcomes) != before:
                row.contested |= len(person.browsers) > 1
                row.changed_at = timezone.now()
                changed.append(row)
    Joined.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["dialogue"],
        update_fields=["covariates", "outcomes", "contested", "changed_at"],
    )
