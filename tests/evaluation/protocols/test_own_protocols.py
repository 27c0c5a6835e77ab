"""An analyst's own protocol decides what is scored, planned and reported."""

import json

import pytest

from content.errors import InputError
from evaluation.models import Review
from tests.evaluation.judge.support import evaluate
from tests.evaluation.protocols.support import check, read_rate, read_scores, read_text
from tests.evaluation.review.support import QUEUES, Reviewer, draw, list_queue
from tests.evaluation.support import SOLVED, WRONG, by_name, dialogue, report, run, stage
from tests.support.judge import read_request
from tutors.models import Experiment

LESSON = '[[stages]]\nlevel = "basic"\nlead = "tutor"\n'
CHECK = '[[stages]]\nlevel = "basic"\nlead = "learner"\ntutor = false\n'
RUBRIC = '[labels.uses_analogy]\ndefinition = "An analogy."\nyes = ["Like a pie."]\nno = ["12."]\n'


@pytest.fixture
def create(db, tmp_path, settings):
    settings.TENQUIZ_HOME = tmp_path

    def create(stages, top=""):
        (tmp_path / "own.toml").write_text(f'name = "own"\nversion = 1\nseconds = 60\n{stages}')
        arms = "".join(f'[[arms]]\nbackend = "practice:{one}"\n' for one in ("guided", "coach"))
        (tmp_path / "x.toml").write_text(f'name = "x"\nprotocol = "own.toml"\n{top}\n{arms}')
        return run("experiment", "create", tmp_path / "x.toml")

    return create


def limited(*stages):
    return {"name": "own", "stages": [{"indicators": names} for names in stages]}


@pytest.mark.parametrize(
    ("stages", "top", "cause"),
    [
        (LESSON + 'indicators = ["solved_unaded"]', "", "Did you mean solved_unaided"),
        (LESSON + 'indicators = ["uses_analogy"]', "", "unknown indicator, 'uses_analogy'"),
        (LESSON + 'indicators = ["transfer_correct"]', "", "Stage 1 has a tutor"),
        (LESSON + CHECK + 'indicators = ["recap"]', "", "Stage 2 has no tutor"),
        (LESSON + 'indicators = ["recap"]', "", "primary metric, solved_unaided"),
        (LESSON, 'primary_metric = "transfer_correct"', "transfer_correct"),
        (
            LESSON + 'indicators = ["solved_unaided"]',
            'primary_metric = "transition_accuracy"',
            "transition_accuracy",
        ),
    ],
)
def test_what_could_not_be_scored_is_refused(create, stages, top, cause):
    with pytest.raises(InputError, match=cause):
        create(stages, top)
    assert not Experiment.objects.exists()


def test_a_label_of_ones_own_rubric_may_be_named(create, tmp_path):
    (tmp_path / "rubrics").mkdir()
    (tmp_path / "rubrics" / "mine.toml").write_text(RUBRIC)
    create(LESSON + 'indicators = ["solved_unaided", "uses_analogy"]')
    assert "uses_analogy" in Experiment.objects.get().protocol["stages"][0]["indicators"]


def test_a_plan_counts_the_stages_of_each_metric(create):
    create(LESSON * 3 + CHECK, 'primary_metric = "solved_unaided"')
    plan = json.loads(run("experiment", "plan", "--gap", "0.1", "--json"))
    transfer = plan["transfer_correct"]
    assert (plan["assumptions"]["stages"], transfer["assumptions"]["stages"]) == (3, 1)
    assert transfer["needed"][0]["dialogues"] > plan["needed"][0]["dialogues"]
    assert "On transfer_correct, with 1 check a dialogue" in run("experiment", "plan")

    Experiment.objects.update(primary_metric="transfer_correct")
    primary = json.loads(run("experiment", "plan", "--gap", "0.1", "--json"))
    assert primary["needed"] == transfer["needed"]


def test_rules_judges_and_reviewers_keep_to_a_stages_indicators(load, server):
    protocol = limited(["solved_unaided"], ["jargon"], [])
    load([dialogue(stages=[SOLVED, WRONG, WRONG], protocol=protocol)])
    assert read_scores("user_correct") == {("d1", 1): 1, ("d1", 2): None, ("d1", 3): None}
    assert set(read_scores("recap", "null_reason").values()) == {"not_applicable"}
    assert (read_rate("solved_unaided"), read_rate("first_try")) == ((1, 1), (1, 1))
    assert report()["judge_would_add"] == ["jargon"]
    assert "Encouragement" not in read_text()

    evaluate(server)
    asked = sorted(read_request(request)[0] for request in server.requests)
    assert asked == [["jargon"], ["right_answer", "wrong_answer", "answer_revealed"]]
    assert (read_rate("jargon"), read_rate("adherence")) == ((0, 1), "not_applicable")

    draw()
    assert sorted(list_queue()) == [("d1", 1), ("d1", 2)]
    ada = Reviewer("ada")
    address, seen = ada.claim(), []
    while address != QUEUES:
        seen.append([name.removeprefix("value-") for name in ada.fill(address)][:-1])
        address = ada.answer(address)
    assert sorted(seen) == asked


def test_a_reviewer_is_passed_over_a_stage_with_nothing_to_ask(load):
    load([dialogue(protocol=limited(["thinking_on_track"]))])
    draw()
    ada = Reviewer("ada")
    assert ada.client.get(ada.claim()).url == QUEUES
    assert Review.objects.get().done


def test_four_stages_go_by_their_titles(load):
    titles = ["Before", {"en": "Warm-up", "zh": "热身"}, "<b>Main</b>", "After"]
    protocol = {"name": "own", "stages": [{"title": title} for title in titles]}
    load([dialogue(stages=[check("7"), SOLVED, WRONG, check("12")], protocol=protocol)])
    assert by_name(report())["a"]["drops"]["solved_unaided"]["mean"] == 1
    assert [read_rate("transfer_correct", scope=f"stage{n}") for n in (1, 2, 4)] == [
        *("not_applicable", "not_applicable", (1, 1))
    ]
    text = run("report", "--format", "html")
    assert "from stage 2 to stage 3" in text
    assert "2. Warm-up → 3. &lt;b&gt;Main" in text
    assert "热身" in read_text("--lang", "zh")


@pytest.mark.parametrize(
    "stages",
    ["two", [7, None], [{"indicators": "all", "turns": "x", "title": [1], "seconds": 10**400}]],
)
def test_a_foreign_protocol_is_no_obstacle(load, stages):
    load([dialogue(protocol={"name": "theirs", "seconds": "long", "stages": stages})])
    assert read_rate("solved_unaided") == (1, 1)
    assert "theirs" in read_text()


def test_with_no_known_ending_only_a_learner_who_wrote_has_completed(load):
    stages = {"silent": stage("What do 4 cost?", ended=None), "wrote": SOLVED | {"ended": None}}
    load([dialogue(name, name, [SOLVED, last]) for name, last in stages.items()])
    assert {arm["name"]: arm["completed"] for arm in report()["arms"]} == {"silent": 0, "wrote": 1}


def test_a_check_with_no_indicators_counts_towards_nothing(load, server):
    protocol = {"stages": [{"tutor": False, "indicators": []}, {}, {"tutor": False}]}
    load([dialogue(stages=[check("7"), SOLVED, check("12")], protocol=protocol)])
    evaluate(server)
    assert read_scores("transfer_correct") == {("d1", 3): 1}
    assert read_rate("transfer_correct") == read_rate("check_answered") == (1, 1)
    assert "Reached the last stage" not in read_text()


def test_a_report_that_cannot_count_solved_questions_gives_no_false_reason(load):
    load([dialogue(f"d{n}", protocol=limited(["user_correct"])) for n in range(6)])
    text = read_text()
    assert "No figures for “Cost per dialogue”: no price entered." in text
    assert "enough learners" not in text
