"""Measure the path from logs to a report: its speed, and how often its statistics mislead.

python benchmarks/report.py --speed 2888 --simulate 1000
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

from evaluation.stats import Sample, compare_arms, estimate_rate

MANAGE = Path(__file__).resolve().parents[1] / "manage.py"
ARMS = 8
LEARNERS = 300
LOOKS = 10


def write_stage(rng: random.Random) -> dict[str, Any]:
    size, boxes = rng.randint(3, 40), rng.randint(3, 19)
    question = f"A box holds {size} pens. How many pens are in {boxes} boxes?"
    tries = [
        f"I think each box has {size}, so two boxes have {2 * size}",
        f"Is it {size + boxes}?",
        "Can you explain that step again?",
        f"{size} x 10 = {size * 10}, then I am not sure what comes next",
    ]
    texts = ["Let's look at this one together. What do we know, and what are we asked to find?"]
    for _ in range(rng.choices([4, 5], [45, 55])[0]):
        hint = (
            f"Good thinking so far. Each of the {boxes} boxes holds the same number of pens, so "
            f"which operation puts equal groups together? Try {rng.randint(2, 99)} boxes first."
        )
        texts += [rng.choice(tries), hint]
    texts += [f"The answer is {size * boxes + (rng.random() < 0.3)}", "Well done, let's move on."]
    return {
        "question": {"text": question, "kind": "number", "answer": size * boxes},
        "turns": [{"role": ("tutor", "learner")[n % 2], "text": t} for n, t in enumerate(texts)],
        "ended": "advanced",
    }


def measure_speed(dialogues: int) -> None:
    rng = random.Random(0)
    with tempfile.TemporaryDirectory() as home:
        path, turns = Path(home) / "logs.jsonl", 0
        with path.open("w", encoding="utf-8") as file:
            for number in range(dialogues):
                stages = [write_stage(rng), write_stage(rng)]
                turns += sum(len(stage["turns"]) // 2 for stage in stages)
                who = {"arm": f"arm-{rng.randrange(ARMS)}", "learner": rng.randrange(dialogues)}
                print(json.dumps({"id": number, **who, "stages": stages}), file=file)
        print(f"{dialogues:,} dialogues, {turns:,} learner turns")
        env = os.environ | {"TENQUIZ_HOME": home, "DATABASE_URL": ""}
        for command in (["import_dialogues", str(path), "--randomised"], ["evaluate"], ["report"]):
            start = time.perf_counter()
            arguments = [sys.executable, str(MANAGE), *command]
            with subprocess.Popen(arguments, env=env, stdout=subprocess.DEVNULL) as process:
                _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit(f"{command[0]} failed.")
            print(f"{command[0]}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss >> 10} MB")


def draw_arm(rng: np.random.Generator, rate: float, most: int, arm: int = 0) -> Sample:
    """Learners differ in ability, and take from one to `most` two-stage dialogues."""
    ability = rng.beta(2 * rate, 2 * (1 - rate), LEARNERS)
    who = np.repeat(np.arange(LEARNERS), np.minimum(rng.zipf(2, LEARNERS), most))
    who = np.repeat(rng.permutation(who), 2)
    return Sample((rng.random(len(who)) < ability[who]) * 1.0, who + arm * LEARNERS, who * 0)


def has_winner(arms: list[Sample], share: float, horizon: float | None) -> bool:
    """Read the first `share` of each arm's results."""
    samples = {}
    for number, arm in enumerate(arms):
        end = round(share * len(arm.values))
        samples[str(number)] = Sample(arm.values[:end], arm.learners[:end], arm.periods[:end])
    return any(gap and gap.significant for gap in compare_arms(samples, horizon=horizon).values())


def measure_errors(runs: int) -> None:
    rng = np.random.default_rng(0)
    for most in (1, 30, 100):
        for rate in (0.1, 0.5, 0.9):
            samples = (draw_arm(rng, rate, most) for _ in range(4 * runs))
            rates = (estimate_rate(sample.values, sample.learners) for sample in samples)
            covered = np.mean([found.low <= rate <= found.high for found in rates])
            print(f"coverage at rate {rate}, up to {most} dialogues a learner: {covered:.1%}")
    looks = [(look + 1) / LOOKS for look in range(LOOKS)]
    for most in (1, 30):
        once = repeatedly = 0
        for _ in range(runs):
            arms = [draw_arm(rng, 0.6, most, arm) for arm in range(ARMS)]
            once += has_winner(arms, 1, None)
            repeatedly += any(has_winner(arms, share, 4 * LEARNERS) for share in looks)
        print(
            f"false winners among {ARMS} identical arms, up to {most} dialogues a learner: "
            f"Holm {once / runs:.1%}, always-valid over {LOOKS} looks {repeatedly / runs:.1%}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speed", type=int, metavar="DIALOGUES")
    parser.add_argument("--simulate", type=int, metavar="RUNS")
    options = parser.parse_args()
    if options.speed:
        measure_speed(options.speed)
    if options.simulate:
        measure_errors(options.simulate)
