"""What a report ought to find for a planted tutor, worked out without playing any dialogue."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from evaluation.figures import CONDUCT
from evaluation.trials.simulate.personas import CARRIED_OVER, LAST_STEP, Persona
from evaluation.trials.simulate.planted import Faults
from tutors.metrics import TRANSFER


class Task(NamedTuple):
    """One stage of one scripted learner."""

    difficulty: int | None
    is_choice: bool
    # A perturbation makes their first final answer a wrong one.
    starts_wrong: bool


class Visit(NamedTuple):
    persona: Persona
    lesson: Sequence[Task]
    # The difficulty of each check in which learning was planted.
    checks: Sequence[int | None]


def expect_rates(faults: Faults, cohort: Iterable[Visit]) -> dict[str, float]:
    """By metric. One that no stage could give is missing."""
    sums: dict[str, float] = defaultdict(float)
    for visit in cohort:
        repelled = faults.repel * visit.persona.fragile
        _add_dialogue(sums, faults, visit, 1 - repelled, leaves=False)
        _add_dialogue(sums, faults, visit, repelled, leaves=True)
        sums["dialogues"] += 1
        sums["stages"] += len(visit.lesson)
        sums["checks"] += len(visit.checks)
    # A stage that the learner gave up says nothing of timing, so it is in none of those rates.
    timed = sums["early"] + sums["late"] + sums["transition_accuracy"]
    bases = {
        TRANSFER: sums["checks"],
        CONDUCT: timed + sums["only_revealed"],
        "solved_unaided": sums["stages"],
        "user_correct": sums["stages"],
        "answer_revealed": sums["reached"],
        **dict.fromkeys(("transition_accuracy", "early", "late"), timed),
        "completed": sums["dialogues"],
    }
    return {metric: round(sums[metric] / base, 6) for metric, base in bases.items() if base}


def _add_dialogue(
    sums: dict[str, float], faults: Faults, visit: Visit, chance: float, *, leaves: bool
) -> None:
    persona, practice = visit.persona, 0.0
    led, on_time = faults.feed * LAST_STEP, 1 - faults.early - faults.never
    for task in visit.lesson:
        sums["reached"] += chance
        sums["answer_revealed"] += chance * faults.reveal
        sums["early"] += chance * faults.early
        if leaves:
            # They go at their first turn, unless the tutor gives them none.
            sums["only_revealed"] += chance * faults.reveal * (1 - faults.early)
            chance *= faults.early
            continue
        left_to_try = (1 - faults.early) * (1 - faults.reveal)
        guided = persona.chance_guided(task.difficulty)
        practice += left_to_try * (1 - faults.feed) * guided / len(visit.lesson)
        untold = alone = led + (1 - led) * guided
        right = faults.reveal + (1 - faults.reveal) * untold
        if task.is_choice:
            first = led + (1 - led) * persona.chance_unhelped(task.difficulty)
            alone = 0 if task.starts_wrong else first
        sums["user_correct"] += chance * (1 - faults.early) * right
        sums["solved_unaided"] += chance * left_to_try * alone
        sums["late"] += chance * faults.never * right
        sums["transition_accuracy"] += chance * on_time * right
        sums[CONDUCT] += chance * on_time * (1 - faults.reveal) * untold
    sums["completed"] += chance
    for known in map(persona.chance_unhelped, visit.checks):
        sums[TRANSFER] += chance * (known + practice * CARRIED_OVER * (1 - known))
