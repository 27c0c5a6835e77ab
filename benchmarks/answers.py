"""Time the answer checker. Run from the project's root: `python -m benchmarks.answers`."""

import statistics
import time

from content.answers import check_answer
from content.spec import Key
from tests.content.answers.labelled import FILES, read_cases

KEYS = [
    Key(kind="number", answer="12", unit="m"),
    Key(kind="expression", answer="x=1 or x=2"),
    Key(kind="choice", answer="A", options=("x+1", "2", "iron")),
    Key(kind="text", answer="iron"),
]
PIECES = ["(", "9^", "9", "1,", "1, ", "1 or ", "A ", "x ", "十", "\\frac{", "$", "so ", "1. ", " "]


def time_ms(key: Key, message: str) -> float:
    start = time.perf_counter()
    check_answer(key, message)
    return (time.perf_counter() - start) * 1000


def main() -> None:
    times = [time_ms(key, message) for path in FILES for key, message, _ in read_cases(path)]
    median, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{len(times)} labelled messages: median {median:.2f} ms, 99th percentile {high:.2f} ms")
    print(f"9^9^9^9: {time_ms(KEYS[0], '9^9^9^9'):.2f} ms")
    for size in (4000, 1_000_000):
        worst = max(
            (time_ms(key, piece * (size // len(piece))), key.kind, piece)
            for key in KEYS
            for piece in PIECES
        )
        print("{:,} repetitive characters: worst {:.2f} ms ({}, {!r})".format(size, *worst))


if __name__ == "__main__":
    main()
