import json

import pytest

from content.errors import InputError
from quizapp.models import Dialogue, Event
from tests.evaluation.support import QUESTION, SOLVED, WRONG, arm, as_lines, dialogue, read_lines
from tutors.models import Arm, Experiment

GOOD = as_lines([dialogue("first")])


def line(**fields):
    return json.dumps(dialogue("second") | fields)


def with_turn(**turn):
    return line(stages=[{"question": QUESTION, "turns": [turn]}])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"id": "d2", "arm"', "not JSON"),
        ("[{}]", "JSON array"),
        ("{", "several lines"),
        ("12", "JSON object"),
        ('{"a":' * 5000, "nested too deeply"),
        (line(protocol=json.loads('{"a":' * 300 + "1" + "}" * 300)), "nested too deeply"),
        (line(id=None), "id: Field required"),
        (line(id=" "), "id: .*at least 1"),
        (line(arm="a" * 201), "arm: .*200"),
        (line(learner="u" * 201), "learner: .*200"),
        (line(language="l" * 17), "language: .*16"),
        (line(stages=[]), "stages"),
        (line(stages=[{"question": QUESTION}]), r"stages\.1\.turns"),
        (line(stages=[SOLVED | {"ended": "won"}]), r"stages\.1\.ended"),
        (line(stages=[SOLVED | {"question": {"text": "?", "kind": "number"}}]), "needs an answer"),
        (line(stages=[SOLVED | {"asides": [{"kind": "retry", "after": 9}]}]), "asides"),
        (with_turn(role="narrator", text="Hi"), r"turns\.1\.role"),
        (with_turn(role="tutor", content="Hi"), r"turns\.1\.text: Field required\. Nothing"),
        (line(probability=float("nan")), "NaN is not a finite"),
        (line(protocol={"a": 1.5}).replace("1.5", "1e999"), "1e999 is not a finite"),
        (line(probability=0), "probability"),
        (line(period=2**40), "period"),
        (line(started_at="01/02/2026"), "started_at: write '01/02/2026'"),
        (line(started_at=46027), "started_at: write '46027'"),
        (line(started_at=202601051000), "started_at: write '2026"),
        (line(started_at="0001-01-01T00:00+08:00"), "year 1"),
        (line(origin="preview"), "origin"),
        (line(origin="simulated"), "origins never mix"),
        (line(id="first", stages=[WRONG]), "'first' already names"),
        ('{"conversation": "", "ground_truth": ""}', "--format mathdial"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_nothing_is_loaded(load, bad, cause):
    with pytest.raises(InputError, match=f"^Line 3: .*{cause}"):
        load(GOOD + "\n" + bad)
    assert not Experiment.objects.exists()


def test_a_bad_line_undoes_the_chunks_before_it(load):
    with pytest.raises(InputError, match="Line 151"):
        load(as_lines(arm("a", 150, 0)) + "oops")
    assert not Event.objects.exists()


@pytest.mark.parametrize("content", ["", "\ufeff\r\n \n"])
def test_an_empty_file_is_refused(load, content):
    with pytest.raises(InputError, match="no dialogues"):
        load(content)


@pytest.mark.parametrize("encoding", ["utf-16", "gbk"])
def test_another_encoding_is_refused(load, encoding):
    with pytest.raises(InputError, match=r"Line 1: .*UTF-8"):
        load(json.dumps(dialogue(arm="豆包"), ensure_ascii=False).encode(encoding))


def test_the_size_limit_is_exact(load, settings):
    settings.TENQUIZ_DIALOGUE_BYTES = len(GOOD.strip())
    assert "Imported 1 dialogue" in load(GOOD.replace("\n", "\r\n"))
    with pytest.raises(InputError, match=r"Line 1: .*TENQUIZ_DIALOGUE_BYTES"):
        load(GOOD.replace("first", "longer"))


def test_loading_twice_adds_nothing_however_the_file_was_saved(load):
    text = as_lines([dialogue(1), dialogue(2), dialogue(1.0)])
    assert "Imported 2 dialogues into 'x'; 1 already" in load(text)
    events = Event.objects.count()
    resaved = "\ufeff" + text.replace("\n", "\r\n\r\n").replace('"tutor"', '"Tutor"')
    assert "Imported 0 dialogues" in load(resaved.replace('"id": 2', '"id": "2", "learner": ""'))
    assert (Dialogue.objects.count(), Event.objects.count()) == (2, events)


def test_a_stored_id_with_other_content_is_refused(load):
    load(GOOD)
    with pytest.raises(InputError, match=r"Line 2: .*other content"):
        load([dialogue("new", "b"), dialogue("first", stages=[WRONG])])
    assert (Dialogue.objects.count(), Arm.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    "written",
    [
        "2026-01-05T10:00:00",
        "2026-01-05 18:00:00+0800",
        "2026/1/5 10:00",
        "2026-01-05 10:00:00 UTC",
        "20260105T100000z",
        1767607200,
        "1767607200000",
    ],
)
def test_unambiguous_times_are_read(load, written):
    load([dialogue(started_at=written)])
    assert read_lines("export_dialogues")[0]["started_at"] == "2026-01-05T10:00:00Z"


def test_text_that_no_database_holds_is_mended_with_a_warning(load, capsys):
    load(GOOD + with_turn(role="learner", text="a\0b \ud83d 😀\u2028"))
    turn = read_lines("export_dialogues")[1]["stages"][0]["turns"][0]
    assert turn["text"] == "a\ufffdb \ufffd 😀\u2028"
    assert "U+FFFD, first on line 2" in capsys.readouterr().err


def test_an_unknown_field_is_pointed_out(load, capsys):
    load([dialogue(learner_id="u1")])
    assert "'learner_id' was left out" in capsys.readouterr().err


def test_an_experiment_that_serves_learners_takes_no_imports(load, live):
    with pytest.raises(InputError, match="dialogues of its own"):
        load(GOOD, name="live")


def test_an_arm_for_every_dialogue_is_refused(load):
    with pytest.raises(InputError, match=r"Line 101: .*100 arms"):
        load([dialogue(number, number) for number in range(101)])


def test_randomised_and_observational_dialogues_never_mix(load):
    load(GOOD)
    with pytest.raises(InputError, match="not randomised"):
        load([dialogue("other")], "--randomised")
    load(GOOD, "--randomised")
    assert Experiment.objects.get().declared_finished
    with pytest.raises(InputError, match="add --randomised"):
        load([dialogue("other")])


def test_a_probability_may_change_only_between_periods(load):
    with pytest.raises(InputError, match=r"Line 2: .*own `period`"):
        load([dialogue(1, probability=0.5), dialogue(2, probability=0.8)], "--randomised")


MATHDIAL = {
    "qid": 7,
    "question": "Two vans hold 600 boxes each. How many in all?",
    "ground_truth": "2 * 600 = 1200\n 1,200",
    "student_incorrect_solution": "600 + 2 = 602\n 602",
    "conversation": "Teacher: (probing)(Gently) Why add?|EOM|Mia: Oh: the answer is 1200.",
}


def test_mathdial_rows_that_share_a_qid_are_separate_dialogues(load):
    rows = [MATHDIAL, MATHDIAL | {"conversation": "Teacher: (generic)Hi"}]
    assert "Imported 2" in load(rows, "--format", "mathdial")
    assert "Imported 0" in load(rows[::-1], "--format", "mathdial")


def test_mathdial_gives_the_key_and_the_turns_without_their_labels(load):
    load([MATHDIAL], "--format", "mathdial")
    [exported] = read_lines("export_dialogues")
    [stage] = exported["stages"]
    assert "learner" not in exported and "ended" not in stage
    assert (stage["question"]["answer"], stage["question"]["steps"]) == (
        "1,200",
        ["2 * 600 = 1200"],
    )
    assert [(turn["role"], turn["text"]) for turn in stage["turns"]] == [
        ("learner", "600 + 2 = 602\n 602"),
        ("tutor", "(Gently) Why add?"),
        ("learner", "Oh: the answer is 1200."),
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (dialogue(), "leave out --format"),
        (MATHDIAL | {"ground_truth": " \n"}, "no key"),
        (MATHDIAL | {"conversation": "Hello there"}, "names no speaker"),
    ],
)
def test_a_bad_mathdial_row_is_named(load, row, cause):
    with pytest.raises(InputError, match=f"Line 1: .*{cause}"):
        load([row], "--format", "mathdial")
