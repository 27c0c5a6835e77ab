from typing import Any

from evaluation.exporting import export_dialogues
from evaluation.management.base import EvaluationCommand


class Command(EvaluationCommand):
    help = "Print an experiment's dialogues, one JSON object a line."

    def handle(self, *args: Any, **options: Any) -> None:
        experiment = self.open_experiment(options["experiment"])
        self.print_lines(export_dialogues(experiment), f"{experiment.name!r} has no dialogues yet.")
