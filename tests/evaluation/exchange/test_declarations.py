"""Factors, covariates, outcomes and the unit on imported lines."""

import pytest

from content.errors import InputError
from evaluation.experiments.store import load_design
from evaluation.scores.table import read_visits
from quizapp.models import Dialogue
from tests.evaluation.support import dialogue, run
from tutors.models import Experiment

BARE = [{"question": {"text": "Practice", "kind": "open"}, "turns": []}]
LINES = [
    dialogue(
        "d1",
        "alpha/long",
        BARE,
        learner="u1",
        cohort="11V",
        topic="ratios",
        factors={"prompt": "long", "reasoning": True},
        covariates={"gpa": 0.64, "year": "11", "age": 16, "set": None},
        outcomes={"exam": 0.325, "passed": False},
    ),
    dialogue("d2", "alpha/long", BARE, cohort="11V", outcomes={"exam": None}),
    dialogue("d3", "control", BARE, cohort="11W"),
]


def test_they_are_stored_and_survive_a_round_trip(load):
    load(LINES, "--unit", "cohort", "--primary-metric", "exam", "--randomised")
    assert "3 already there" in load(LINES)
    exported = run("export_dialogues", "--experiment", "x")
    load(exported, name="copy")
    assert run("export_dialogues", "--experiment", "copy") == exported
    copy = Experiment.objects.get(name="copy")
    design, (first, second, _) = load_design(copy), read_visits(copy.dialogues.all())
    assert (design.unit, design.covariates) == ("cohort", ("age", "gpa", "year"))
    assert design.decided_by_outcome
    assert [arm.factors for arm in design.arms] == [{"prompt": "long", "reasoning": "true"}, {}]
    assert (first.topic, first.covariates) == ("ratios", {"age": 16, "gpa": 0.64, "year": "11"})
    assert (first.outcomes, second.outcomes) == ({"exam": 0.325, "passed": 0}, {})


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"factors": {"prompt": "short"}}, "has the factors .*short.* here and .*long"),
        ({"covariates": {"gpa": "NA"}}, "'gpa' is a string here and a number"),
        ({"covariates": {"exam": 1}}, "named twice"),
        ({"outcomes": {"transfer_correct": 1}}, "built-in indicator"),
        ({"outcomes": {"exam": "absent"}}, "give a number"),
        ({"outcomes": {"exam": 1e300}}, "give a number"),
        ({"cohort": None}, "has no `cohort`"),
        ({"cohort": "11W"}, "'11W' has the arm 'alpha/long' here and 'control'"),
        ({"follows": "d1", "outcomes": {"exam": 1}}, "that this one follows"),
    ],
)
def test_a_contradiction_is_refused_in_one_file_or_two(load, fields, problem):
    line = dialogue("d4", "alpha/long", BARE, **{"cohort": "11V"} | fields)
    with pytest.raises(InputError, match=f"Line 4: .*{problem}"):
        load([*LINES, line], "--unit", "cohort")
    assert not Dialogue.objects.exists()
    load(LINES, "--unit", "cohort")
    with pytest.raises(InputError, match=f"Line 1: .*{problem}"):
        load([line])


def test_combinations_are_limited(load):
    lines = [dialogue(f"d{n}", f"a{n}", factors={"p": n, "q": n}) for n in range(11)]
    with pytest.raises(InputError, match=r"Line 11: .*100 combinations"):
        load(lines)


def test_a_learner_in_two_arms_was_not_the_unit(load):
    with pytest.raises(InputError, match="not drawn as a whole"):
        load([dialogue(arm, arm, learner="u") for arm in "ab"], "--unit", "learner")


@pytest.mark.parametrize("flags", [("--unit", "learner"), ("--covariate", "luck")])
def test_a_design_is_not_chosen_again(load, flags):
    load(LINES, "--unit", "cohort")
    with pytest.raises(InputError, match=f"leave out {flags[0]}"):
        load(LINES, *flags)


def test_an_outcome_may_be_awaited_but_not_misspelt(load):
    named = [dialogue(learner="u")]
    for lines, metric in ((LINES, "exan"), (named, "transfer_corect"), ([dialogue()], "exam")):
        with pytest.raises(InputError, match="primary metric must be one of"):
            load(lines, "--primary-metric", metric)
    load(named, "--primary-metric", "exam")
    load(LINES, "--primary-metric", "final", "--outcome", "final", name="y")
    assert [load_design(one).decided_by_outcome for one in Experiment.objects.all()] == [True] * 2
