from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.formats import READERS
from evaluation.formats.lines import stop
from evaluation.importing import import_dialogues
from evaluation.management.base import EvaluationCommand
from evaluation.words import count


class Command(EvaluationCommand):
    help = "Load dialogues logged elsewhere, creating the experiment and its arms."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--experiment", metavar="NAME", help="By default, the file's name.")
        parser.add_argument("--format", choices=list(READERS), default="jsonl")
        parser.add_argument(
            "--randomised",
            action="store_true",
            help="The dialogues are a finished, randomised experiment, so arms may be ranked.",
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        name = file.stem if options["experiment"] is None else options["experiment"]
        lines = READERS[options["format"]](file, stop)
        result = import_dialogues(lines, name=name, randomised=options["randomised"])
        for note, line in result.notes.items():
            self.note(f"Warning: {note}, first on {line}.")
        repeated = f"; {result.repeated:,} already there" if result.repeated else ""
        self.stdout.write(f"Imported {count(result.added, 'dialogue')} into {name!r}{repeated}.")
