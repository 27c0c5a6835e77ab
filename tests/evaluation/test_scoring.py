import pytest

from evaluation import scoring
from evaluation.models import Score
from evaluation.rules import VERSION
from quizapp.models import Dialogue
from tests.evaluation.support import SOLVED, TOLD, UNREACHED, arm, dialogue, read_lines, run
from tutors.models import Experiment


def in_force():
    return {(line["stage"], line["indicator"]): line for line in read_lines("export_scores")}


def add_score(method, indicator, value, null_reason="", version="1"):
    Score.objects.create(
        dialogue=Dialogue.objects.get(),
        stage=1,
        indicator=indicator,
        method=method,
        version=version,
        value=value,
        null_reason=null_reason,
    )


def test_scores_cite_their_turns_and_give_a_null_its_reason(load):
    load([dialogue(stages=[SOLVED, UNREACHED])])
    scores = in_force()
    wanted = {"dialogue": "d1", "value": 1, "label": "on_time", "method": "rule", "turns": [2, 3]}
    assert scores[1, "transition_accuracy"].items() >= wanted.items()
    assert [scores[stage, "solved_unaided"]["value"] for stage in (1, 2)] == [1, 0]
    null = scores[2, "answer_revealed"]
    assert (null["value"], null["null_reason"]) == (None, "not_applicable")


def test_evaluate_scores_only_what_has_ended_and_is_new(load):
    load([dialogue(1), dialogue(2, under_way=True)])
    assert "Scored 1 dialogue " in run("evaluate")
    load([dialogue(3), dialogue(4)])
    assert "Scored 2 dialogues" in (said := run("evaluate"))
    assert "1 already scored, 1 still under way" in said
    assert {line["dialogue"] for line in read_lines("export_scores")} == {"1", "3", "4"}


def test_a_run_that_overlaps_another_doubles_nothing(load):
    load(arm("a", 101, 0))
    experiment = Experiment.objects.get()
    others = []
    scoring.score_by_rules(experiment, lambda *_: others.append(scoring.score_by_rules(experiment)))
    assert others[0].now == 1
    assert Score.objects.filter(indicator="user_correct").count() == 101


def test_queries_grow_with_chunks_not_dialogues(load, django_assert_max_num_queries):
    load(arm("a", 60, 0))
    with django_assert_max_num_queries(15):
        run("evaluate")


def test_new_rules_add_scores_beside_the_old(load, monkeypatch):
    load([dialogue()])
    run("evaluate")
    monkeypatch.setattr(scoring, "VERSION", "next")
    run("evaluate")
    scores = Score.objects.filter(indicator="user_correct")
    assert {score.version for score in scores} == {VERSION, "next"}


def test_a_person_outranks_a_judge_and_solved_unaided_follows(load):
    load([dialogue(stages=[TOLD])])
    assert in_force()[1, "solved_unaided"]["value"] == 0
    add_score("human", "answer_revealed", 0)
    add_score("judge", "answer_revealed", 1)
    add_score("judge", "user_correct", None, "judge_failed")
    scores = {name: (line["method"], line["value"]) for (_, name), line in in_force().items()}
    assert scores["answer_revealed"] == ("human", 0)
    assert scores["user_correct"] == ("rule", 1)
    assert scores["solved_unaided"] == ("human", 1)


@pytest.mark.parametrize(("scored", "shown"), [(True, 'href="#s1t2"'), (False, "Not scored yet")])
def test_staff_see_a_dialogues_scores(load, admin_client, scored, shown):
    load([dialogue()])
    if scored:
        run("evaluate")
    page = admin_client.get(f"/admin/quizapp/dialogue/{Dialogue.objects.get().id}/change/")
    assert shown in page.text
