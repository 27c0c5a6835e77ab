import datetime

import pytest

from content.errors import InputError
from tests.content.banks.helpers import make_workbook, read, read_clean

CLEAN = "question,A,B,answer\nWhich is a fruit?,Leek,Plum,B\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Year 4 quiz, autumn\n\n" + CLEAN + ",,,\n\n",
        "No.,Question Text*,Choice (A),Choice (B),Correct answer:\n1,Which is a fruit?,Leek,Plum,b",
        "题干（必填）,选项A,选项B,正确答案\nWhich is a fruit?,Leek,Plum,Ｂ".encode("gbk"),
        "Question, Option 1, Option 2, Key\nWhich is a fruit? , Leek, Plum, 2",
        "question,A,B,answer\nWhich is a fruit?,Leek,Plum,plum",
        "question,A,B,answer\nWhich is a fruit?,Leek,Plum,B. Plum",
        "question,A,B,answer\nWhich is a fruit?,A. Leek,B. Plum,B",
        "question,A,B,C,answer\nWhich is a fruit?,Leek,,Plum,C",
        "question,options,answer\nWhich is a fruit?,A. Leek B. Plum,B",
        "question,options,answer\nWhich is a fruit?,Leek|Plum,Plum",
        "question,correct answer,incorrect answer 1\nWhich is a fruit?,Plum,Leek",
        make_workbook([["Notes"]], [[], ["Quiz"], *(row.split(",") for row in CLEAN.split("\n"))]),
    ],
    ids=range(16),
)
def test_a_sheet_reads_the_same_however_it_was_saved(saved):
    [question] = read_clean(saved)
    assert question.body == {
        "kind": "choice",
        "answer": "B",
        "options": ["Leek", "Plum"],
        "text": "Which is a fruit?",
    }


def test_an_answer_that_is_both_a_position_and_a_text_is_refused():
    [problem] = read("question,option 1,option 2,answer\n1 + 1?,2,3,2").problems
    assert problem.where == "row 2"
    assert "could mean option A or option B" in problem.message


@pytest.mark.parametrize(("other", "meant"), [("Red", "A"), ("1", "B")])
def test_other_rows_settle_how_answers_are_given(other, meant):
    sheet = f"question,option 1,option 2,answer\nPick?,2,3,2\nBlood?,Red,Blue,{other}"
    assert read_clean(sheet)[0].answer == meant


def test_options_counted_from_zero_are_not_read_off_by_one():
    bank = read("question,option 1,option 2,answer\nSky?,Red,Blue,1\nBlood?,Red,Blue,0")
    assert (len(bank.questions), len(bank.problems)) == (0, 2)


def test_kahoot_counts_options_and_numbers_its_empty_rows():
    header = [None, "Question - max 120 characters", "Answer 1 - max 75 characters"]
    header += ["Answer 2", "Answer 3", "Time limit (sec) – 5, 10", "Correct answer(s) - choose one"]
    rows = [["Quiz"], header, [1, "Even?", 2, 3, 4, 20, "1,3"], [2, "Odd?", 2, 3, 4, 20, 2.0], [3]]
    assert [question.answer for question in read_clean(make_workbook(rows))] == ["A,C", "B"]


def test_quizizz_types_are_read_or_listed():
    bank = read(
        "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n"
        "Text of the question (required),Question Type,Text,Text,Integer,,\n"
        "Sky colour?,Fill-in-the-Blank,blue,azure,,30,\n"
        "Why?,Open-Ended,,,,30,\n"
        "Best pet?,Poll,Cat,Dog,,30,\n"
        "Who is it?,Multiple Choice,Ann,Bo,1,30,ann.png\n"
    )
    blank, essay = (found.question for found in bank.questions)
    assert (blank.kind, blank.answer, blank.accept) == ("text", "blue", ("azure",))
    assert essay.kind == "open"
    assert [problem.where for problem in bank.problems] == ["row 5", "row 6"]


def test_typed_cells_read_as_their_author_saw_them():
    values = [0.07, 0.1 + 0.2, 1 / 3, 7, False, datetime.date(2026, 1, 2), "=6*7", "#DIV/0!"]
    rows = [["question", "answer"], *([f"Question {n}?", v] for n, v in enumerate(values))]
    bank = read(make_workbook(rows, formats={"B2": "0%", "B4": "# ?/?", "B5": "000"}))
    assert [found.question.answer for found in bank.questions] == ["7%", "0.3", "1/3", "007", "B"]
    date, formula, error = bank.problems
    assert (date.where, "Format the cell as Text" in date.message) == ("row 7", True)
    assert "no result" in formula.message
    assert "#DIV/0!" in error.message


def test_a_sheet_of_questions_with_no_header_is_listed():
    bank = read(make_workbook([["question", "answer"], ["One?", 1]], [["Two?", 2]], [["Notes"]]))
    assert [problem.where for problem in bank.problems] == ["sheet “Sheet1”, row 1"]


def test_notes_in_a_column_with_no_heading_are_ignored():
    assert read_clean("question,answer,\nOne?,1,check this")[0].answer == "1"


def test_every_sheet_is_read_and_named():
    sheet = [["question", "answer"], ["One?", 1], ["Two?"]]
    bank = read(make_workbook(sheet, [["题目", "答案"], ["三？", 3]]))
    assert [found.question.answer for found in bank.questions] == ["1", "3"]
    assert bank.problems[0].where == "sheet “Sheet”, row 3"


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Half of 3?,1,5", "more cells"),
        ("Half of 1?,2-Jan", "date"),
        ("一半是多少？,1月2日", "date"),
        ("Half of 1?,#NAME?", "error"),
        ("Half of 1?,", "answer is missing"),
        (",3", "text is missing"),
        ('"Half of 1?,0.5\nHalf of 2?,1', "quotation mark"),
    ],
)
def test_a_damaged_row_is_listed_and_the_rest_are_read(row, words):
    bank = read(f"question,answer\n国庆节是哪一天？,10月1日\n{row}")
    assert len(bank.questions) == 1
    assert [(one.where, words in one.message) for one in bank.problems] == [("row 3", True)]


def test_three_digits_after_a_comma_are_ambiguous_beside_decimal_commas():
    bank = read("question;answer\nHalf of 3?;1,5\nFive quarters?;1,250")
    assert bank.questions[0].question.answer == "1.5"
    assert "1.250 or 1250" in bank.problems[0].message


def test_settings_are_read_in_either_language():
    [question] = read_clean(
        "题目,题型,答案,难度,级别,分类\n地球是圆的。,判断题,T,较难,进阶,地理/地球"
    )
    assert (question.options, question.answer) == (("正确", "错误"), "A")
    assert (question.difficulty, question.level) == (4, "advanced")
    assert question.category == "地理 / 地球"


def test_an_unknown_difficulty_names_the_choices():
    bank = read("question,answer,difficulty\nOne?,1,N/A\nTwo?,2,３\nThree?,3,0.65")
    assert [found.question.difficulty for found in bank.questions] == [None, 3]
    assert "1, 2, 3, 4, 5" in bank.problems[0].message


def test_a_teachers_text_is_not_taken_for_markdown():
    assert read_clean("question,answer\nWhat calls __init__?,new")[0].text.count("\\_") == 4


def test_a_workbook_without_a_header_says_what_it_needs():
    with pytest.raises(InputError, match="no sheet with questions"):
        read(make_workbook([["One?", 1]]))


@pytest.mark.parametrize(
    ("cell", "names"), [("Autumn", []), ('"{""name"": ""sum"", ""meaning"": ""Total.""}"', ["sum"])]
)
def test_a_teachers_terms_column_is_read_only_if_it_holds_our_records(cell, names):
    [question] = read_clean(f"question,answer,Terms\nThe sum of 1 and 2?,3,{cell}")
    assert [term.name for term in question.terms] == names
