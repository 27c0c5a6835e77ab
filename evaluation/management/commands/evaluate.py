from typing import Any

from evaluation.management.base import EvaluationCommand
from evaluation.rules import VERSION
from evaluation.words import count


class Command(EvaluationCommand):
    help = "Score by rule the ended dialogues that are not yet scored."

    def handle(self, *args: Any, **options: Any) -> None:
        scored = self.score(self.open_experiment(options["experiment"]))
        self.stdout.write(
            f"Scored {count(scored.now, 'dialogue')} by rules version {VERSION}; "
            f"{scored.before:,} already scored, {scored.under_way:,} still under way."
        )
