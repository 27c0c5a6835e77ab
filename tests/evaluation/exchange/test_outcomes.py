"""Joining a school's table of marks to learners."""

from datetime import timedelta

import openpyxl
import pytest
from django.utils import timezone

from content.errors import InputError
from evaluation.exchange.outcomes.values import read_mark
from evaluation.jobs.report_files import stamp_data
from evaluation.scores.table import read_visits
from evaluation.transcripts.store import find_drawn
from quizapp.models import Dialogue, Joined
from quizapp.models.cohorts import Cohort
from quizapp.privacy.download import gather_own_data
from quizapp.privacy.erasure import erase_learner
from quizapp.privacy.retention import apply_retention
from tests.evaluation.support import dialogue, read_lines, run
from tests.support.cohorts import choose_analysis, sit_down, start
from tests.support.lessons import make_topic, run_experiment
from tutors.models import Experiment

PUPILS = [("007", "7A"), ("ab3", "7A"), ("007", "7B"), ("12", "7B")]


@pytest.fixture
def join(tmp_path):
    def join(text, *flags):
        (path := tmp_path / "marks.csv").write_text(text)
        return run("import_outcomes", path, "--experiment", "x", *flags)

    return join


@pytest.fixture
def school(load):
    lines = [dialogue(f"d{n}", c, learner=who, cohort=c) for n, (who, c) in enumerate(PUPILS)]
    load(lines, "--covariate", "gpa", "--covariate", "teacher", "--outcome", "exam")


def read(kind="outcomes"):
    return [getattr(one, kind) for one in read_visits(find_drawn(Experiment.objects.get(name="x")))]


def exams():
    return [one.get("exam") for one in read()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Spring marks\n\nClass;Student ID;Exam\n7a;7;7,5\n7 B;7;1,250\n", [7.5, None, 1.25, None]),
        ("id\tExam (%)\n AB 3 \t85 %\n12.0\t17/20\nMean\t#DIV/0!\n", [None, 0.85, None, 0.85]),
        ('No.,ID,class,exam\n12,="007",7B,0\n7,ab3,,Absent\n', [None, None, 0, None]),
        ("学号,姓名,班级,exam\n１２,李明,7B,85分\nab3,王芳,7A,缺考\n", [None, None, None, 85]),
        ("student,id,exam\nAnn,12,5\nAnn,12,\nAnn,012,5.0\n", [None, None, None, 5]),
        ("id,class,exam\n12,7C,1\n12,7B,2\n", [None, None, None, 2]),
    ],
)
def test_a_table_is_read_as_a_school_saves_it(school, join, text, expected):
    join(text)
    assert exams() == expected
    assert {name for one in read() for name in one} == {"exam"}


@pytest.mark.parametrize(
    ("cell", "decimal", "value"),
    [
        ("1.234,5", None, 1234.5),
        ("1 234,5", None, 1234.5),
        ("1,234", ".", 1234),
        ("1.234", ",", 1234),
        ("3.125", "", 3.125),
        ("0,125", None, 0.125),
        ("−,5", None, -0.5),
        ("7,25E+01", None, 72.5),
        ("8,5 / 10", None, 0.85),
        ("Pass", None, 1),
    ],
)
def test_numbers(cell, decimal, value):
    assert read_mark(cell, decimal).value == value


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("id,exam\n12,1\n7,5\n", r"row 3: 7 could be 007 \(7A\) or 007 \(7B\)"),
        ("id,exam\n12,1\n12,2\n", r"12 \(7B\) has 1 in row 2 and 2 in row 3"),
        ("id,exam\n12,85%\nab3,70\n", "write them all one way"),
        ("id;exam\n12;1.250\n", "add --decimal"),
        ("id,exam\n12,7,5\n", "more cells than the header"),
        ("id,exam\n12,B+\n", r"row 2, exam: 'B\+' is no number"),
        ("id,exam\n12,1/0\n", "out of range"),
        ("id,exam,Exam\n12,1,2\n", "Two columns"),
        ("id,pid,exam\n12,ab3,1\n", "--id-column"),
        ("name,exam\nAnn,1\n", "needs a header row"),
        ("id,exam\n5,1\n", "No row of marks.csv names a learner"),
        ("id,user_correct\n12,1\n", "built-in indicator"),
    ],
)
def test_what_is_in_doubt_is_named_and_nothing_is_stored(school, join, text, problem):
    with pytest.raises(InputError, match=problem):
        join(text)
    assert not Joined.objects.exists()


def test_flags_settle_doubts(school, join):
    flags = ["--id-column", "matrikel", "--cohort", "7B", "--decimal", "point", "--skip", "age"]
    flags += ["--column", "exam=Note", "--category", "teacher"]
    join("Matrikel;Note;Age;Teacher\n7;1.250;12;13\n", *flags)
    assert (read()[2], read("covariates")[2]) == ({"exam": 1.25}, {"teacher": "13"})


def test_a_zero_that_may_have_been_lost_is_not_guessed(load, join):
    load([dialogue(who, learner=who) for who in ("07", "7")])
    with pytest.raises(InputError, match="7 could be 07 or 7"):
        join("id,exam\n7,1\n")
    join("id,exam\n7,1\n07,2\n")
    assert exams() == [2, 1]


def test_a_workbook_may_have_a_sheet_a_class(school, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for cohort, mark in (("7A", 0.5), ("7B", 0.625)):
        sheet = book.create_sheet(cohort)
        for row in (["Marks"], ["Pupil no.", "Class", "Exam"], [7, cohort, mark]):
            sheet.append(row)
        sheet["C3"].number_format = "0%"
    book.save(path := tmp_path / "marks.xlsx")
    run("import_outcomes", path)
    assert exams() == [0.5, None, 0.625, None]


def test_it_says_what_it_did_and_can_be_run_again(school, join, load):
    text = "id,Name,Phone,GPA,teacher,exam,Essay mark\n"
    text += "12,Ann,5550100,3.5,Li,70,4\nab3,Bo,,,li,60\n9,Cy"
    dry = join(text, "--dry-run")
    assert not Joined.objects.exists()
    assert join(text) == dry.replace("Would join", "Joined")
    assert "Columns not stored: Name, Phone." in dry
    assert dry.endswith("  row 4: 9\nLearners with no row (2):\n  007 (7A)\n  007 (7B)\n")
    assert read()[3] == {"essay_mark": 4, "exam": 70}
    assert read("covariates")[1::2] == [{"teacher": "Li"}, {"gpa": 3.5, "teacher": "Li"}]
    stamp = stamp_data(experiment := Experiment.objects.get())
    assert "2 already there" in join(text)
    assert stamp_data(experiment) == stamp
    join("id,exam,essay mark\n12,71,\nab3,absent,\n")
    assert read()[1::2] == [{}, {"essay_mark": 4, "exam": 71}]
    assert stamp_data(experiment) != stamp
    with pytest.raises(InputError, match="on one scale"):
        join("id,exam\nab3,60%\n")

    exported = run("export_dialogues")
    assert "4 already there" in load(exported, name="copy") + load(exported, name="copy")
    assert run("export_dialogues", "--experiment", "copy") == exported


def test_an_outcome_is_refused_for_one_who_met_several_arms(load, join):
    met = [("a", "u1"), ("b", "u1"), ("a", "u2"), ("a", "u2")]
    load([dialogue(n, a, learner=who) for n, (a, who) in enumerate(met)], "--covariate", "gpa")
    assert "met several arms (1):\n  u1: a, b" in join("learner,gpa,exam\nu1,3,50\nu2,2,60\n")
    assert exams() == [None, None, 60, 60]
    assert [one["gpa"] for one in read("covariates")] == [3, 3, 2, 2]


@pytest.fixture
def ann(db, join):
    make_topic()
    run_experiment("practice:coach", name="x", covariates=["gpa"])
    client = sit_down(Cohort.objects.create(name="7A", id_parameter="pid"))
    client.learner = start(client).learner_id
    join("pid,gpa,exam\nann,3,61.5\n")
    return client


def added(learner):
    [quiz] = gather_own_data(learner)["quizzes"]
    return {one["name"]: one["value"] for one in quiz.get("added_by_staff", [])}


def test_a_download_has_the_marks_but_not_for_whoever_types_the_id(ann, join):
    assert "exam: 61.5" in ann.get("/data/download/").text
    other = start(sit_down(Cohort.objects.get())).learner_id
    assert (added(other), read("covariates")) == ({}, [{"gpa": 3}] * 2)
    join("pid,gpa,exam\nann,3,61.5\n")
    assert added(ann.learner) == {"exam": 61.5, "gpa": 3}
    assert added(other) == {"exam": None, "gpa": None}
    erase_learner(ann.learner, successor=None)
    assert not Joined.objects.exists()


def test_an_opt_out_hides_marks_and_takes_no_more(ann, join):
    choose_analysis(ann, "off")
    assert "1 learner who opted out" in join("pid,exam\nann,99\n")
    assert read() == read_lines("export_dialogues") == []
    assert added(ann.learner)["exam"] == 61.5


def test_marks_expire_with_their_dialogue(ann, settings):
    settings.TENQUIZ_RETENTION_DAYS = 1
    Dialogue.objects.update(started_at=timezone.now() - timedelta(days=2))
    apply_retention()
    assert not Joined.objects.exists()
