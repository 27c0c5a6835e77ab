"""Measure importing and exporting a large bank through the commands, each in its own process.

python benchmarks/banks.py --questions 100000 --formats csv xlsx
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MANAGE = Path(__file__).resolve().parents[1] / "manage.py"


def write_sheet(path: Path, count: int) -> None:
    """Half number and half choice questions, in 500 categories, with no topics or levels."""
    rng = random.Random(0)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["question", "answer", *"ABCD", "explanation", "category", "difficulty"])
        for number in range(count):
            size, boxes = number + 3, rng.randint(3, 19)
            total = size * boxes
            options = [f"{total + gap} pens" for gap in (-1, 0, 1, 2)] if number % 2 else [""] * 4
            writer.writerow(
                [
                    f"A box holds {size} pens. How many pens are in {boxes} boxes?",
                    "B" if number % 2 else total,
                    *options,
                    f"Multiply the two.\n{size} × {boxes} = {total}.",
                    f"Field {number % 10} / Unit {number % 500}",
                    rng.randint(1, 5),
                ]
            )


def measure(label: str, home: Path, *arguments: object) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, str(MANAGE), *map(str, arguments)],
        env=environment | {"TENQUIZ_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        output = " ".join(process.stdout or ()).replace("\n", "")
        usage = os.wait4(process.pid, 0)[2]
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"{label:<22}{time.perf_counter() - started:6.1f} s"
        f"{usage.ru_utime + usage.ru_stime:7.1f} s CPU{megabytes:6.0f} MB  {output[:170]}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=100_000)
    parser.add_argument("--formats", nargs="*", default=["yaml", "jsonl", "csv", "xlsx"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sheet, home = folder / "bank.csv", folder / "home"
        write_sheet(sheet, options.questions)
        measure("import and pair", home, "import_questions", sheet)
        measure("import again", home, "import_questions", sheet)
        write_sheet(sheet, 100_001)
        measure("refuse 100,001", home, "import_questions", sheet)
        for format in options.formats:
            out = folder / f"export.{format}"
            measure(f"export {format}", home, "export_questions", "--out", out)
            measure(f"import {format} afresh", folder / format, "import_questions", out)


if __name__ == "__main__":
    main()
