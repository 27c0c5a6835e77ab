from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from content.text.terminal import printable
from evaluation.exchange.outcomes.columns import Hints
from evaluation.exchange.outcomes.importer import Result, import_outcomes
from evaluation.experiments.lookup import find_experiment
from evaluation.management.base import EvaluationCommand
from evaluation.words import count
from tutors.models import Experiment

_DECIMALS = {"point": ".", "comma": ","}


def _read_pair(text: str) -> tuple[str, str]:
    name, _, header = (part.strip() for part in text.partition("="))
    if not (name and header):
        raise ArgumentTypeError("write NAME=HEADER, such as exam='Final mark'")
    return header, name


class Command(EvaluationCommand):
    help = "Join exam marks or covariates to learners, from a CSV or xlsx table of outside ids."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, metavar="FILE")
        super().add_arguments(parser)
        add("--dry-run", action="store_true", help="Say what would be joined, and store nothing.")
        add("--id-column", metavar="HEADER", help="By default id, student or the like.")
        add("--cohort-column", metavar="HEADER", help="By default class or the like. '' for none.")
        add("--cohort", metavar="NAME", default="", help="For rows that name no class.")
        add("--decimal", choices=_DECIMALS, help="How to read 1,250 and 1.250.")
        add = parser.add_argument_group("columns (each flag may be repeated)").add_argument
        many: dict[str, Any] = {"action": "append", "default": []}
        add("--column", type=_read_pair, metavar="NAME=HEADER", help="Store it as NAME.", **many)
        add("--category", metavar="HEADER", help="A covariate whose numbers are labels.", **many)
        add("--skip", metavar="HEADER", help="Do not store it.", **many)

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        experiment = find_experiment(options["experiment"])
        hints = Hints(
            id_column=options["id_column"],
            cohort_column=options["cohort_column"],
            cohort=options["cohort"].strip(),
            names=dict(options["column"]),
            skipped=options["skip"],
            categories=options["category"],
            decimal=_DECIMALS.get(options["decimal"]),
        )
        result = import_outcomes(experiment, file, hints, dry_run=dry_run)
        for line in _describe(experiment, result, dry_run=dry_run):
            self.stdout.write(printable(line))
        for name in result.hiding:
            self.warn(f"The table's {name!r} takes the place of what the imported dialogues gave.")
        if (metric := experiment.primary_metric) in result.awaited:
            self.warn(
                f"No learner has {metric!r}, which decides this experiment. If a column holds it, "
                f"add --column {metric}=HEADER."
            )


def _describe(experiment: Experiment, result: Result, *, dry_run: bool) -> Iterator[str]:
    reading, roll = result.reading, result.roll
    counted = [one for one in roll.people if not one.opted_out]
    joined = len(reading.matched.intersection(counted))
    verb = "Would join" if dry_run else "Joined"
    yield f"{verb} {joined:,} of the {count(len(counted), 'learner')} in {experiment.name!r}."
    for name, changes in result.changes.items():
        kind = "covariate" if name in experiment.covariates else "outcome"
        values = set(reading.columns[name].values())
        if numbers := [one for one in values if isinstance(one, float)]:
            kind += f", {min(numbers):g} to {max(numbers):g}"
        elif labels := len(values - {None}):
            kind += f", {count(labels, 'label')}"
        said = ", ".join(f"{size:,} {change}" for change, size in sorted(changes.items()))
        yield f"  {name} ({kind}): {said or 'nothing stored'}"
    if reading.unread:
        yield f"Columns not stored: {', '.join(dict.fromkeys(reading.unread))}."
    if out := len(reading.matched) - joined:
        yield f"Nothing is stored for {count(out, 'learner')} who opted out."
    if roll.nameless:
        yield f"{count(roll.nameless, 'dialogue')} came with no outside id to join by."
    refused = [f"{one}: {', '.join(sorted(one.arms))}" for one in result.refused]
    yield from _list("Outcomes refused, since these learners met several arms", refused)
    yield from _list("Rows that match no learner", reading.strangers)
    missed = [str(one) for one in counted if one not in reading.matched]
    yield from _list("Learners with no row", missed)


def _list(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"{title} ({len(items):,}):"
        yield from (f"  {item}" for item in items)
