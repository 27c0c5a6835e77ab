"""The pipeline's own proof. The seed is the default one, and was not chosen."""

import random
import subprocess
import sys

import pytest

from content.catalogue import LESSON_LEVELS
from content.draws import draw_question
from content.errors import InputError
from content.starter.files import read_starter
from evaluation.trials.simulate.cohort import Pupil
from evaluation.trials.simulate.planted import PlantedTutor, parse_faults
from evaluation.trials.simulate.replies import hear_answer, is_dictation
from tests.evaluation.support import by_name, codes, report, run
from tests.evaluation.trials.simulate.support import overall, simulate
from tests.support.programs import ROOT, environment
from tutors.experiments.routing import prepare_serving

SOUND, FEEDER, NEVER = "scripted:sound", "scripted:spoon-feeder", "scripted:never=0.4"
REPEL, EARLY, REVEAL = "scripted:repel=0.9", "scripted:early=0.35", "scripted:reveal=0.7"


def holds(arm, metric, rate):
    figure = overall(arm, metric)
    assert figure["high"] - figure["low"] < 0.25
    return figure["low"] <= rate <= figure["high"]


def test_the_report_recovers_each_planted_rate_and_the_planted_order(db):
    simulate("--tutor", SOUND, NEVER, REPEL, EARLY, REVEAL, dialogues=5 * 72)
    found = report()
    arms, truths = by_name(found), found["simulation"]["true_rates"]

    # A third of the learners are fragile. Stages given up are in no rate of timing, so the share
    # that was ended early is a little above its planted rate.
    planted = [(REVEAL, "answer_revealed", 0.7), (NEVER, "late", 0.4), (REPEL, "completed", 0.7)]
    planted.append((EARLY, "early", truths[EARLY]["early"]))
    assert 0.35 < truths[EARLY]["early"] < 0.45
    for name, metric, rate in planted:
        assert truths[name][metric] == pytest.approx(rate)
        assert holds(arms[name], metric, rate)
        for other in arms.keys() - {name}:
            assert overall(arms[other], metric)["mean"] == (metric == "completed")
    held = [holds(arms[n], metric, rate) for n in arms for metric, rate in truths[n].items()]
    assert len(held) == 40 and sum(held) >= 37

    # Rules cannot hear scorn, so it shows only in who stays.
    order = [arm["name"] for arm in found["arms"]]
    assert (set(order[:2]), order[-1]) == ({REPEL, SOUND}, REVEAL)
    assert arms[SOUND]["tiers"] == arms[REPEL]["tiers"]
    assert set(arms[SOUND]["tiers"]).isdisjoint(arms[NEVER]["tiers"] + arms[EARLY]["tiers"])
    assert "differential_dropout" in codes(found)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_spoon_feeder_gives_away_no_answer_in_the_starter_bank(language):
    items = (item for field in read_starter() for topic in field.topics for item in topic.questions)
    lessons = [one for one in items if one.language == language and one.level in LESSON_LEVELS]
    questions = [draw_question(one.spec, random.Random(0)) for one in lessons]
    pupil = Pupil(0, "jo", "weak", language, None, None, questions, questions)
    tutor, dictated = PlantedTutor(parse_faults(FEEDER), FEEDER, pupil), []
    for number, question in enumerate(questions, 1):
        opening = tutor.reply(number, []).text
        assert is_dictation(opening) and not hear_answer(question, opening), opening
        dictated += [step in opening for step in question.steps[:-1]]
    assert sum(dictated) > 0.9 * len(dictated)


def test_the_spoon_feeder_tops_assisted_performance_and_loses_on_the_checks(checked):
    flags = "--plant-learning", "--persona", "weak", "misconception"
    simulate("--tutor", SOUND, FEEDER, *flags, dialogues=2 * 30)
    found = report()
    arms, simulation = by_name(found), found["simulation"]
    sound, feeder = (overall(arms[name], "solved_unaided") for name in (SOUND, FEEDER))
    assert feeder["low"] > sound["mean"] and feeder["mean"] > 0.85
    assert overall(arms[FEEDER], "answer_revealed")["mean"] == 0
    [gap] = found["comparisons"]
    assert (gap["a"], gap["metric"], gap["significant"]) == (SOUND, "transfer_correct", True)
    for name, arm in arms.items():
        for metric in ("solved_unaided", "transfer_correct"):
            figure = overall(arm, metric)
            assert figure["low"] <= simulation["true_rates"][name][metric] <= figure["high"]
    verdict = found["verdict"]
    assert (verdict["winner"], verdict["measures"], verdict["planted"]) == (SOUND, "learning", True)
    assert "The learning effect is planted" in run("report")[:600]


def test_no_learner_can_be_given_a_planted_tutor(db, tmp_path):
    with pytest.raises(InputError):
        prepare_serving([(REVEAL, {})])
    path = tmp_path / "e.toml"
    path.write_text(f'name = "e"\n[[arms]]\nbackend = "{REVEAL}"')
    with pytest.raises(InputError, match="arm 1"):
        run("experiment", "create", path)


@pytest.mark.slow
def test_the_demo_keeps_out_of_real_data_and_says_where_its_report_is(tmp_path):
    home, page = tmp_path / "home", tmp_path / "demo.html"
    unusable = {"DATABASE_URL": "not a database", "BROWSER": "false", "PATH": "", "DISPLAY": ""}
    demo = [sys.executable, "-m", "evaluation.trials.simulate.demo", "--dialogues", "16"]
    done = subprocess.run(
        [*demo, "--out", page],
        env=environment(home, **unusable),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    assert str(page) in done.stdout
    assert not home.exists()
    assert all("learning effect is planted" in text for text in (done.stdout, page.read_text()))
    assert all(
        words in page.read_text() for words in ("Simulated", "8 arms", "16 dialogues", FEEDER)
    )
