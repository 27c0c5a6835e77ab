"""Declaring factors, covariates and outside outcomes, in a file and in the admin."""

import random
from collections import Counter

import pytest

from content.errors import InputError
from tests.content.admin.pages import read_form, submit
from tutors.experiments.blocks import draw_block
from tutors.experiments.file import create_from_file
from tutors.experiments.lifecycle import save_arm, start_experiment
from tutors.models import Arm, Experiment

A, B = (f"openai:{model}@http://127.0.0.1:1/v1" for model in "ab")
GRID = f'backend = ["{A}", "{B}"]\nprompt = ["goal", "workflow"]'
ADMIN = "/admin/tutors/experiment/"


@pytest.fixture
def create(db, tmp_path):
    def create(factors=GRID, head=""):
        (path := tmp_path / "x.toml").write_text(f'name = "x"\n{head}\n[factors]\n{factors}')
        return create_from_file(path)

    return create


def test_every_combination_is_an_arm(create):
    arms = list(create(f"reasoning = [true, false]\n{GRID}\nmax_tokens = 900").arms.all())
    assert len({arm.name for arm in arms}) == 8
    last = arms[-1]
    assert last.name == "openai:b/workflow/reasoning=false"
    assert last.factors == {"backend": "openai:b", "prompt": "workflow", "reasoning": "false"}
    assert (last.backend, last.prompt.name) == (B, "workflow")
    assert last.options == {"reasoning": False, "max_tokens": 900}


def test_no_name_holds_an_address(create):
    bodies = 'extra_body = [{to = "http://127.0.0.1:3"}, {}]'
    arms = create(f'backend = ["{A}", "{A.replace(":1/", ":2/")}"]\n{bodies}').arms.all()
    assert [arm.name for arm in arms] == [
        f"openai:{model}/extra_body={body}"
        for model in ("a", "a-2")
        for body in ("variant", "variant-2")
    ]


@pytest.mark.parametrize(
    ("factors", "head", "problem"),
    [
        (f'{GRID}\nmodel = ["a", "b"]', "", "'model' cannot be a factor"),
        ('prompt = ["goal", "outline"]', "", "need a `backend`"),
        (f'backend = ["{A}"]', "", "two or more levels"),
        (f'backend = "{A}"\nprompt = ["goal", "Goal"]', "", "same level twice"),
        (f"{GRID}\nmax_tokens = {list(range(1, 18))}", "", "make 68 arms"),
        (f"{GRID}\ntemperature = [0, 9]", "", "temperature"),
        ('backend = "practice:coach"\nprompt = ["goal", "outline"]', "", "takes no prompt"),
        (f'{GRID}\n[[arms]]\nbackend = "{A}"', "", "either"),
        (GRID, 'primary_metric = "exam"', 'add outcomes = ."exam"'),
        (GRID, 'primary_metric = "transfer_corect"\noutcomes = ["exam"]', "is the nearest"),
        (GRID, 'outcomes = ["Answer revealed"]', "built-in indicator"),
        (GRID, 'outcomes = ["exam"]\ncovariates = ["Exam"]', "named twice"),
    ],
)
def test_a_mistake_is_named(create, factors, head, problem):
    with pytest.raises(InputError, match=problem):
        create(factors, head)
    assert not Experiment.objects.exists()


@pytest.mark.parametrize(
    ("edit", "backend"),
    [
        ({"name": "renamed"}, "openai:a"),
        ({"options": {"max_tokens": 5}}, "openai:a"),
        ({"backend": A.replace(":1/", ":2/")}, "openai:a"),
        ({"backend": B}, "openai:b"),
        ({"backend": A.replace(":a@", ":c@")}, "openai:c"),
    ],
)
def test_a_new_version_changes_only_the_level_of_what_was_edited(create, edit, backend):
    start_experiment(experiment := create())
    first = experiment.arms.first()
    vars(first).update(edit)
    assert save_arm(first).factors == {"backend": backend, "prompt": "goal"}
    assert experiment.arms.count() == 5
    assert experiment.arms.first().factors == {"backend": "openai:a", "prompt": "goal"}


def test_a_practice_tutor_stands_outside_a_factor_of_prompts(create):
    assert save_arm(Arm(experiment=create(), name="c", backend="practice:coach")).factors == {}


def test_the_admin_declares_them_and_a_start_freezes_them(admin_client):
    form = {"name": "x", "factors": GRID, "covariates": "gpa，year", "primary_metric": "outside"}
    assert "Name the outcome" in submit(admin_client, f"{ADMIN}add/", **form).text
    submit(admin_client, f"{ADMIN}add/", **form, outcomes="exam, essay", unit="cohort")
    page = f"{ADMIN}{Experiment.objects.get().id}/change/"
    submit(admin_client, page, _start="1")
    assert "covariates" not in read_form(admin_client.get(page))
    assert "gpa, year" in submit(admin_client, page, covariates="luck", _continue="1").text
    saved = Experiment.objects.get()
    assert (saved.status, saved.unit, saved.primary_metric) == ("running", "cohort", "exam")
    assert (saved.covariates, saved.outcomes) == (["gpa", "year"], ["exam", "essay"])
    assert [len(arm.factors) for arm in saved.arms.all()] == [2] * 4


@pytest.mark.parametrize(("weights", "block"), [((1, 1, 1), "abc"), ((3, 1, 2), "aaabcc")])
def test_a_block_holds_the_weights_exactly(weights, block):
    shares = {name: one / sum(weights) for name, one in zip("abc", weights, strict=True)}
    assert sorted(draw_block(shares, random.Random(1))) == list(block)


def test_awkward_weights_are_met_at_every_place_of_a_short_block():
    shares, chance = {"a": 0.37, "b": 0.61, "c": 0.02}, random.Random(1)
    blocks = [draw_block(shares, chance) for _ in range(4000)]
    assert {block.count("a") for block in blocks} == {2, 3}
    for place in (0, -1):
        counts = Counter(block[place] for block in blocks)
        assert {name: counts[name] / 4000 for name in shares} == pytest.approx(shares, abs=0.025)
