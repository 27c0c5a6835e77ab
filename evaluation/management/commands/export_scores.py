from typing import Any

from evaluation.exporting import export_scores
from evaluation.management.base import EvaluationCommand


class Command(EvaluationCommand):
    help = "Print the score in force for each stage and indicator, one JSON object a line."

    def handle(self, *args: Any, **options: Any) -> None:
        experiment = self.open_experiment(options["experiment"])
        self.score(experiment)
        self.print_lines(export_scores(experiment), f"{experiment.name!r} has no scores yet.")
