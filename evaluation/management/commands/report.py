from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from evaluation.management.base import EvaluationCommand
from evaluation.reports import RENDERERS, build_report

_SUFFIXES = {".html": "html", ".htm": "html", ".json": "json", ".csv": "csv", ".md": "md"}


class Command(EvaluationCommand):
    help = "Compare an experiment's arms, first scoring by rule whatever is unscored."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--format", choices=list(RENDERERS), help="By default, PATH's suffix, else text."
        )
        parser.add_argument("--out", type=Path, metavar="PATH", help="Write to this file.")

    def handle(self, *args: Any, out: Path | None, **options: Any) -> None:
        experiment = self.open_experiment(options["experiment"])
        self.score(experiment)
        form = options["format"] or _SUFFIXES.get(out.suffix.lower() if out else "", "text")
        text = RENDERERS[form](build_report(experiment))
        if out:
            out.parent.mkdir(parents=True, exist_ok=True)
            # Excel reads a CSV file as UTF-8 only after a BOM, which would trip other readers
            # for no gain when the text is ASCII.
            with_bom = form == "csv" and not text.isascii()
            out.write_text(text, encoding="utf-8-sig" if with_bom else "utf-8", newline="")
            self.note(f"Wrote {out}.")
        else:
            self.stdout.write(text)
