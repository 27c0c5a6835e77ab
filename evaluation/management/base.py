"""What the commands of this app share."""

import io
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from typing import Any

from django.core.management.base import BaseCommand
from rich.console import Console
from rich.progress import Progress

from evaluation.experiments import find_experiment
from evaluation.scoring import Scored, score_by_rules
from quizapp.dialogues import close_overdue
from tutors.models import Experiment


class EvaluationCommand(BaseCommand):
    # Django's checks load every page and the admin, which these commands never use.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--experiment", metavar="NAME", help="Needed when several experiments have dialogues."
        )

    def execute(self, *args: Any, **options: Any) -> Any:
        # What is printed is often redirected to a file, whose format says UTF-8.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="replace")
        return super().execute(*args, **options)

    def open_experiment(self, name: str | None) -> Experiment:
        experiment = find_experiment(name)
        close_overdue()
        return experiment

    def score(self, experiment: Experiment) -> Scored:
        console = Console(stderr=True)
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Scoring", total=None)
            return score_by_rules(
                experiment, lambda done, total: bar.update(task, completed=done, total=total)
            )

    def note(self, message: str) -> None:
        self.stderr.write(message, style_func=str)

    def print_lines(self, lines: Iterable[str], if_none: str) -> None:
        line = None
        for line in lines:
            self.stdout.write(line)
        if line is None:
            self.note(if_none)
