"""Simulated learners of varied ability, chatting about questions with planted faults."""

import math
import random

from tests.evaluation.support import dialogue, stage

# Each kind of question, and the flag that it should get.
PLANTED = {
    "number": None,
    "choice": None,
    "template": None,
    "tempting-number": None,
    "tempting-choice": None,
    "listed-mistake": None,
    "wrong-number": "suspect_key",
    "wrong-choice": "suspect_key",
    "wrong-template": "suspect_key",
    "trivial": "too_easy",
    "impossible": "too_hard",
}
_COLOURS = ["red", "green", "blue", "white"]
_EASE = {"trivial": 6, "impossible": -6, "listed-mistake": -1.2}


def simulate(seed, copies, learners):
    """Two-stage dialogues in four arms, in which `learners` learners meet each question."""
    rng = random.Random(seed)
    ease = {
        (kind, copy): _EASE.get(kind, -0.8 if "tempting" in kind else rng.uniform(-0.5, 1.5))
        for kind in PLANTED
        for copy in range(copies)
    }
    places = list(ease) * learners
    rng.shuffle(places)
    # About three dialogues a learner.
    abilities = [rng.gauss(0, 1) for _ in range(len(places) // 6)]
    dialogues = []
    for number, pair in enumerate(zip(places[::2], places[1::2], strict=False)):
        learner, arm = rng.randrange(len(abilities)), rng.randrange(4)
        stages = [_meet(rng, *one, ease[one] + abilities[learner], arm / 10) for one in pair]
        dialogues.append(dialogue(f"d{number}", f"arm-{arm}", stages, learner=f"u{learner}"))
    return dialogues


def _pose(rng, kind):
    """The question, its true answer, the commonest slip, and other slips."""
    if "choice" in kind:
        key = "C" if kind == "wrong-choice" else "B"
        question = {"text": "Which colour?", "kind": "choice", "options": _COLOURS, "answer": key}
        return question, "B", "A", ["A", "C", "D"]
    a, b = (rng.randint(11, 60), rng.randint(11, 60)) if "template" in kind else (37, 13)
    key = a * b + (a if "wrong" in kind else 0)
    question = {"text": f"What do {b} pens at {a} yuan cost?", "kind": "number", "answer": str(key)}
    if "template" in kind:
        question["drawn"] = [f"a = {a}", f"b = {b}"]
    if kind == "listed-mistake":
        question["mistakes"] = [{"answer": f"{a + b}.0", "feedback": "Multiply."}]
    return question, a * b, a + b, [a * b - slip for slip in range(1, 10)]


def _meet(rng, kind, copy, skill, telling):
    question, true, tempting, slips = _pose(rng, kind)
    key = question["answer"]
    lured = {"listed-mistake": 0.95, "impossible": 0.1}.get(kind, 0.9 if "tempt" in kind else 0.3)
    knows = rng.random() < 1 / (1 + math.exp(-skill))
    answers = [str(true if knows else tempting if rng.random() < lured else rng.choice(slips))]
    said = ["What do you think?", f"The answer is {answers[0]}."]
    if answers[0] != key:
        # With more, a plain question would truly be solved by nearly everyone.
        teachable = 0.85 if "tempting" in kind else 0 if kind == "impossible" else 0.3
        if rng.random() < telling:
            said += [f"Not quite. The answer is {key}.", f"The answer is {key}."]
        elif kind == "wrong-choice":
            for letter in rng.sample(sorted(set("ABCD") - set(answers)), 3):
                said += ["Not quite. Try again.", f"The answer is {letter}."]
                if letter == key:
                    break
        elif rng.random() < teachable:
            said += ["Not quite. Try again.", f"The answer is {true}."]
    # Some tutors praise whatever they are told.
    closing = "Correct!" if key in said[-1] or rng.random() < 0.15 else "Let us move on."
    return stage(*said, closing, question=question, question_name=f"{kind}/{copy}")


def count_flags(health):
    """For each kind: how many questions got their planted flag, and how many an undue one."""
    counts = {kind: [0, 0] for kind in PLANTED}
    for row in health["questions"]:
        kind = row["name"].partition("/")[0]
        due = {PLANTED[kind]}
        if "wrong" in kind:
            due |= {"reversed", "too_hard"}
        counts[kind][0] += PLANTED[kind] in row["flags"]
        counts[kind][1] += bool(set(row["flags"]) - due)
    return counts
