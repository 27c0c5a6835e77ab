from argparse import ArgumentParser
from typing import Any

from evaluation.calibration import measure_agreement
from evaluation.calibration.describing import describe_calibration
from evaluation.management.base import EvaluationCommand
from evaluation.models import Label
from evaluation.words import write_json


class Command(EvaluationCommand):
    help = "Measure how far rules and judges agree with human labels."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--format", choices=["text", "json"], default="text")
        parser.add_argument(
            "--reference",
            choices=Label.MadeBy.values,
            default=Label.MadeBy.PERSON.value,
            help="Whose labels to compare with.",
        )
        parser.add_argument(
            "--disagreements", type=int, default=20, metavar="N", help="How many the text lists."
        )

    def handle(self, *args: Any, **options: Any) -> None:
        experiment = self.open_experiment(options["experiment"])
        self.score(experiment)
        found = measure_agreement(experiment, reference=options["reference"])
        if options["format"] == "json":
            self.stdout.write(write_json(found.model_dump(mode="json"), indent=2))
        else:
            most = max(options["disagreements"], 0)
            self.stdout.write(describe_calibration(found, most_disagreements=most))
