import json
from collections import Counter

import pytest

from content.errors import InputError
from evaluation.models import Label, Review, ReviewSample, Score
from evaluation.review.samples import draw_sample
from quizapp.models import Dialogue
from tests.content.admin.pages import log_in, parse
from tests.evaluation.review.support import (
    QUEUES,
    SAMPLES,
    Reviewer,
    draw,
    list_queue,
    read_labels,
)
from tests.evaluation.support import SOLVED, UNREACHED, WRONG, arm, dialogue, report, run
from tutors.models import Experiment


def test_draw_takes_spoken_stages_of_ended_dialogues_and_is_recorded(load):
    busy = dialogue("busy", "b", under_way=True)
    load([*arm("a", 4, 4), dialogue("half", "b", [SOLVED, UNREACHED]), busy])

    printed = draw(per_arm=3, seed=7)

    sample = ReviewSample.objects.get()
    assert (sample.seed, sample.author, sample.selection) == (7, "ada", "random")
    assert sample.arms == {
        "a": {"eligible": 8, "drawn": 3, "silent": 0},
        "b": {"eligible": 1, "drawn": 1, "silent": 1},
    }
    assert ("half", 1) in list_queue()
    assert "Drew 4 stages." in printed


def test_seed_repeats_a_draw_whatever_was_said(load):
    load(arm("a", 20, 0))
    load(arm("a", 3, 17)[::-1], name="other")

    draw(per_arm=5)
    draw(per_arm=5, name="other")

    assert list_queue() == list_queue(name="other")


def test_later_draw_adds_no_repeats_and_stops_when_none_are_left(load):
    load(arm("a", 5, 0))
    draw(per_arm=3)
    first = list_queue()

    draw(per_arm=3)

    assert list_queue()[:3] == first
    assert len(set(list_queue())) == len(list_queue()) == 5
    with pytest.raises(InputError, match="Nothing is left"):
        draw()


def test_any_stage_is_as_likely_to_head_the_queue(load):
    load([*arm("a", 2, 1), *arm("b", 1, 2)])
    experiment, heads = Experiment.objects.get(), Counter()

    for seed in range(90):
        sample = draw_sample(experiment, author="ada", per_arm=2, seed=seed)
        heads[list_queue()[0]] += 1
        sample.delete()

    assert len(heads) == 6
    assert all(7 <= count <= 25 for count in heads.values())


def test_a_fifth_of_each_arm_is_labelled_twice_by_default(load):
    load([*arm("a", 10, 0), *arm("b", 10, 0)])

    run("review", "sample", "--author", "ada")

    twice = [name[0] for (name, _), count in Counter(list_queue()).items() if count == 2]
    assert sorted(twice) == ["a", "a", "b", "b"]


@pytest.mark.parametrize(
    "flag", ["--per-arm=0", "--per-arm=few", "--twice=101", "--twice=nan", f"--seed={2**63}"]
)
def test_bad_flag_is_named(load, flag):
    load([dialogue()])

    with pytest.raises(InputError, match=flag.split("=")[0]):
        run("review", "sample", flag)


def test_analyst_draws_from_the_page(load):
    load(arm("a", 3, 0))
    client, address = log_in("Analysts"), f"{SAMPLES}{Experiment.objects.get().pk}/"

    refused = client.post(address, {"per_arm": 0, "twice_percent": 20, "seed": 41})
    drawn = client.post(address, {"per_arm": 2, "twice_percent": 50, "seed": 41}, follow=True)
    unjudged = client.post(address, {"disputes": ""})

    assert parse(refused).select_one("#id_seed")["value"] == "41"
    assert "a: 2 / 3" in parse(drawn).text
    assert (ReviewSample.objects.get().author, len(list_queue())) == ("Analysts", 3)
    assert "evaluate --judge" in parse(unjudged).text


def judge(**values):
    """A judge's `user_correct` on stage 1 of each dialogue."""
    for name, value in values.items():
        Score.objects.create(
            dialogue=Dialogue.objects.get(external_id=name),
            stage=1,
            indicator="user_correct",
            method="judge",
            version="v",
            scorer="j",
            value=value,
            null_reason="judge_failed" if value is None else "",
        )


def dispute():
    return run("review", "disputes", "--author", "ada")


def test_disputes_have_their_own_queue_and_selection(load):
    load([dialogue("same"), dialogue("differs", stages=[WRONG]), dialogue("failed")])
    judge(same=1, differs=1, failed=None)
    ann = Reviewer("ann")

    assert "Queued 1 stage." in dispute()
    assert "Queued 0 stages." in dispute()
    ann.answer(ann.claim("disputed"))

    assert list_queue("disputed") == [("differs", 1)]
    assert {label.selection for label in read_labels("ann").values()} == {"disputed"}


@pytest.mark.parametrize("steps", [(draw, dispute), (dispute, draw)])
def test_stage_in_the_random_queue_is_never_shown_as_disputed(load, steps):
    load([dialogue()])
    judge(d1=0)

    for step in steps:
        step()

    assert (list_queue(), list_queue("disputed")) == ([("d1", 1)], [])


def test_disputed_review_cannot_replace_a_later_random_one(load):
    load([dialogue()])
    judge(d1=0)
    dispute()
    ann = Reviewer("ann")
    disputed = ann.claim("disputed")
    data = ann.fill(disputed)
    ann.client.post(disputed, data)
    draw()

    assert ann.answer(ann.claim()) == QUEUES

    assert ann.client.post(disputed, data).status_code == 404
    assert {label.selection for label in read_labels("ann").values()} == {"random"}
    assert Review.objects.get().done


@pytest.mark.parametrize("from_a_file", [False, True])
def test_disputed_labels_move_no_corrected_rate_and_no_agreement(load, tmp_path, from_a_file):
    load(arm("a", 8, 0))
    draw(per_arm=5)
    drawn = dict(list_queue())
    names = list(Dialogue.objects.values_list("external_id", flat=True))
    judge(**{name: int(name in drawn) for name in names})
    ann, path = Reviewer("ann"), tmp_path / "labels.csv"

    def label(selection):
        if not from_a_file:
            for _ in list_queue(selection):
                ann.answer(ann.claim(selection), right_answer=[2])
            return
        rows = [f"{name},1,user_correct,1" for name, _ in list_queue(selection)]
        path.write_text("\n".join(["dialogue,stage,indicator,value", *rows]))
        run("import_labels", path, "--labeller", "ann", "--made-by", "person")

    def measure():
        found, agreement = report(), json.loads(run("calibrate", "--format", "json"))
        return found["arms"][0]["corrected"], found["agreement"], agreement["rows"]

    label("random")
    before = measure()
    assert "Queued 3 stages." in dispute()
    label("disputed")

    assert Label.objects.filter(selection="disputed", indicator="user_correct").count() == 3
    assert before[0]["user_correct"]["n"] == 5
    assert measure() == before
