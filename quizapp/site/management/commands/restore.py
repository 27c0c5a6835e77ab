from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from quizapp.site.storage.backups import restore_backup


class Command(BaseCommand):
    help = "Bring back what `backup` wrote. Stop the servers and workers first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE.zip")
        parser.add_argument("--replace", action="store_true", help="Overwrite a database in use.")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        for note in restore_backup(file, replace=replace):
            self.stderr.write(note, style_func=str)
        self.stdout.write(f"Restored {file}.")
